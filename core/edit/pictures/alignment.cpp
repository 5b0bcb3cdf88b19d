#include "edit/pictures/alignment.hpp"

#include <algorithm>
#include <numeric>
#include <unordered_map>

namespace plonk {
namespace {

class Aligner {
public:
    Aligner(const Fingerprints& from, const Fingerprints& to)
        : from_(from), to_(to), places_(from.size(), -1), taken_(to.size()) {}

    std::vector<int> run(std::span<const int> homes) {
        const auto count = static_cast<int>(from_.size());
        for (int tile = 0; tile < count; ++tile) {
            if (is_free(homes[tile]) && to_[homes[tile]] == from_[tile]) {
                pair(tile, homes[tile]);
            }
        }
        if (something_moved()) {
            pair_by_art();
            for (int tile = 1; tile < count; ++tile) {
                // In a shifted row, a repainted tile comes after the same tile as before.
                if (places_[tile - 1] >= 0 && places_[tile - 1] != homes[tile - 1] && !is_free(homes[tile])) {
                    pair(tile, places_[tile - 1] + 1);
                }
            }
            for (int tile = count - 2; tile >= 0; --tile) {
                if (places_[tile + 1] >= 0 && places_[tile + 1] != homes[tile + 1] && !is_free(homes[tile])) {
                    pair(tile, places_[tile + 1] - 1);
                }
            }
        }
        for (int tile = 0; tile < count; ++tile) {
            pair(tile, homes[tile]);
        }
        return places_;
    }

private:
    bool is_free(int place) const { return place >= 0 && place < std::ssize(to_) && !taken_[place]; }

    void pair(int tile, int place) {
        if (places_[tile] < 0 && is_free(place)) {
            places_[tile] = place;
            taken_[place] = true;
        }
    }

    /// For each art, the free places that have it, last first.
    std::unordered_map<std::uint64_t, std::vector<int>> free_places() const {
        std::unordered_map<std::uint64_t, std::vector<int>> places;
        for (int place = static_cast<int>(to_.size()) - 1; place >= 0; --place) {
            if (!taken_[place]) {
                places[to_[place]].push_back(place);
            }
        }
        return places;
    }

    /// Art that a sheet has many of proves nothing by itself: when one tile is erased and another painted on a blank,
    /// no blank has moved.
    bool something_moved() const {
        std::unordered_map<std::uint64_t, int> copies;
        for (const std::uint64_t art : from_) {
            ++copies[art];
        }
        const auto places = free_places();
        bool all_found = true;
        for (std::size_t tile = 0; tile < from_.size(); ++tile) {
            if (places_[tile] < 0 && copies[from_[tile]] == 1 && places.contains(from_[tile])) {
                return true;
            }
            all_found = all_found && (places_[tile] >= 0 || places.contains(from_[tile]));
        }
        return all_found;
    }

    void pair_by_art() {
        auto places = free_places();
        for (int tile = 0; tile < std::ssize(from_); ++tile) {
            if (std::vector<int>& same = places[from_[tile]]; places_[tile] < 0 && !same.empty()) {
                pair(tile, same.back());
                same.pop_back();
            }
        }
    }

    const Fingerprints& from_;
    const Fingerprints& to_;
    std::vector<int> places_;
    std::vector<bool> taken_;
};

} // namespace

std::vector<int> align_tiles(const Fingerprints& from, const Fingerprints& to, std::span<const int> homes) {
    return Aligner(from, to).run(homes);
}

std::vector<int> same_places(std::size_t count) {
    std::vector<int> places(count);
    std::iota(places.begin(), places.end(), 0);
    return places;
}

ColourNumbers align_colours(const Palette& from, const Palette& to) {
    const bool has_halves = from.half_brite && to.half_brite;
    const auto count =
        has_halves ? half_brite_base : static_cast<int>(std::max(from.colours.size(), to.colours.size()));
    ColourNumbers numbers = same_numbers();
    std::vector<bool> placed(count);
    std::vector<bool> taken(count);
    const auto place_where = [&](auto suits) {
        for (int index = 0; index < count; ++index) {
            for (int other = 0; other < count && !placed[index]; ++other) {
                if (!taken[other] && suits(index, other)) {
                    numbers[index] = static_cast<std::uint8_t>(other);
                    placed[index] = taken[other] = true;
                }
            }
        }
    };
    const auto is_same = [&](int index, int other) {
        return index < std::ssize(from.colours) && other < std::ssize(to.colours) && from.at(index) == to.at(other);
    };
    place_where([&](int index, int other) { return index == other && is_same(index, other); });
    // Black fills the entries that have no colour yet, so one that is blacked out while another gets a colour has not
    // moved.
    const bool is_padded = std::ranges::count(from.colours, Rgb{}) > 1;
    place_where([&](int index, int other) { return is_same(index, other) && !(is_padded && from.at(index) == Rgb{}); });
    place_where([](int index, int other) { return index == other; });
    place_where(is_same);
    place_where([](int, int) { return true; });
    for (int index = 0; index < half_brite_base && has_halves; ++index) {
        numbers[index + half_brite_base] = static_cast<std::uint8_t>(numbers[index] + half_brite_base);
    }
    return numbers;
}

ColourNumbers inverse_of(const ColourNumbers& numbers) {
    ColourNumbers inverse;
    for (std::size_t index = 0; index < numbers.size(); ++index) {
        inverse[numbers[index]] = static_cast<std::uint8_t>(index);
    }
    return inverse;
}

ColourNumbers chained(const ColourNumbers& first, const ColourNumbers& second) {
    ColourNumbers both;
    std::ranges::transform(first, both.begin(), [&](int index) { return second[index]; });
    return both;
}

Tile renumbered_art(const Tile& tile, const ColourNumbers& numbers, int offset) {
    Tile art{tile.pixels, tile.stencil};
    for (std::uint8_t& pixel : art.pixels) {
        pixel = static_cast<std::uint8_t>(numbers[(pixel + offset) & 255] - offset);
    }
    return art;
}

} // namespace plonk
