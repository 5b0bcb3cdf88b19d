#include "base/files.hpp"

#include "base/error.hpp"
#include "base/limits.hpp"
#include "base/read_log.hpp"
#include "base/system.hpp"
#include "base/text.hpp"

#include <cerrno>
#include <list>

namespace plonk {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void fail_io(std::string_view action, std::error_code code = {errno, std::generic_category()}) {
    fail("cannot {}: {}", action, lower_case(code.message()));
}

void write_stream(std::FILE* stream, ByteView bytes) {
    const bool written = bytes.empty() || std::fwrite(bytes.data(), 1, bytes.size(), stream) == bytes.size();
    if (!written || std::fflush(stream) != 0) {
        fail_io("write");
    }
}

Stream open_for_writing(const Path& path, OpenMode mode) {
    Stream stream(open_stream(path, mode));
    if (!stream && errno == ENOENT) {
        fail("cannot write: the folder {} does not exist", to_text(path.parent_path()));
    }
    if (!stream) {
        fail_io(mode == OpenMode::create ? "write in its folder" : "write");
    }
    return stream;
}

/// Follows links even to a file that does not exist yet.
Path link_target(Path path) {
    constexpr int most_links = 40;
    std::error_code ignored;
    for (int links = 0; fs::is_symlink(path, ignored); ++links) {
        if (links == most_links) {
            fail_io("write", std::make_error_code(std::errc::too_many_symbolic_link_levels));
        }
        path = path.parent_path() / fs::read_symlink(path, ignored);
    }
    return path;
}

/// A file that has been written but is not yet in its place. Dropping it undoes the writing.
class PendingFile {
public:
    PendingFile(Path path, ByteView bytes) : path_(std::move(path)), bytes_(bytes) {}
    PendingFile(const PendingFile&) = delete;
    PendingFile& operator=(const PendingFile&) = delete;

    ~PendingFile() {
        if (!temporary_.empty()) {
            std::error_code ignored;
            fs::remove(temporary_, ignored);
        }
    }

    void prepare(Durability durability) {
        in_file(to_text(path_), [&] { write_temporary(durability); });
    }

    void finish() {
        in_file(to_text(path_), [&] { put_in_place(); });
    }

private:
    void write_temporary(Durability durability) {
        std::error_code ignored;
        const fs::file_status status = fs::status(path_, ignored);
        if (path_ == "-" || fs::is_other(status)) {
            return;
        }
        if (fs::exists(status)) {
            // A rename would replace even a read-only file.
            open_for_writing(path_, OpenMode::append);
        }
        target_ = link_target(path_);
        const Stream stream = create_temporary();
        write_stream(stream.get(), bytes_);
        if (durability == Durability::precious && !sync_stream(stream.get())) {
            fail_io("write");
        }
        if (fs::exists(status)) {
            fs::permissions(temporary_, status.permissions(), ignored);
        }
    }

    Stream create_temporary() {
        Path name;
        std::error_code ignored;
        for (int attempt = 0; name.empty() || fs::exists(fs::symlink_status(name, ignored)); ++attempt) {
            name = target_.parent_path() / text(".plonk-{}-{}-{}.tmp", process_id(), fs::hash_value(target_), attempt);
        }
        Stream stream = open_for_writing(name, OpenMode::create);
        temporary_ = name;
        return stream;
    }

    void put_in_place() {
        if (path_ == "-") {
            make_binary(stdout);
            return write_stream(stdout, bytes_);
        }
        if (temporary_.empty()) {
            // Devices and pipes cannot be replaced, only written to.
            return write_stream(open_for_writing(path_, OpenMode::append).get(), bytes_);
        }
        std::error_code code;
        fs::rename(temporary_, target_, code);
        if (code) {
            fail_io("write", code);
        }
        temporary_.clear();
    }

    Path path_;
    ByteView bytes_;
    Path target_;
    Path temporary_;
};

Bytes read_stream(std::FILE* stream, std::size_t expected) {
    // One byte more than expected shows the end at once; a pipe's size is unknown, so the buffer may have to grow.
    Bytes bytes(expected + 1);
    std::size_t filled = 0;
    while ((filled += std::fread(bytes.data() + filled, 1, bytes.size() - filled, stream)) == bytes.size()) {
        check_file_size(filled);
        bytes.resize(std::min<std::size_t>(filled * 2 + 4096, max_file_size + 1));
    }
    if (std::ferror(stream)) {
        fail_io("read");
    }
    bytes.resize(filled);
    return bytes;
}

} // namespace

Path to_path(std::string_view characters) {
    return std::u8string(characters.begin(), characters.end());
}

std::string to_text(const Path& path) {
    const std::u8string characters = path.generic_u8string();
    return {characters.begin(), characters.end()};
}

std::string extension_of(const Path& path) {
    return lower_case(to_text(path.extension()));
}

Path relative_path(const Path& path, const Path& folder) {
    return fs::absolute(path).lexically_normal().lexically_proximate(fs::absolute(folder / ".").lexically_normal());
}

Bytes read_file(const Path& path) {
    return in_file(to_text(path), [&] {
        const Stream stream(open_stream(path, OpenMode::read));
        if (!stream) {
            fail_io("read");
        }
        ReadLog::note(path);
        std::error_code unknown;
        const std::uintmax_t size = fs::file_size(path, unknown);
        check_file_size(unknown ? 0 : size);
        return read_stream(stream.get(), unknown ? 0 : size);
    });
}

void write_files(std::span<const OutputFile> files, Durability durability) {
    std::list<PendingFile> pending;
    for (const OutputFile& file : files) {
        pending.emplace_back(file.path, file.bytes).prepare(durability);
    }
    for (PendingFile& file : pending) {
        file.finish();
    }
}

void write_file(const Path& path, ByteView bytes, Durability durability) {
    PendingFile file(path, bytes);
    file.prepare(durability);
    file.finish();
}

} // namespace plonk
