#include "export/export.hpp"

#include "base/text.hpp"
#include "export/header.hpp"
#include "export/pack/pack.hpp"
#include "export/source/source_text.hpp"
#include "formats/idle_options.hpp"
#include "formats/tiled/parts.hpp"
#include "model/choose.hpp"
#include "picture/grab.hpp"
#include "picture/palette_file.hpp"
#include "picture/picture_file.hpp"

#include <algorithm>

namespace plonk {
namespace {

Language language_by_name(const Path& path) {
    const std::string extension = extension_of(path);
    if (extension == ".s" || extension == ".i" || extension == ".asm") {
        return Language::assembler;
    }
    return extension == ".c" || extension == ".h" ? Language::c : Language::binary;
}

OutputFile include_file(const SourceUnit& unit, const Path& path, const Path& output, Language output_language) {
    if (std::filesystem::absolute(path).lexically_normal() == std::filesystem::absolute(output).lexically_normal()) {
        fail_usage("--include names the output itself; give it a file of its own");
    }
    Language language = language_by_name(path);
    if (language == Language::binary) {
        language = output_language == Language::c ? Language::c : Language::assembler;
    }
    return {path, declarations_text(unit, language)};
}

bool takes_whole(const ExportKind& kind, ByteView bytes, const Options& options) {
    const auto cuts = [&](const char* name) { return options.given(name); };
    return kind.make_from_picture && !options.has("from") && is_picture(bytes) &&
           (kind.never_cuts ||
            std::ranges::none_of(std::array{"tile", "margin", "spacing", "frames", "unique", "flips", "max-tiles"},
                                 cuts));
}

ExportData whole_picture_data(const ExportKind& kind, ByteView bytes, const Options& options, Warnings& warnings) {
    Picture picture = read_picture(bytes, warnings);
    if (!picture.is_indexed() && !picture.indices.empty() && !options.has("palette") && !options.flag("reduce")) {
        // HAM, and a palette for each line: the planes are what the hardware shows.
        picture.opaque = opaque_pixels(picture);
        picture.rgba = Bytes();
    }
    return kind.make_from_picture(indexed_picture(std::move(picture), options, warnings), options, warnings);
}

/// The options of raw input are taken by every export, where a slip would otherwise pass unnoticed.
void check_raw_input_options(const ExportKind& kind, const Options& options) {
    const OptionList meaningful = kind.options() + grab_options();
    for (const Option& option : format_named("screen").read_options) {
        if (options.given(option.name) && !options.has("from") && !find_option(meaningful, option.name)) {
            fail_usage("`export {}` takes --{} only to describe a raw input, after --from", kind.name, option.name);
        }
    }
}

/// Options such as `layout` describe a raw input too; here they are the output's. One `depth` serves both, and so does
/// `cell` where the length of a raw map shows that its cells are not bytes.
Options reading_options(const ExportKind& kind, ByteView bytes, const Options& options, Warnings& warnings) {
    const std::string from = options.text("from");
    const bool has_wide_cells =
        from == "screen" && options.has("size") && bytes.size() > options.size("size").area() + options.integer("skip");
    Record values = options.values();
    for (const Option& option : kind.options()) {
        if (!options.given(option.name) || option.name == "depth" || (option.name == "cell" && has_wide_cells)) {
            continue;
        }
        values.erase(option.name);
        if ((from == "screen" || from == "tiles") && option.name != "cell" &&
            find_option(format_named(from).read_options, option.name)) {
            warnings.push_back(text("--{} was taken to describe the output, not the raw input; if the input needs it, "
                                    "make a project first with `plonk convert`",
                                    option.name));
        }
    }
    return {options.list(), values};
}

Input read_for_export(const ExportKind& kind, ByteView bytes, const Path& input, const Options& options,
                      Warnings& warnings) {
    const Options reading = reading_options(kind, bytes, options, warnings);
    const std::size_t earlier_warnings = warnings.size();
    try {
        return read_input(bytes, input, reading, warnings);
    } catch (const Error&) {
        // Merging a picture's colours could change which of its tiles are equal.
        if (!kind.ignores_colours || is_picture(bytes)) {
            throw;
        }
    }
    // Any other fault than too many colours comes up again.
    warnings.resize(earlier_warnings);
    Record values = reading.values();
    values.set("reduce", true);
    return read_input(bytes, input, {reading.list(), values}, warnings);
}

OptionList data_options(const ExportKind& kind) {
    return kind.options() + choosing_options() + OptionList{tiled::global_ids_option()};
}

ExportData make_data(const ExportKind& kind, const Project& project, const Options& options, Warnings& warnings) {
    return kind.make({tiled::with_chosen_numbers(project, options), options}, warnings);
}

} // namespace

OptionList delivery_options() {
    return {
        labelled("Write as", choice_option<Language>("as", {},
                                                     "By default .s, .i and .asm are assembler, .c and "
                                                     ".h are C, and anything else is binary")),
        choice_option<Packer>("pack", Packer::none, "Pack the data, as the usual 68000 depackers take it"),
        text_option("header", "Hex bytes, 'text' and fields to put first: 4D415031 {width:word} {height:word}"),
        path_option("header-file", "A file whose bytes are put first, as they are"),
        text_option("label", "The prefix of the symbols; by default the file's name"),
        labelled("Include file", path_option("include", "Also write the constants and declarations alone, as "
                                                        "assembler or C")),
        choice_option<Width>("elements", {}, "List the data in source code as bytes, or as big-endian words or longs")};
}

OptionList export_options(const ExportKind& kind) {
    return data_options(kind) + delivery_options();
}

ExportData export_data(std::string_view kind_name, const Project& project, const Record& options, Warnings& warnings) {
    const ExportKind& kind = export_kind_named(kind_name);
    return make_data(kind, project, Options(data_options(kind), options), warnings);
}

Delivery deliver(const ExportKind& kind, ExportData data, const Options& options, const Path& output) {
    data = with_header(std::move(data), options);
    Delivery delivery{.raw_size = data.size()};
    SourceUnit unit{.label = options.has("label") ? options.text("label")
                             : output == "-"      ? kind.name
                                                  : to_text(output.stem()),
                    .description = kind.name,
                    .constants = data.constants()};
    if (const auto packer = options.choice<Packer>("pack"); packer != Packer::none) {
        delivery.is_packed = true;
        unit.description += ", packed with " + name_of(packer);
        unit.constants.insert(unit.constants.begin(), {"unpacked size", static_cast<std::int64_t>(data.size())});
        unit.data.add_bytes(pack(data.bytes(), packer));
    } else {
        unit.data = std::move(data);
    }
    delivery.size = unit.data.size();
    unit.constants.insert(unit.constants.begin(), {"size", static_cast<std::int64_t>(delivery.size)});
    if (options.has("elements")) {
        unit.elements = options.choice<Width>("elements");
    }
    const Language language = options.has("as") ? options.choice<Language>("as") : language_by_name(output);
    delivery.is_source = language != Language::binary;
    delivery.files.push_back({output});
    if (options.has("include")) {
        delivery.files.push_back(include_file(unit, to_path(options.text("include")), output, language));
    }
    delivery.files[0].bytes = delivery.is_source ? source_text(unit, language) : std::move(unit.data).take_bytes();
    return delivery;
}

Delivery run_export(const ExportKind& kind, const Project& project, const Options& options, const Path& output,
                    Warnings& warnings) {
    if (!options.has("picture")) {
        return deliver(kind, make_data(kind, project, options, warnings), options, output);
    }
    const Bytes bytes = read_file(to_path(options.text("picture")));
    return deliver(kind,
                   in_file(options.text("picture"), [&] { return whole_picture_data(kind, bytes, options, warnings); }),
                   options, output);
}

Delivery export_input(const ExportKind& kind, ByteView bytes, const Path& input, const Options& options,
                      const Path& output, Warnings& warnings) {
    check_raw_input_options(kind, options);
    if (kind.takes_palette_files && is_palette_file(bytes)) {
        Picture colours{.palette = read_palette(bytes, warnings)};
        colours.depth = depth_for(static_cast<int>(colours.palette.colours.size()));
        return deliver(kind, kind.make_from_picture(colours, options, warnings), options, output);
    }
    if (takes_whole(kind, bytes, options) && !options.has("picture")) {
        return deliver(kind, whole_picture_data(kind, bytes, options, warnings), options, output);
    }
    const Input opened = read_for_export(kind, bytes, input, options, warnings);
    refuse_idle_options(opened, options,
                        export_options(kind) + (options.has("picture") ? grab_options() : OptionList()));
    return run_export(kind, opened.project, options, output, warnings);
}

} // namespace plonk
