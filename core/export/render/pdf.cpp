#include "export/render/pdf.hpp"

#include "base/error.hpp"
#include "base/system.hpp"
#include "base/text.hpp"

#include <hpdf.h>

#include <algorithm>

#ifdef PLONK_HARU_FILE
// Loading libharu at the start, with the libraries that it needs, would be a fifth of a short command's time.
#define HARU(function) reinterpret_cast<decltype(&(function))>(shared_function(PLONK_HARU_FILE, #function))
#else
#define HARU(function) function
#endif

namespace plonk {
namespace {

std::string latin1_of(std::string_view words) {
    std::string latin;
    while (!words.empty()) {
        const std::size_t length = std::max<std::size_t>(utf8_length(words), 1);
        const auto first = static_cast<std::uint8_t>(words[0]);
        const bool is_latin = length == 2 && first <= 0xC3;
        latin += first < 0x80 ? words[0] : is_latin ? static_cast<char>(first << 6 | (words[1] & 0x3F)) : '?';
        words.remove_prefix(length);
    }
    return latin;
}

} // namespace

struct Pdf::Handles {
    HPDF_Doc document = HARU(HPDF_New)(nullptr, nullptr);
    HPDF_Font font = nullptr;
    HPDF_Page page = nullptr;
    float page_height = 0;
};

Pdf::Pdf() : handles_(std::make_unique<Handles>()) {
    if (!handles_->document) {
        throw std::bad_alloc();
    }
    HARU(HPDF_SetCompressionMode)(handles_->document, HPDF_COMP_ALL);
    HARU(HPDF_SetInfoAttr)(handles_->document, HPDF_INFO_CREATOR, "Plonk");
    handles_->font = HARU(HPDF_GetFont)(handles_->document, "Helvetica", "WinAnsiEncoding");
}

Pdf::~Pdf() {
    HARU(HPDF_Free)(handles_->document);
}

void Pdf::add_page(float width, float height) {
    handles_->page = HARU(HPDF_AddPage)(handles_->document);
    handles_->page_height = height;
    HARU(HPDF_Page_SetWidth)(handles_->page, width);
    HARU(HPDF_Page_SetHeight)(handles_->page, height);
}

void Pdf::draw_image(ByteView samples, Size size, PdfBox box) {
    const HPDF_ColorSpace space = samples.size() == size.area() ? HPDF_CS_DEVICE_GRAY : HPDF_CS_DEVICE_RGB;
    HPDF_Image image =
        HARU(HPDF_LoadRawImageFromMem)(handles_->document, samples.data(), size.width, size.height, space, 8);
    if (!image) {
        throw std::bad_alloc();
    }
    // libharu leaves raw images uncompressed whatever the document's mode.
    image->filter = HPDF_STREAM_FILTER_FLATE_DECODE;
    HARU(HPDF_Page_DrawImage)(handles_->page, image, box.x, handles_->page_height - box.y - box.height, box.width,
                              box.height);
}

void Pdf::set_pen(Rgb colour, float width) {
    const auto part = [](std::uint8_t level) { return static_cast<float>(level) / 255; };
    HARU(HPDF_Page_SetRGBStroke)(handles_->page, part(colour.red), part(colour.green), part(colour.blue));
    HARU(HPDF_Page_SetLineWidth)(handles_->page, width);
}

void Pdf::draw_frame(PdfBox box) {
    HARU(HPDF_Page_Rectangle)(handles_->page, box.x, handles_->page_height - box.y - box.height, box.width, box.height);
    HARU(HPDF_Page_Stroke)(handles_->page);
}

void Pdf::draw_text(std::string_view words, float x, float y, float size, PdfAlign align) {
    constexpr std::size_t longest_line = 200;
    const std::string latin = latin1_of(words).substr(0, longest_line);
    HARU(HPDF_Page_BeginText)(handles_->page);
    HARU(HPDF_Page_SetFontAndSize)(handles_->page, handles_->font, size);
    const float width = HARU(HPDF_Page_TextWidth)(handles_->page, latin.c_str());
    x -= align == PdfAlign::left ? 0 : align == PdfAlign::centre ? width / 2 : width;
    HARU(HPDF_Page_TextOut)(handles_->page, x, handles_->page_height - y, latin.c_str());
    HARU(HPDF_Page_EndText)(handles_->page);
}

Bytes Pdf::finish() {
    // The library remembers its first error, so one check covers all the drawing.
    if (HARU(HPDF_GetError)(handles_->document) != HPDF_OK || HARU(HPDF_SaveToStream)(handles_->document) != HPDF_OK) {
        fail("the PDF could not be made (libharu error {:#x}); print a smaller area",
             HARU(HPDF_GetError)(handles_->document));
    }
    HPDF_UINT32 size = HARU(HPDF_GetStreamSize)(handles_->document);
    Bytes bytes(size);
    HARU(HPDF_ReadFromStream)(handles_->document, bytes.data(), &size);
    return bytes;
}

} // namespace plonk
