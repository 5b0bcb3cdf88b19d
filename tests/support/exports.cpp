#include "support/exports.hpp"

#include "export/export.hpp"
#include "support/test.hpp"

namespace plonk::test {
namespace {

class Zx0Reader {
public:
    explicit Zx0Reader(ByteView stream) : reader_(stream) {}

    Bytes read() {
        bool after_literals = false;
        for (bool is_match = false;; is_match = bit()) {
            if (is_match) {
                const std::size_t high = number(bit(), true);
                if (high == 256) {
                    return reader_.at_end() ? out_ : throw Error("bytes follow the end");
                }
                const std::size_t low = reader_.u8();
                offset_ = 128 * high - (low >> 1);
                copy(number(low & 1) + 1);
            } else if (after_literals) {
                copy(number(bit()));
            } else {
                put_bytes(out_, reader_.take(block_length(number(bit()))));
            }
            after_literals = !is_match && !after_literals;
        }
    }

private:
    static std::size_t block_length(std::size_t length) {
        return length <= 65535 ? length : throw Error("a block is too long");
    }

    bool bit() {
        if (bits_left_-- == 0) {
            bits_ = reader_.u8();
            bits_left_ = 7;
        }
        return bits_ >> bits_left_ & 1;
    }

    std::size_t number(bool stop, bool inverted = false) {
        std::size_t value = 1;
        for (; !stop; stop = bit()) {
            value = value * 2 + (bit() != inverted ? 1 : 0);
        }
        return value;
    }

    void copy(std::size_t length) {
        for (length = block_length(length); length > 0; --length) {
            out_.push_back(out_.at(out_.size() - offset_));
        }
    }

    ByteReader reader_;
    Bytes out_;
    std::size_t offset_ = 1;
    int bits_ = 0;
    int bits_left_ = 0;
};

} // namespace

Project drawn_project(Size tile_size, int depth, const std::vector<std::string>& tiles) {
    Tileset tileset{.tile_size = tile_size, .depth = depth};
    std::vector<Cell> cells;
    for (const std::string& digits : tiles) {
        Tile tile;
        for (const char digit : digits) {
            if (digit != ' ') {
                tile.pixels.push_back(from_hex(std::string{'0', digit})[0]);
            }
        }
        cells.push_back(Cell::of(tileset.tiles.size()));
        tileset.tiles.push_back(tile);
    }
    return make_project(default_palette(depth), tileset, CellGrid({static_cast<int>(cells.size()), 1}, cells));
}

Project probe_project() {
    return drawn_project({16, 2}, 2, {"0000111122223333 3333333300000000"});
}

Project numbered_project(int tiles, Size size, const std::vector<Cell>& cells) {
    Tileset tileset{.tile_size = {1, 1}};
    tileset.tiles.resize(tiles, Tile{Bytes{1}});
    return make_project(default_palette(4), tileset, CellGrid(size, cells));
}

Bytes exported(std::string_view kind_name, const Project& project, const Record& options, std::string_view file) {
    const ExportKind& kind = export_kind_named(kind_name);
    Warnings warnings;
    return run_export(kind, project, {export_options(kind), options}, to_path(file), warnings).files[0].bytes;
}

std::string exported_words(std::string_view kind, const Project& project, const Record& options) {
    return words(exported(kind, project, options));
}

Bytes unpack_zx0(ByteView stream) {
    return Zx0Reader(stream).read();
}

} // namespace plonk::test
