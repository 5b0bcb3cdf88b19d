#include "base/options.hpp"
#include "base/text.hpp"
#include "model/palette.hpp"
#include "support/test.hpp"

namespace plonk::test {

TEST_CASE("numbers are read in decimal and in both kinds of hex", "[options]") {
    for (const char* typed : {"255", "0xFF", "$ff", " +255 ", "0255"}) {
        CHECK(parse_integer(typed) == 255);
    }
    CHECK(parse_integer("-$10") == -16);
    for (const char* typed : {"", "$", "12a", "--1", "$-1", "1.5", "99999999999999999999"}) {
        CHECK_FALSE(parse_integer(typed));
    }
    CHECK(parse_size("0x10x$20") == Size{16, 32});
    CHECK(parse_rect("1,2,3x4") == Rect{1, 2, 3, 4});
    CHECK(parse_range("$10-$1F") == Range{16, 31});
    CHECK_FALSE(parse_range("9-3"));
}

TEST_CASE("lines end in any way", "[options]") {
    CHECK(split_lines("\xEF\xBB\xBFone\r\ntwo\rthree\n\nfive") ==
          std::vector<std::string_view>{"one", "two", "three", "", "five"});
}

TEST_CASE("options take their defaults, and refuse what does not suit them", "[options]") {
    const OptionList list{integer_option("base", 0, 0, 255, ""), choice_option<Target>("target", Target::ocs, ""),
                          size_option("tile", Size{16, 16}, 1, 256, ""), repeatable(text_option("bit", ""))};
    const Options chosen(list, {{"bit", Array{"a=1", "b=2"}}, {"target", "AGA"}, {"base", "$10"}});
    CHECK(chosen.integer("base") == 16);
    CHECK(chosen.choice<Target>("target") == Target::aga);
    CHECK(chosen.size("tile") == Size{16, 16});
    CHECK(chosen.texts("bit") == std::vector<std::string>{"a=1", "b=2"});
    CHECK_REFUSED(Options(list, {{"base", 256}}), "base is 256, but must be from 0 to 255");
    CHECK_REFUSED(Options(list, {{"target", "st"}}), "ocs, ehb or aga");
    CHECK_REFUSED(Options(list, {{"tile", "300x8"}}), "from 1 to 256");
    CHECK_REFUSED(Options(list, {{"tiles", "8x8"}}), "no option named \"tiles\"");
}

} // namespace plonk::test
