// plonk convert: between map formats, or between picture formats.
#include "cli/command.hpp"
#include "edit/pictures/grab_into.hpp"
#include "formats/idle_options.hpp"
#include "model/choose.hpp"
#include "picture/grab.hpp"
#include "picture/palette_file.hpp"
#include "picture/picture_file.hpp"

#include <algorithm>

namespace plonk::cli {
namespace {

Picture converted_picture(ByteView bytes, Invocation& call) {
    const Options options = call.options.restricted_to(picture_options());
    Picture picture = read_picture(bytes, call.warnings);
    const auto is_crop = [](const Member& given) { return given.name == "crop"; };
    if (!std::ranges::all_of(options.values(), is_crop)) {
        return indexed_picture(std::move(picture), options, call.warnings);
    }
    const SheetGrid grid = grid_for(picture.size, options);
    return closed_up(std::move(picture), grid);
}

Picture chosen_sheet(ByteView bytes, Invocation& call) {
    const Input input = read_input(bytes, call.input, call.options, call.warnings);
    refuse_idle_options(input, call.options, {});
    return tileset_sheet(input.project, chosen_tileset(input.project, call.options).id);
}

bool asks_for_tiles(const Options& options) {
    return options.has("from") || options.restricted_to(grab_options()).values().size() >
                                      options.restricted_to(picture_options()).values().size();
}

void convert_palette(ByteView bytes, Invocation& call) {
    if (!is_palette_file(bytes) && !is_picture(bytes)) {
        fail("not a palette or a picture; for a project's palette, use `plonk export palette`");
    }
    const Palette palette = read_palette(bytes, call.warnings);
    const PaletteFormat format = *palette_format_of(call.output);
    if (format == PaletteFormat::jasc && !palette.cycles.empty()) {
        call.warnings.emplace_back(
            "a JASC palette does not hold colour cycling; write an .iff or .gpl file to keep it");
    }
    write_file(call.output, encode_palette(palette, format), Durability::precious);
}

void convert(Invocation& call) {
    const Bytes bytes = read_file(call.input);
    if (palette_format_of(call.output) && (is_palette_file(bytes) || !is_picture_name(call.output)) &&
        !call.options.has("to")) {
        convert_palette(bytes, call);
        return;
    }
    // A picture's format goes by its name, so `--to png` stands for one.
    if (const Path name = call.options.has("to") ? to_path("a." + call.options.text("to")) : call.output;
        is_picture_name(name)) {
        const bool is_whole = is_picture(bytes) && !asks_for_tiles(call.options);
        Picture picture = is_whole ? converted_picture(bytes, call) : chosen_sheet(bytes, call);
        write_file(call.output, encode_artwork(std::move(picture), name, call.warnings), Durability::precious);
        return;
    }
    const Input input = read_input(bytes, call.input, call.options, call.warnings);
    const Format& format = output_format(input.project, call.output, call.options);
    refuse_idle_options(input, call.options, format.write_options);
    write_files(encode_project(input.project, format, call.output, call.options, call.warnings), Durability::precious);
}

OptionList convert_options() {
    OptionList options = output_options() + input_options();
    std::vector<std::string>& formats = std::ranges::find(options, "to", &Option::name)->choices;
    formats.insert(formats.end(), {"png", "iff"});
    return options;
}

} // namespace

Command convert_command() {
    return {.name = "convert",
            .summary = "Convert between map formats, or between picture formats",
            .works_in_place = true,
            .options = convert_options,
            .run = convert};
}

} // namespace plonk::cli
