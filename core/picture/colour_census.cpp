#include "picture/colour_census.hpp"

#include "base/progress.hpp"

namespace plonk {

inline void ColourCensus::count(Rgb colour, std::uint32_t pixels) {
    int& slot = slots_[slot_of(colour)];
    if (slot >= 0) {
        colours_[slot].pixels += pixels;
        return;
    }
    slot = static_cast<int>(colours_.size());
    colours_.push_back({colour, pixels});
    if (colours_.size() * 2 > slots_.size()) {
        --shift_;
        slots_.assign(slots_.size() * 2, -1);
        for (int number = 0; number < std::ssize(colours_); ++number) {
            slots_[slot_of(colours_[number].colour)] = number;
        }
    }
}

void ColourCensus::add_indexed(const Picture& picture) {
    const ColourTable colours = shown_colours(picture.palette, Target::aga);
    const Bytes opaque = opaque_pixels(picture);
    std::array<std::uint32_t, 256> pixels{};
    Bytes order;
    for (std::size_t at = 0; at < picture.indices.size(); ++at) {
        const std::uint8_t index = picture.indices[at];
        if (!opaque.empty() && !opaque[at]) {
            clear_ = clear_.value_or(colours[index]);
        } else if (pixels[index]++ == 0) {
            order.push_back(index);
        }
    }
    for (const std::uint8_t index : order) {
        count(colours[index], pixels[index]);
    }
}

void ColourCensus::add(const Picture& picture) {
    if (picture.is_indexed()) {
        add_indexed(picture);
        return;
    }
    const std::uint8_t* pixel = picture.rgba.data();
    for (int y = 0; y < picture.size.height; ++y) {
        report_progress(y, picture.size.height);
        for (int x = 0; x < picture.size.width; ++x, pixel += 4) {
            const Rgb colour{pixel[0], pixel[1], pixel[2]};
            partial_ |= pixel[3] != 0 && pixel[3] != 255;
            if (pixel[3] >= opaque_alpha) {
                count(colour, 1);
            } else if (!clear_) {
                clear_ = colour;
            }
        }
    }
}

} // namespace plonk
