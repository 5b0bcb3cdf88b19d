#include "rules/tile_list.hpp"

#include "base/error.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"

namespace plonk {

std::vector<int> parse_tile_list(std::string_view typed) {
    std::string spaced(typed);
    std::ranges::replace(spaced, ',', ' ');
    std::vector<int> tiles;
    for (const std::string_view word : split_words(spaced)) {
        const bool is_empty = equal_ignoring_case(word, "empty");
        const std::optional<Range> range = is_empty ? Range{-1, -1} : parse_range(word);
        if (!range || (range->first < 0 && !is_empty) || range->last >= max_tiles) {
            fail("expected a tile number up to {}, a range such as 2-7 or \"empty\", found \"{}\"", max_tiles - 1,
                 word);
        }
        if (std::ssize(tiles) + range->count() > max_tiles + 1) {
            fail("the list has more tiles than the {} that a tileset can hold", max_tiles);
        }
        for (int tile = range->first; tile <= range->last; ++tile) {
            tiles.push_back(tile);
        }
    }
    return tiles;
}

std::string tile_list_text(std::span<const int> tiles) {
    std::vector<std::string> items;
    for (std::size_t first = 0, end = 1; first < tiles.size(); first = end++) {
        while (tiles[first] >= 0 && end < tiles.size() && tiles[end] == tiles[end - 1] + 1) {
            ++end;
        }
        if (tiles[first] < 0) {
            items.emplace_back("empty");
        } else {
            items.push_back(end - first == 1 ? std::to_string(tiles[first])
                                             : to_text(Range{tiles[first], tiles[end - 1]}));
        }
    }
    return join(items, " ");
}

} // namespace plonk
