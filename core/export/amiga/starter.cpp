#include "export/amiga/starter.hpp"

#include "base/assets.hpp"
#include "base/text.hpp"
#include "export/amiga/containers.hpp"
#include "export/amiga/disk.hpp"
#include "export/source/source_text.hpp"
#include "export/source/symbols.hpp"

namespace plonk {
namespace {

/// Marks the files that the next export may replace.
constexpr std::string_view generated_note = "; Written by Plonk, which replaces it at each export.\n";

std::string block_label(const LevelBlock& block) {
    return label_symbol(block.name);
}

Bytes level_constants(const Level& level) {
    SourceUnit record{.label = "level", .description = "the level's record"};
    for (const LevelField& field : level.fields) {
        if (!block_of(level, field)) {
            record.constants.push_back({field.name, field.value});
        }
    }
    Bytes out = to_bytes(generated_note);
    put_bytes(out, declarations_text(record, Language::assembler));
    for (const LevelBlock& block : level.blocks) {
        SourceUnit unit{.label = block.name, .description = block.name, .constants = block.data.constants()};
        unit.constants.insert(unit.constants.begin(), {"size", static_cast<std::int64_t>(block.data.size())});
        put_text(out, "\n");
        put_bytes(out, declarations_text(unit, Language::assembler));
    }
    return out;
}

std::string included_blocks(const Level& level, bool in_chip) {
    std::string source;
    for (const LevelBlock& block : level.blocks) {
        if (block.in_chip == in_chip) {
            source += text("\n{0}:\n        incbin  \"{0}.bin\"\n        even\n", block_label(block));
        }
    }
    return source;
}

Bytes level_source(const Level& level) {
    std::string source = text("{}; The level's record, as records.i describes it.\n\n", generated_note);
    for (const LevelField& field : level.fields) {
        const LevelBlock* block = block_of(level, field);
        source += text("        dc.{}    {}\n", name_of(field.width)[0],
                       block ? text("{}-{}", block_label(*block), block->in_chip ? "chip" : "level")
                             : "LEVEL_" + constant_symbol(field.name));
    }
    return to_bytes(source + included_blocks(level, false));
}

void add_sources(const Path& folder, std::vector<OutputFile>& files, Warnings& warnings) {
    std::vector<std::string> kept;
    for (const Asset& asset : core_assets()) {
        const Path name = to_path(asset.name).filename();
        if (!asset.name.starts_with("amiga/") || name.stem() == "bootblock" || name.extension() == ".bin") {
            continue;
        }
        if (!std::filesystem::exists(folder / name)) {
            files.push_back({folder / name, {asset.bytes.begin(), asset.bytes.end()}});
        } else if (!std::ranges::equal(read_file(folder / name), asset.bytes)) {
            kept.push_back(to_text(name));
        }
    }
    if (!kept.empty()) {
        warnings.push_back(text("the folder has its own {}, which Plonk has left alone", join(kept, ", ")));
    }
}

} // namespace

void write_starter_project(const Project& project, const Path& folder, const Options& options, Warnings& warnings) {
    if (folder == "-") {
        fail_usage("a starter project is a folder, so it cannot go to standard output");
    }
    const Level level = fitting_level(project, options, disk_bytes - boot_block_bytes, warnings);
    std::vector<OutputFile> files{
        {folder / "level.i", level_constants(level)},
        {folder / "level.s", level_source(level)},
        {folder / "chip.s", to_bytes(std::string(generated_note) + included_blocks(level, true))}};
    for (const OutputFile& file : files) {
        if (std::filesystem::exists(file.path) && !as_text(read_file(file.path)).starts_with(trim(generated_note))) {
            fail("{} was not written by Plonk; move it, or choose another folder", to_text(file.path));
        }
    }
    files.push_back({folder / "bootblock.bin", boot_block()});
    for (const LevelBlock& block : level.blocks) {
        files.push_back({folder / (block_label(block) + ".bin"), block.data.bytes()});
    }
    add_sources(folder, files, warnings);
    if (std::error_code error; !std::filesystem::create_directories(folder, error) && error) {
        fail("cannot make the folder {}: {}", to_text(folder), error.message());
    }
    write_files(files, Durability::remakeable);
}

} // namespace plonk
