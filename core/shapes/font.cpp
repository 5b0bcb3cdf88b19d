#include "shapes/font.hpp"

#include "base/error.hpp"
#include "base/text.hpp"

#include <bit>

namespace plonk {
namespace {

// ASCII from the space on. Each character of a glyph is a row of five dots, as a digit in base 32, from the top down.
constexpr std::string_view small_glyphs[] = {
    "00000", "22202", "55000", "57575", "36236", "51245", "25253", "22000", "12221", "42224", "05250", "02720",
    "00024", "00700", "00002", "11244", "75557", "26227", "71747", "71317", "55711", "74717", "74757", "71122",
    "75757", "75717", "02020", "02024", "12421", "07070", "42124", "61202", "25743", "25755", "65656", "34443",
    "65556", "74647", "74644", "34553", "55755", "72227", "11152", "55655", "44447", "hrlhh", "9db99", "25552",
    "65644", "25563", "65655", "34216", "72222", "55557", "55552", "hhlrh", "55255", "55222", "71247", "64446",
    "44211", "31113", "25000", "00007", "42000", "25755", "65656", "34443", "65556", "74647", "74644", "34553",
    "55755", "72227", "11152", "55655", "44447", "hrlhh", "9db99", "25552", "65644", "25563", "65655", "34216",
    "72222", "55557", "55552", "hhlrh", "55255", "55222", "71247", "32623", "22222", "62326", "03600"};
constexpr std::string_view large_glyphs[] = {
    "0",         "4444404", "aaa",       "aavavaa",  "4fke5u4", "pp248jj", "8kk8lid", "444",     "2444442",
    "8444448",   "0level",  "044v44",    "00000448", "000f",    "0000004", "11248gg", "ehjlphe", "4c4444e",
    "eh168gv",   "u11e11u", "iiiv222",   "vgu11he",  "egguhhe", "v124444", "ehhehhe", "ehhf11e", "004004",
    "00400448",  "024842",  "00f0f",     "084248",   "eh16404", "ehnlngf", "ehhvhhh", "uhhuhhu", "fgggggf",
    "uhhhhhu",   "vgguggv", "vgguggg",   "fggjhhf",  "hhhvhhh", "e44444e", "11111he", "hhisihh", "ggggggv",
    "hrllhhh",   "hpljhhh", "ehhhhhe",   "uhhuggg",  "ehhhlid", "uhhuhhh", "fgge11u", "v444444", "hhhhhhe",
    "hhhhaa4",   "hhhllrh", "hha4ahh",   "hha4444",  "v1248gv", "6444446", "gg84211", "c44444c", "4ah",
    "0000000v",  "84",      "0061797",   "88e999e",  "0078887", "1179997", "0069f87", "34f4444", "007999716",
    "88e9999",   "4044444", "20222222c", "889aca9",  "4444442", "00ullll", "00e9999", "0069996", "00e999e88",
    "007999711", "00bc888", "007861e",   "44f4443",  "0099997", "00hhaa4", "00hhlla", "00ha4ah", "009999716",
    "00f168f",   "3448443", "4444444",   "o44244o",  "008l2"};

unsigned dots_of(char digit) {
    return digit <= '9' ? digit - '0' : digit - 'a' + 10;
}

/// Gives the glyph's width.
int add_glyph(std::vector<Span>& spans, std::string_view glyph, Point at, int scale) {
    unsigned columns = 0;
    for (const char row : glyph) {
        columns |= dots_of(row);
    }
    const int leftmost = static_cast<int>(std::bit_width(columns)) - 1;
    const int width = columns == 0 ? 2 : leftmost + 1 - std::countr_zero(columns);
    for (int y = 0; y < std::ssize(glyph) * scale && columns != 0; ++y) {
        for (int x = 0; x < width; ++x) {
            if (dots_of(glyph[y / scale]) >> (leftmost - x) & 1) {
                spans.push_back({at.y + y, at.x + x * scale, at.x + (x + 1) * scale});
            }
        }
    }
    return width * scale;
}

} // namespace

Region lettering(std::string_view words, Typeface font, int scale) {
    std::vector<Span> spans;
    Point at;
    for (std::string_view line : split_lines(words)) {
        for (at.x = 0; !line.empty(); line.remove_prefix(1)) {
            if (line.front() < ' ' || line.front() > '~') {
                fail("the built-in fonts have no \"{}\"; they have only ASCII", line.substr(0, utf8_length(line)));
            }
            const std::string_view glyph = (font == Typeface::small ? small_glyphs : large_glyphs)[line.front() - ' '];
            at.x += add_glyph(spans, glyph, at, scale) + scale;
        }
        at.y += (font == Typeface::small ? 6 : 10) * scale;
    }
    return Region(std::move(spans));
}

} // namespace plonk
