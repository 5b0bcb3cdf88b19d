// Where tests find things, and where they may write.
#pragma once

#include "base/files.hpp"

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace plonk::test {

/// A file of the checkout: source_path("assets/samples").
Path source_path(std::string_view name);
/// One of the programs that were built, or of those in the folder PLONK_PROGRAMS: installed ones, say.
Path program_path(std::string_view name);

/// A folder of the corpus that PLONK_CORPUS names. Without one, it reports the test as skipped.
std::optional<Path> corpus(std::string_view folder);

using ManifestRow = std::map<std::string, std::string>;
/// The rows of the folder's manifest.tsv, by column name.
std::vector<ManifestRow> read_manifest(const Path& folder);

/// A new empty folder, which goes when this does.
class Scratch {
public:
    Scratch();
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    ~Scratch();

    const Path& path() const { return path_; }
    Path operator/(std::string_view name) const { return path_ / to_path(name); }

    Path write(std::string_view name, ByteView bytes) const;
    Path write(std::string_view name, std::string_view characters) const;
    Bytes read(std::string_view name) const;
    std::string read_text(std::string_view name) const;
    bool has(std::string_view name) const;

private:
    Path path_;
};

} // namespace plonk::test
