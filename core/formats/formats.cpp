#include "formats/formats.hpp"

#include "base/limits.hpp"
#include "base/text.hpp"
#include "edit/maps.hpp"
#include "formats/bolo/bolo_map.hpp"
#include "formats/keymap/keymap.hpp"
#include "formats/kit_file.hpp"
#include "formats/picture_format.hpp"
#include "formats/project/project_file.hpp"
#include "formats/raw/raw_formats.hpp"
#include "formats/rpgmap/rpgmap.hpp"
#include "formats/tiled/tiled_formats.hpp"
#include "model/choose.hpp"
#include "model/validate.hpp"

#include <algorithm>

namespace plonk {
namespace {

std::vector<std::string> format_names(bool writable) {
    std::vector<std::string> names;
    for (const Format& format : all_formats()) {
        if (format.write || !writable) {
            names.push_back(format.name);
        }
    }
    return names;
}

bool has_extension(const Format& format, const Path& path) {
    return std::ranges::contains(format.extensions, extension_of(path));
}

} // namespace

std::span<const Format> all_formats() {
    // Content is tried in this order, so formats with a sure signature come first.
    static const std::vector<Format> formats{
        bolo::binary_format(), project_format(),    picture_format(),   tiled::tmx_format(), tiled::tmj_format(),
        tiled::tsx_format(),   tiled::tsj_format(), keymap_format(),    rpgmap_format(),     tiled::csv_format(),
        bolo::text_format(),   screen_format(),     raw_tiles_format(),
    };
    return formats;
}

const Format& format_named(std::string_view name) {
    const auto found = std::ranges::find(all_formats(), name, &Format::name);
    if (found == all_formats().end()) {
        fail("there is no format named \"{}\"; choose {}", name, list_alternatives(format_names(false)));
    }
    return *found;
}

OptionList input_options() {
    OptionList options{
        choice_option("from", format_names(false), {}, "The input's format, where its content leaves doubt"),
        text_option("kit", "Give the input this kit: a built-in one by name, or a kit file"),
        choice_option<Target>("target", {}, "The machine to aim at; by default the plainest that fits")};
    for (const Format& format : all_formats()) {
        options = std::move(options) + format.read_options;
    }
    return options;
}

OptionList output_options() {
    OptionList options{choice_option("to", format_names(true), {}, "The output's format, where its name leaves doubt")};
    for (const Format& format : all_formats()) {
        options = std::move(options) + format.write_options;
    }
    return std::move(options) + choosing_options();
}

const Format* input_format(ByteView bytes, const Path& path, const Options& options) {
    if (options.has("from")) {
        return &format_named(options.text("from"));
    }
    for (const Format& format : all_formats()) {
        if (format.recognise && format.recognise(bytes)) {
            return &format;
        }
    }
    // A name that only one format uses lets that format's reader say what is wrong.
    const auto named = [&](const Format& format) { return has_extension(format, path); };
    return std::ranges::count_if(all_formats(), named) == 1 ? &*std::ranges::find_if(all_formats(), named) : nullptr;
}

const Format& output_format(const Project& project, const Path& path, const Options& options) {
    if (options.has("to")) {
        return format_named(options.text("to"));
    }
    if (extension_of(path) == ".map") {
        return format_named(project.kit->format.empty() ? "screen" : project.kit->format);
    }
    const std::string& own = project.kit->format;
    const auto is_kits_own = [&](const Format& format) {
        return format.name == own || format.name.starts_with(own + "-");
    };
    const Format* found = nullptr;
    for (const Format& format : all_formats()) {
        if (format.write && has_extension(format, path) && (!found || is_kits_own(format))) {
            found = &format;
        }
    }
    if (!found) {
        fail_usage("the name \"{}\" does not say which format to write; end it in .plonk, or give --to {}",
                   to_text(path), list_alternatives(format_names(true)));
    }
    return *found;
}

Input read_input(ByteView bytes, const Path& path, const Options& options, Warnings& warnings,
                 const std::function<void()>& let_go) {
    return in_file(to_text(path), [&] {
        const Format* format = input_format(bytes, path, options);
        if (bytes.empty()) {
            fail("the file is empty");
        }
        if (!format) {
            fail("not a picture, project or map that Plonk knows; if it is one of these, name it with --from: {}",
                 list_alternatives(format_names(false)));
        }
        Project project = format->read({bytes, path, options.restricted_to(format->read_options), let_go}, warnings);
        if (options.has("kit")) {
            apply_kit(project, open_kit(options.text("kit")));
        }
        if (options.has("target")) {
            set_target(project, options.choice<Target>("target"));
        }
        validate_structure(project);
        return Input{std::move(project), format};
    });
}

Input open_input(const Path& path, const Options& options, Warnings& warnings) {
    Bytes bytes = read_file(path);
    return read_input(bytes, path, options, warnings, [&] { bytes = Bytes(); });
}

std::vector<OutputFile> encode_project(const Project& project, const Format& format, const Path& path,
                                       const Options& options, Warnings& losses) {
    return in_file(to_text(path), [&] {
        if (!format.write) {
            fail("Plonk only reads the {} format; save the work as a .plonk project", format.name);
        }
        std::vector<OutputFile> files =
            format.write({project, path, options.restricted_to(format.write_options + choosing_options())}, losses);
        for (const OutputFile& file : files) {
            check_file_size(file.bytes.size());
        }
        return files;
    });
}

} // namespace plonk
