// plonk grab: cuts a picture into a new project, or takes it into one that is there.
#include "picture/grab.hpp"

#include "base/text.hpp"
#include "cli/command.hpp"
#include "edit/pictures/grab_into.hpp"
#include "edit/pictures/live_link.hpp"
#include "formats/formats.hpp"
#include "model/choose.hpp"
#include "model/validate.hpp"
#include "picture/picture_file.hpp"

namespace plonk::cli {
namespace {

OptionList grab_modes() {
    return {path_option("update", "Take the picture's changes into this project, keeping masks, properties and maps"),
            path_option("add-to", "Add the picture's tiles to this project, and a map of it"),
            path_option("replace", "Give this project's tileset the picture's art, number for number")};
}

/// The one that was asked for, or else the one that is linked to the picture.
Id tileset_for_picture(const Project& project, const Invocation& call) {
    std::error_code missing;
    for (const Tileset& tileset : project.tilesets) {
        if (!call.options.has("tileset") && *tileset.source &&
            std::filesystem::equivalent((*tileset.source)->picture, call.input, missing)) {
            return tileset.id;
        }
    }
    return chosen_tileset(project, call.options).id;
}

void refuse_open_questions(const std::vector<LinkQuestion>& questions) {
    std::vector<std::string> lines;
    for (const LinkQuestion& question : questions) {
        std::vector<std::string> flags;
        for (const LinkAnswer& answer : question.answers) {
            flags.push_back(text("--{} {}", question.option, answer.value));
        }
        lines.push_back(text("{}; choose {}", question.situation, list_alternatives(flags)));
    }
    if (!lines.empty()) {
        fail("{}", join(lines, "\n  and "));
    }
}

void update_project(Project& project, Id id, ByteView file, Invocation& call) {
    const Tileset& tileset = project.tileset(id);
    const bool is_linked = tileset.source->has_value();
    Record values = is_linked ? options_of(**tileset.source).values() : Record{{"tile", to_text(tileset.tile_size)}};
    const Options given = call.options.restricted_to(grab_options());
    for (const Member& member : given.values()) {
        values.set(member.name, member.value);
    }
    const Options options(grab_options(), values);
    Warnings of_picture;
    SourceChanges changes = compare_source(project, id, read_for_grab(file, options, of_picture), options, of_picture);
    if (changes.is_unchanged()) {
        return;
    }
    call.warnings.insert(call.warnings.end(), of_picture.begin(), of_picture.end());
    refuse_open_questions(open_questions(project, id, changes, call.options));
    changes.after.picture = std::filesystem::absolute(call.input).lexically_normal();
    follow_source(project, id, changes, call.options, call.warnings);
}

GrabInto grab_kind(const std::string& mode) {
    return mode == "add-to" ? GrabInto::new_map : mode == "replace" ? GrabInto::replacement : GrabInto::new_project;
}

/// Empty for a new project.
std::string chosen_mode(const Invocation& call) {
    const Options modes = call.options.restricted_to(grab_modes());
    if (modes.values().size() > 1) {
        fail_usage("give only one of --update, --add-to and --replace");
    }
    std::string mode = modes.values().empty() ? "" : modes.values().begin()->name;
    if (mode.empty() && call.output.empty()) {
        fail_usage("give -o FILE for the new project, or --update PROJECT; see `plonk grab --help`");
    }
    const OptionList own = options_for(grab_kind(mode)) + (mode == "update" ? update_options() : OptionList());
    const OptionList allowed = own + grab_modes() + (mode.empty() ? OptionList() : choosing_options());
    for (const Member& given : call.options.values()) {
        if (!find_option(allowed, given.name)) {
            fail_usage("--{} does not go with {}", given.name, mode.empty() ? "a new project" : "--" + mode);
        }
    }
    return mode;
}

void refuse_name_of_other_format(const Path& output) {
    const std::string extension = extension_of(output);
    for (const Format& format : all_formats()) {
        // A project is JSON too.
        if (format.name != "plonk" && extension != ".json" && std::ranges::contains(format.extensions, extension)) {
            fail_usage("\"{}\" is the name of another format, but a grab writes a project; end it in .plonk, or use "
                       "`plonk convert`",
                       to_text(output));
        }
    }
}

void run_grab(Invocation& call) {
    const std::string mode = chosen_mode(call);
    const Bytes file = read_file(call.input);
    const Path into = to_path(call.options.text(mode));
    const Path output = call.output.empty() ? into : call.output;
    if (is_picture_name(output)) {
        fail_usage("\"{}\" is a picture's name, but a grab writes a project; end it in .plonk", to_text(output));
    }
    if (mode.empty() || !call.output.empty()) {
        refuse_name_of_other_format(output);
    }
    const Project before =
        mode.empty() ? Project() : open_input(into, {input_options(), {{"from", "plonk"}}}, call.warnings).project;
    const Id tileset = mode.empty() ? 0 : tileset_for_picture(before, call);
    Project project = before;
    if (mode == "update") {
        update_project(project, tileset, file, call);
        validate_structure(project);
    } else {
        project = grab_into(grab_kind(mode), before, tileset, read_for_grab(file, call.options, call.warnings),
                            call.input, call.options, call.warnings)
                      .project;
    }
    if (output == into && project == before) {
        return;
    }
    write_files(encode_project(project, format_named("plonk"), output, {}, call.warnings), Durability::precious);
}

} // namespace

Command grab_command() {
    return {.name = "grab",
            .summary = "Cut a picture into a tileset, a palette and a map",
            .output = Need::optional,
            .works_in_place = true,
            .options =
                [] {
                    return grab_options() + grab_modes() + options_for(GrabInto::new_map) + update_options() +
                           choosing_options();
                },
            .run = run_grab};
}

} // namespace plonk::cli
