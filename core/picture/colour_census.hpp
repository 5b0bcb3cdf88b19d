// Counts the colours of pictures, numbering them by first appearance.
#pragma once

#include "picture/picture.hpp"
#include "picture/reduce.hpp"

namespace plonk {

class ColourCensus {
public:
    /// Counts the opaque pixels of an indexed or true-colour picture.
    void add(const Picture& picture);

    const std::vector<ColourCount>& colours() const { return colours_; }
    /// The colour of the first clear pixel, if there is one.
    std::optional<Rgb> clear() const { return clear_; }
    bool has_partial_alpha() const { return partial_; }

    /// The number of a colour that was counted; -1 for any other.
    int number_of(Rgb colour) const { return slots_[slot_of(colour)]; }

private:
    std::size_t slot_of(Rgb colour) const {
        const std::uint32_t key = colour.red << 16 | colour.green << 8 | colour.blue;
        std::size_t slot = key * 0x9E3779B1U >> shift_;
        while (slots_[slot] >= 0 && colours_[slots_[slot]].colour != colour) {
            slot = (slot + 1) & (slots_.size() - 1);
        }
        return slot;
    }

    void count(Rgb colour, std::uint32_t pixels);
    void add_indexed(const Picture& picture);

    std::vector<ColourCount> colours_;
    int shift_ = 20;
    std::vector<int> slots_ = std::vector<int>(std::size_t{1} << (32 - shift_), -1); ///< A hash table of numbers.
    std::optional<Rgb> clear_;
    bool partial_ = false;
};

} // namespace plonk
