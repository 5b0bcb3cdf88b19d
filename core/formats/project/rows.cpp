// A row of cells is one string: "00 1F ... 2A+xy 2A:03". A cell is its tile number in hex, or dots if it is empty;
// then its flips after a plus, and its flags in hex after a colon.
#include "base/limits.hpp"
#include "base/parallel.hpp"
#include "base/text.hpp"
#include "formats/project/hex.hpp"
#include "formats/project/sections.hpp"

namespace plonk {
namespace {

constexpr std::string_view flip_letters = "xyd";
constexpr std::size_t longest_cell = std::string_view("FFFE+xyd:1FFF ").size();

char* put_hex(char* out, unsigned number) {
    if (number > 0xFFF) {
        *out++ = hex_digits[number >> 12];
    }
    if (number > 0xFF) {
        *out++ = hex_digits[number >> 8 & 15];
    }
    *out++ = hex_digits[number >> 4 & 15];
    *out++ = hex_digits[number & 15];
    return out;
}

std::string_view row_text(std::span<const Cell> cells, std::string& buffer) {
    buffer.resize(cells.size() * longest_cell);
    char* out = buffer.data();
    for (const Cell cell : cells) {
        out = cell.empty() ? std::fill_n(out, 2, '.') : put_hex(out, cell.tile());
        if (cell.flips() != 0) {
            *out++ = '+';
            for (std::size_t bit = 0; bit < flip_letters.size(); ++bit) {
                out = std::fill_n(out, cell.flips() >> bit & 1, flip_letters[bit]);
            }
        }
        if (cell.flags() != 0) {
            *out++ = ':';
            out = put_hex(out, cell.flags());
        }
        *out++ = ' ';
    }
    return {buffer.data(), out - 1};
}

/// Walks a string, whose final zero ends every loop.
class RowParser {
public:
    explicit RowParser(const std::string& characters) : in_(characters.data()), end_(in_ + characters.size()) {}

    void parse(std::span<Cell> cells) {
        for (column_ = 0; column_ < cells.size(); ++column_) {
            skip(' ');
            cells[column_] = cell();
        }
        skip(' ');
        if (in_ != end_) {
            fail("the row has more than the map's {} cells", cells.size());
        }
    }

private:
    bool skip(char character) {
        const char* start = in_;
        while (*in_ == character) {
            ++in_;
        }
        return in_ != start;
    }

    int number(int limit) {
        int value = hex_value(*in_);
        for (int digit = 0; value >= 0 && value < limit && (digit = hex_value(*++in_)) >= 0;) {
            value = value * 16 + digit;
        }
        if (value < 0 || value >= limit) {
            fail_cell();
        }
        return value;
    }

    Cell cell() {
        const int tile = skip('.') ? -1 : number(max_tiles);
        if (*in_ == ' ') {
            return Cell::of(tile);
        }
        Flips flips = 0;
        if (skip('+')) {
            for (std::size_t bit = 0; (bit = flip_letters.find(*in_)) != std::string_view::npos; ++in_) {
                flips |= 1U << bit;
            }
        }
        const int flags = skip(':') ? number(1 << cell_flag_bits) : 0;
        if (*in_ != ' ' && in_ != end_) {
            fail_cell();
        }
        return Cell::of(tile, flips, flags);
    }

    [[noreturn]] void fail_cell() const {
        if (in_ == end_) {
            fail("the row ends after {}, short of the map's width", counted(static_cast<int>(column_), "cell"));
        }
        fail("cell {} is not a tile number in hex, or \"..\" for an empty cell", column_);
    }

    const char* in_;
    const char* end_;
    std::size_t column_ = 0;
};

Value write_rows(const CellGrid& cells) {
    const Size size = cells.size();
    std::vector<std::string> lines(size.height);
    parallel_for(size.height, size.width * sizeof(Cell), [&](int first, int end) {
        std::vector<Cell> row(size.width);
        std::string buffer;
        for (int y = first; y < end; ++y) {
            cells.read_row({0, y}, row);
            lines[y] = row_text(row, buffer);
        }
    });
    Record rows;
    for (int y = 0; y < size.height; ++y) {
        rows.append(numbered_key(y, size.height), std::move(lines[y]));
    }
    return rows;
}

CellGrid read_rows(std::span<const Member* const> rows, Size size) {
    if (std::ssize(rows) != size.height) {
        fail("it has {}, but the height is {}", counted(std::ssize(rows), "row"), size.height);
    }
    return CellGrid::from_rows(size, [&](int y, std::span<Cell> row) {
        const Member& member = *rows[y];
        try {
            RowParser(member.value.text()).parse(row);
        } catch (const Error& error) {
            fail_within(error, member.name);
        }
    });
}

} // namespace

std::string numbered_key(int number, int count) {
    return text("{:0{}}", number, count > 1000 ? 5 : 3);
}

std::vector<const Member*> numbered_members(const Value& value) {
    std::vector<const Member*> members(value.record().size());
    for (const Member& member : value.record()) {
        const std::int64_t number = parse_integer(member.name).value_or(-1);
        if (number < 0 || number >= std::ssize(members)) {
            fail("found \"{}\" among {}, which must be numbered from 0 without a gap", member.name,
                 counted(std::ssize(members), "item"));
        }
        if (std::exchange(members[number], &member)) {
            fail("number {} is given twice; keep one, and number the other anew", number);
        }
    }
    return members;
}

void describe_rows(Fields& fields, CellGrid& cells, Size size) {
    fields.custom(
        "rows", [&] { return write_rows(cells); },
        [&](const Value& value) {
            check_project_cells(fields.context().cells_read += static_cast<std::int64_t>(size.area()));
            cells = read_rows(numbered_members(value), size);
        });
}

} // namespace plonk
