#include "support/places.hpp"

#include "base/error.hpp"
#include "base/system.hpp"
#include "base/text.hpp"

#include <cstdlib>

namespace plonk::test {

Path source_path(std::string_view name) {
    return to_path(PLONK_SOURCE_DIR) / to_path(name);
}

Path program_path(std::string_view name) {
    const char* elsewhere = std::getenv("PLONK_PROGRAMS");
    return to_path(elsewhere ? elsewhere : PLONK_BIN_DIR) / to_path(name);
}

std::vector<ManifestRow> read_manifest(const Path& folder) {
    const Bytes content = read_file(folder / "manifest.tsv");
    const std::vector<std::string_view> lines = split_lines(as_text(content));
    const std::vector<std::string_view> names = split(lines.at(0), '\t');
    std::vector<ManifestRow> rows;
    for (const std::string_view line : std::span(lines).subspan(1)) {
        ManifestRow& row = rows.emplace_back();
        for (std::size_t column = 0; const std::string_view field : split(line, '\t')) {
            row.emplace(names.at(column++), field);
        }
    }
    return rows;
}

Scratch::Scratch() {
    for (int number = 0; path_.empty() || !std::filesystem::create_directory(path_); ++number) {
        path_ = std::filesystem::temp_directory_path() / text("plonk-test-{}-{}", process_id(), number);
    }
}

Scratch::~Scratch() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

Path Scratch::write(std::string_view name, ByteView bytes) const {
    Path file = *this / name;
    std::filesystem::create_directories(file.parent_path());
    write_file(file, bytes);
    return file;
}

Path Scratch::write(std::string_view name, std::string_view characters) const {
    return write(name, as_bytes(characters));
}

Bytes Scratch::read(std::string_view name) const {
    return read_file(*this / name);
}

std::string Scratch::read_text(std::string_view name) const {
    return std::string(as_text(read(name)));
}

bool Scratch::has(std::string_view name) const {
    return std::filesystem::exists(*this / name);
}

} // namespace plonk::test
