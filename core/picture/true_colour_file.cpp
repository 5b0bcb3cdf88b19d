#include "picture/true_colour_file.hpp"

#include "base/error.hpp"
#include "base/limits.hpp"

#include <stb_image.h>

#include <algorithm>
#include <cstring>
#include <memory>

namespace plonk {
namespace {

bool is_one_of(int value, std::initializer_list<int> allowed) {
    return std::ranges::contains(allowed, value);
}

bool looks_like_bmp(ByteView bytes) {
    return bytes.size() >= 18 && as_text(bytes).starts_with("BM") && is_one_of(bytes[14], {12, 40, 52, 56, 108, 124}) &&
           bytes[15] == 0;
}

/// A TGA has no signature, so every field of its header must make sense.
bool looks_like_tga(ByteView bytes) {
    if (bytes.size() <= 18 || (bytes[12] | bytes[13]) == 0 || (bytes[14] | bytes[15]) == 0 || bytes[17] >= 0x40) {
        return false;
    }
    if (bytes[1] == 1) {
        return is_one_of(bytes[2], {1, 9}) && is_one_of(bytes[7], {15, 16, 24, 32}) && bytes[16] == 8;
    }
    return bytes[1] == 0 && is_one_of(bytes[2], {2, 3, 10, 11}) && (bytes[3] | bytes[4] | bytes[5] | bytes[6]) == 0 &&
           is_one_of(bytes[16], {8, 15, 16, 24, 32});
}

/// stb_image takes what lies past the end of a file as zeros, so this feeds it and notes when it asks for too much.
struct Feed {
    ByteView rest;
    const char* buffer = nullptr; ///< Its own, which it fills first and may fill in part.
    bool ran_out = false;

    static int read(void* self, char* data, int wanted) {
        Feed& feed = *static_cast<Feed*>(self);
        feed.buffer = feed.buffer ? feed.buffer : data;
        const std::size_t count = std::min<std::size_t>(wanted, feed.rest.size());
        feed.ran_out |= data == feed.buffer ? count == 0 : count < static_cast<std::size_t>(wanted);
        std::memcpy(data, feed.rest.data(), count);
        feed.rest = feed.rest.subspan(count);
        return static_cast<int>(count);
    }

    static void skip(void* self, int count) {
        Feed& feed = *static_cast<Feed*>(self);
        feed.rest = feed.rest.subspan(std::min<std::size_t>(count, feed.rest.size()));
    }

    static int at_end(void* self) { return static_cast<Feed*>(self)->rest.empty(); }
};

[[noreturn]] void fail_unreadable() {
    const char* reason = stbi_failure_reason();
    if (reason && reason == std::string_view("outofmem")) {
        throw std::bad_alloc();
    }
    fail("the picture is damaged, or of a kind that Plonk cannot read ({}); save it as PNG or ILBM",
         reason ? reason : "no reason given");
}

} // namespace

bool is_true_colour_file(ByteView bytes) {
    const std::string_view start = as_text(bytes);
    return start.starts_with("GIF87a") || start.starts_with("GIF89a") || start.starts_with("\xFF\xD8\xFF") ||
           looks_like_bmp(bytes) || looks_like_tga(bytes);
}

Picture read_true_colour_file(ByteView bytes) {
    const stbi_io_callbacks callbacks{Feed::read, Feed::skip, Feed::at_end};
    int width = 0;
    int height = 0;
    int parts = 0;
    if (Feed feed{bytes}; !stbi_info_from_callbacks(&callbacks, &feed, &width, &height, &parts)) {
        fail_unreadable();
    }
    // A BMP that is stored from the top down has a negative height.
    const Size size = checked_picture_size(width, std::abs(std::int64_t{height}));
    // A TGA packs at most 128 pixels into two bytes, and a BMP 8 into one.
    const bool too_short = (looks_like_bmp(bytes) || looks_like_tga(bytes)) && size.area() / 64 > bytes.size();
    Feed feed{.rest = bytes, .ran_out = too_short};
    const std::unique_ptr<stbi_uc, void (*)(void*)> pixels(
        too_short ? nullptr : stbi_load_from_callbacks(&callbacks, &feed, &width, &height, &parts, 4), stbi_image_free);
    if (feed.ran_out) {
        fail("the picture is cut short; save or copy the file again");
    }
    if (!pixels || size != Size{width, height}) {
        fail_unreadable();
    }
    return {.size = size, .rgba = Bytes(pixels.get(), pixels.get() + size.area() * 4)};
}

} // namespace plonk
