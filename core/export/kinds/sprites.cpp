// export sprites: the structures that sprite DMA reads.
#include "base/limits.hpp"
#include "export/cutout.hpp"
#include "export/exported_tiles.hpp"
#include "export/planes.hpp"

namespace plonk {
namespace {

/// The top left corner of the usual display, in the beam's own counts, which have nine bits.
constexpr Point display_origin{0x80, 0x2C};
constexpr int last_beam_count = 511;
constexpr int attach_bit = 0x80;

class SpriteWriter {
public:
    explicit SpriteWriter(const Options& options)
        : options_(options), width_(std::stoi(options.text("width"))), attached_(options.flag("attached")),
          control_(options.text("control")) {}

    /// A frame wider than a sprite becomes several, side by side.
    void add_frame(Cutout frame, const std::string& name) {
        take_sprite_colours(frame, name);
        for (int x = 0; x < frame.size.width; x += width_) {
            const Cutout column = cropped(frame, {x, 0, width_, frame.size.height});
            add_sprite(column, x, false);
            if (attached_) {
                add_sprite(column, x, true);
            }
        }
        frame_size_ = frame.size;
        ++frames_;
    }

    ExportData finish() && {
        const auto count = static_cast<std::int64_t>(starts_.size());
        ExportData data;
        data.define("width", width_);
        data.define("height", frame_size_.height);
        data.define("count", count);
        data.define("frames", frames_);
        data.define("per frame", ceil_div(frame_size_.width, width_) * (attached_ ? 2 : 1));
        data.define("sprite size", count == 0 ? 0 : std::ssize(sprites_) / count);
        if (options_.flag("table")) {
            // Wide sprites must lie at multiples of their fetch.
            const int fetch = width_ / 8;
            const std::int64_t table_size = (count * 2 + fetch - 1) / fetch * fetch;
            for (const std::size_t start : starts_) {
                data.add_number(table_size + static_cast<std::int64_t>(start), Width::word,
                                "a sprite's offset in the table");
            }
            data.align(fetch);
            data.mark("sprites offset");
        }
        data.add_picture(std::move(sprites_));
        return data;
    }

private:
    void take_sprite_colours(Cutout& frame, const std::string& name) const {
        const int first = options_.integer("first-colour");
        const int count = attached_ ? 16 : 4;
        for (std::size_t at = 0; at < frame.pixels.size(); ++at) {
            const int colour = frame.mask[at] ? frame.pixels[at] - first : 0;
            if (colour < 0 || colour >= count) {
                fail("{} has colour {}, but {} sprite shows colours {} to {}; {}give --first-colour for art that is "
                     "painted higher up",
                     name, frame.pixels[at], attached_ ? "an attached" : "a", first, first + count - 1,
                     attached_ ? "" : "use --attached for 16 colours, or ");
            }
            frame.pixels[at] = static_cast<std::uint8_t>(colour);
        }
    }

    /// POS and CTL.
    std::array<int, 2> control_words(int x, int height) const {
        if (control_ == "zero") {
            return {};
        }
        const Point at = options_.point("at");
        const std::int64_t left = std::int64_t{at.x} + x + display_origin.x;
        const std::int64_t top = std::int64_t{at.y} + display_origin.y;
        const std::int64_t end = top + height;
        if (left < 0 || top < 0 || left > last_beam_count || end > last_beam_count) {
            fail("a sprite {} high at {},{} is beyond what its control words can say; change --at, or use --control "
                 "zero",
                 height, left - display_origin.x, at.y);
        }
        return {static_cast<int>((top & 255) << 8 | left >> 1),
                static_cast<int>((end & 255) << 8 | top >> 8 << 2 | end >> 8 << 1 | (left & 1))};
    }

    /// Each word is padded to the width of a fetch.
    void add_control(std::array<int, 2> words) {
        for (const int word : words) {
            put_u16(sprites_, word);
            sprites_.resize(sprites_.size() + width_ / 8 - 2);
        }
    }

    void add_sprite(Cutout column, int x, bool is_upper_half) {
        starts_.push_back(sprites_.size());
        for (std::uint8_t& colour : column.pixels) {
            colour = is_upper_half ? colour >> 2 : colour & 3;
        }
        if (control_ != "none") {
            const auto [pos, ctl] = control_words(x, column.size.height);
            add_control({pos, ctl | (is_upper_half ? attach_bit : 0)});
        }
        put_bytes(sprites_, picture_bytes({.depth = 2, .layout = Layout::interleaved}, column.size, column.pixels, {}));
        if (control_ != "none") {
            add_control({});
        }
        check_file_size(sprites_.size());
    }

    const Options& options_;
    int width_;
    bool attached_;
    std::string control_;
    Bytes sprites_;
    std::vector<std::size_t> starts_;
    Size frame_size_;
    int frames_ = 0;
};

OptionList sprites_options() {
    return OptionList{choice_option("width", {"16", "32", "64"}, "16", "Of each sprite; 32 and 64 need AGA"),
                      flag_option("attached", "16 colours: planes 0-1, then an attached sprite of planes 2-3"),
                      labelled("Control words",
                               choice_option(
                                   "control", {"position", "zero", "none"}, "position",
                                   "Control words for the place given, left at zero, or left out with the end marker")),
                      {.name = "at",
                       .type = OptionType::point,
                       .fallback = "0,0",
                       .help = "The place on the screen that the control words give",
                       .label = "Position"},
                      integer_option("first-colour", 0, 0, max_colours - 1,
                                     "The colour that counts as the sprite's colour 0: 16 for art in 17-19"),
                      labelled("Offset table",
                               flag_option("table", "Start with a word for each sprite: its offset in the file")),
                      picture_file_option()} +
           exported_tiles_options();
}

ExportData make_tile_sprites(const ExportRequest& request, Warnings&) {
    const ExportedTiles tiles(request);
    SpriteWriter writer(request.options);
    for (int index = 0; index < tiles.count(); ++index) {
        writer.add_frame(cutout_of(tiles.tileset(), *tiles.tile(index)), text("tile {}", tiles.number(index)));
    }
    ExportData data = std::move(writer).finish();
    tiles.define_names(data);
    return data;
}

ExportData make_picture_sprites(const Picture& picture, const Options& options, Warnings&) {
    check_no_range(options);
    SpriteWriter writer(options);
    writer.add_frame(cutout_of(picture), "the picture");
    return std::move(writer).finish();
}

} // namespace

ExportKind sprites_export() {
    return {"sprites", "Hardware sprites, from tiles or a picture", sprites_options, make_tile_sprites,
            make_picture_sprites};
}

} // namespace plonk
