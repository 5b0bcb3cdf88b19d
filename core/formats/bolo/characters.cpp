// Bolo maps as text, a character a square, as BMAPEdit wrote them for posting to Usenet.
#include "base/text.hpp"
#include "formats/bolo/bolo_map.hpp"
#include "model/neighbours.hpp"
#include "rules/objects.hpp"

#include <bit>

namespace plonk::bolo {
namespace {

/// By terrain value.
constexpr std::string_view ground_characters = "O:sc+#r %bxxxxxx;";
/// Neutral, then players 1, 2, 3, and 4 to 16.
constexpr std::array<std::string_view, 2> owned_characters{"*7890", "@1234"};
constexpr int neutral = 255;
constexpr int player_count = 16;
constexpr int direction_count = 16;

bool looks_like_characters(ByteView bytes) {
    const std::string_view start = without_bom(as_text(bytes)).substr(0, 4096);
    const auto count_of = [&](std::string_view wanted) {
        return std::ranges::count_if(start, [&](char one) { return wanted.contains(one); });
    };
    const std::int64_t visible = std::ssize(start) - count_of(" \r\n");
    return count_of(";:") > 0 && count_of("O:sc+#r%bx;XStT*@") * 10 >= visible * 8;
}

/// A byte a square. Whatever is not ASCII is unknown, so it becomes one space.
std::string squares_of_line(std::string_view line, int number) {
    std::string squares;
    while (!line.empty()) {
        const auto first = static_cast<unsigned char>(line.front());
        if (first < ' ') {
            fail_at(text("line {}", number), "{} does not say how many squares it stands for; use a space for grass",
                    first == '\t' ? "a tab" : text("control character {}", first));
        }
        squares += first < 128 ? line.front() : ' ';
        line.remove_prefix(std::max<std::size_t>(utf8_length(line), 1));
        if (std::ssize(squares) > world.width) {
            fail_at(text("line {}", number), "it has more than the {} squares of a Bolo row", world.width);
        }
    }
    return squares;
}

/// The whole world as characters, with the text in the middle and deep sea around it.
std::string laid_out(std::string_view characters, Warnings& warnings) {
    std::vector<std::string> rows;
    int number = 0;
    for (const std::string_view line : split_lines(characters)) {
        ++number;
        if (!line.empty() && std::ssize(rows) >= world.height) {
            fail_at(text("line {}", number), "a Bolo map has only {} rows", world.height);
        }
        if (!line.empty() || (!rows.empty() && std::ssize(rows) < world.height)) {
            rows.push_back(squares_of_line(line, number));
        }
    }
    while (!rows.empty() && rows.back().empty()) {
        rows.pop_back();
    }
    const int width = rows.empty() ? 0 : static_cast<int>(std::ranges::max(rows, {}, &std::string::size).size());
    if (std::ranges::any_of(rows,
                            [&](const std::string& row) { return std::ssize(row) != width || row.ends_with(' '); })) {
        warnings.push_back("some lines end in spaces or are shorter than others; every space was read as grass, and "
                           "the rest of a short line as deep sea");
    }
    Point at{(world.width - width) / 2, (world.height - static_cast<int>(rows.size())) / 2};
    std::string squares(world.area(), ground_characters[deep_sea]);
    for (const std::string& row : rows) {
        squares.replace(world.index(at), row.size(), row);
        ++at.y;
    }
    return squares;
}

std::uint8_t ground_under(std::string_view squares, Point at) {
    const auto is_deep = [&](Point near) {
        return !world.contains(near) || squares[world.index(near)] == ';' || squares[world.index(near)] == 'S';
    };
    const char character = squares[world.index(at)];
    if (character == 'T') {
        return std::popcount(neighbour_mask(at, is_deep)) <= 3 ? river : deep_sea;
    }
    if (character == 'x' || character == 'X') {
        return mined_grass;
    }
    const std::size_t known = is_deep(at) ? std::size_t{deep_sea} : ground_characters.find(character);
    return static_cast<std::uint8_t>(known == std::string_view::npos ? std::size_t{grass} : known);
}

Project read_characters(const ReadRequest& request, Warnings& warnings) {
    const std::string squares = laid_out(as_text(request.bytes), warnings);
    BoloMap map;
    for (int index = 0; index < std::ssize(squares); ++index) {
        const Point at{index % world.width, index / world.width};
        const auto add = [&](std::size_t kind, int field) {
            Entry& entry = map.objects[kind].emplace_back();
            for (const int value : {at.x, at.y, field}) {
                put_u8(entry, value);
            }
        };
        map.ground[index] = ground_under(squares, at);
        for (const KindIndex kind : {pillboxes, bases}) {
            if (const std::size_t owner = owned_characters[kind].find(squares[index]);
                owner != std::string_view::npos) {
                add(kind, owner == 0 ? neutral : static_cast<int>(owner) - 1);
            }
        }
        if (squares[index] == 'S') {
            add(starts, direction_towards(Point{world.width / 2, world.height / 2} - at, direction_count));
        }
    }
    return to_project(map, warnings);
}

/// The fewest places that hold `first` to `last` when they are centred as `laid_out` does it.
Range centred_around(int first, int last, int side) {
    int count = last - first + 1;
    while ((side - count) / 2 > first || (side - count) / 2 + count <= last) {
        ++count;
    }
    return {(side - count) / 2, (side - count) / 2 + count - 1};
}

std::string squares_of_map(const BoloMap& map) {
    std::string squares(world.area(), ' ');
    std::ranges::transform(map.ground, squares.begin(), [](int ground) { return ground_characters[ground]; });
    for (const KindIndex kind : {starts, bases, pillboxes}) {
        for (const Entry& entry : map.objects[kind]) {
            const int owner = entry[2] >= player_count ? 0 : std::min<int>(entry[2], 3) + 1;
            squares[world.index({entry[0], entry[1]})] = kind == starts ? 'S' : owned_characters[kind][owner];
        }
    }
    return squares;
}

std::vector<OutputFile> write_characters(const WriteRequest& request, Warnings& losses) {
    const BoloMap map = from_project(request, losses);
    const std::string squares = squares_of_map(map);
    Rect used{world.width / 2 - 1, world.height / 2 - 1, 1, 1};
    for (int index = 0; index < std::ssize(squares); ++index) {
        // No line ends in a space, which editors and mail would trim.
        if (squares[index] != ground_characters[deep_sea]) {
            used = used.united({index % world.width, index / world.width, squares[index] == ' ' ? 2 : 1, 1});
        }
    }
    const Range columns = centred_around(used.x, std::min(used.right(), world.width) - 1, world.width);
    const Range rows = centred_around(used.y, used.bottom() - 1, world.height);
    Bytes out;
    for (int y = rows.first; y <= rows.last; ++y) {
        put_text(out, std::string_view(squares).substr(world.index({columns.first, y}), columns.count()));
        put_text(out, "\n");
    }
    if (std::ranges::any_of(map.ground, [](int ground) { return ground > boat && ground < mined_grass; })) {
        losses.push_back("the text does not say what is under a mine, so that reads back as grass");
    }
    if (std::ranges::any_of(map.objects, [](const auto& entries) { return !entries.empty(); })) {
        losses.push_back("the text keeps only the squares of objects and owners up to player 4: not their order, "
                         "armour, stock or direction, nor what is under them");
    }
    return {{request.path, std::move(out)}};
}

} // namespace

Format text_format() {
    return {.name = "bolo-text",
            .description = "Bolo map as text",
            .extensions = {".txt"},
            .recognise = looks_like_characters,
            .read = read_characters,
            .write = write_characters};
}

} // namespace plonk::bolo
