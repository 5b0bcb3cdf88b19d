// The little of PDF that printing needs, over libharu. Lengths are in points, from the top left of the page.
#pragma once

#include "base/bytes.hpp"
#include "model/palette.hpp"

#include <memory>
#include <string_view>

namespace plonk {

struct PdfBox {
    float x = 0;
    float y = 0;
    float width = 0;
    float height = 0;
};

enum class PdfAlign { left, centre, right };

class Pdf {
public:
    Pdf();
    Pdf(const Pdf&) = delete;
    Pdf& operator=(const Pdf&) = delete;
    ~Pdf();

    void add_page(float width, float height);
    /// `samples` has one byte a pixel for grey, or three for colour.
    void draw_image(ByteView samples, Size size, PdfBox box);
    void set_pen(Rgb colour, float width);
    /// A box with no width or height is a line.
    void draw_frame(PdfBox box);
    /// `y` is the baseline. The built-in fonts have only Latin-1, so other characters print as question marks.
    void draw_text(std::string_view words, float x, float y, float size, PdfAlign align);

    Bytes finish();

private:
    struct Handles;
    std::unique_ptr<Handles> handles_;
};

} // namespace plonk
