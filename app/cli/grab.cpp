// plonk grab: cuts a picture into a new project, or takes it into one that is there.
#include "picture/grab.hpp"

#include "base/text.hpp"
#include "cli/command.hpp"
#include "edit/pictures/live_link.hpp"
#include "edit/pictures/take_in.hpp"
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

void refuse_open_questions(const std::vector<Question>& questions) {
    std::vector<std::string> lines;
    for (const Question& question : questions) {
        std::vector<std::string> flags;
        for (const Answer& answer : question.answers) {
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
    SourceChanges changes = compare_source(project, id, file, {grab_options(), values}, call.warnings);
    if (changes.is_unchanged()) {
        return;
    }
    refuse_open_questions(open_questions(project, id, changes, call.options));
    changes.after.picture = std::filesystem::absolute(call.input).lexically_normal();
    follow_source(project, id, changes, call.options, call.warnings);
}

void take_into(Project& project, const std::string& mode, ByteView file, Invocation& call) {
    const Id id = tileset_for_picture(project, call);
    if (mode == "update") {
        update_project(project, id, file, call);
        return;
    }
    std::vector<Picture> frames = read_for_grab(file, call.options, call.warnings);
    if (mode == "add-to") {
        AddedTiles added = add_picture_tiles(project, id, std::move(frames), call.options, call.warnings);
        add_picture_map(project, id, to_text(call.input.stem()), std::move(added.cells));
    } else {
        Grabbed grabbed = grab(std::move(frames), call.options, call.warnings);
        TileSource source = source_of(grabbed, call.input, call.options);
        replace_tileset(project, id, std::move(grabbed), std::move(source), call.warnings);
    }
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
    const OptionList own = mode == "add-to"   ? adding_options()
                           : mode == "update" ? grab_options() + update_options()
                                              : grab_options();
    const OptionList allowed = own + grab_modes() + (mode.empty() ? OptionList() : choosing_options());
    for (const Member& given : call.options.values()) {
        if (!find_option(allowed, given.name)) {
            fail_usage("--{} does not go with {}", given.name, mode.empty() ? "a new project" : "--" + mode);
        }
    }
    return mode;
}

void run_grab(Invocation& call) {
    const std::string mode = chosen_mode(call);
    const Bytes file = read_file(call.input);
    const Path into = to_path(call.options.text(mode));
    const Path output = call.output.empty() ? into : call.output;
    if (is_picture_name(output)) {
        fail_usage("\"{}\" is a picture's name, but a grab writes a project; end it in .plonk", to_text(output));
    }
    Project project;
    if (mode.empty()) {
        project = grabbed_project(grab(read_for_grab(file, call.options, call.warnings), call.options, call.warnings),
                                  call.input, call.options);
    } else {
        const Project before = open_input(into, {input_options(), {{"from", "plonk"}}}, call.warnings).project;
        take_into(project = before, mode, file, call);
        if (output == into && project == before) {
            return;
        }
    }
    validate_structure(project);
    write_files(encode_project(project, format_named("plonk"), output, {}, call.warnings), Durability::precious);
}

} // namespace

Command grab_command() {
    return {.name = "grab",
            .summary = "Cut a picture into a tileset, a palette and a map",
            .output = Need::optional,
            .options =
                [] { return grab_options() + grab_modes() + adding_options() + update_options() + choosing_options(); },
            .run = run_grab};
}

} // namespace plonk::cli
