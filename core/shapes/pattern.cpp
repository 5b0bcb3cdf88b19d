#include "shapes/pattern.hpp"

#include <array>

namespace plonk {
namespace {

template <class Test>
Region thinned(const Region& region, Test test) {
    std::vector<Span> spans;
    for (const Span& span : region.spans()) {
        for (Point at = span.start(); at.x < span.right; at.x += row_bits) {
            const int count = std::min(row_bits, span.right - at.x);
            append_spans(spans, at, bits_where(count, [&](int x) { return test(Point{at.x + x, at.y}); }));
        }
    }
    return Region(std::move(spans));
}

} // namespace

std::span<const NamedPattern> built_in_patterns() {
    static constexpr std::array<NamedPattern, 16> patterns{{
        {"Solid", {}},
        {"Three quarters", {0x77DD77DD77DD77DD}},
        {"Chequer", {0xAA55AA55AA55AA55}},
        {"Quarter", {0x8822882288228822}},
        {"Dots", {0xAA00AA00AA00AA00}},
        {"Sparse dots", {0x8800220088002200}},
        {"Large chequer", {0xCCCC3333CCCC3333}},
        {"Blocks", {0xEEEEEE00EEEEEE00}},
        {"Rows", {0xFF00FF00FF00FF00}},
        {"Columns", {0xAAAAAAAAAAAAAAAA}},
        {"Rising", {0x1122448811224488}},
        {"Falling", {0x8844221188442211}},
        {"Grid", {0xFF888888FF888888}},
        {"Large grid", {0xFF80808080808080}},
        {"Bricks", {0xFF808080FF080808}},
        {"Diamonds", {0x8041221408142241}},
    }};
    return patterns;
}

Region through_pattern(const Region& region, Pattern pattern) {
    return pattern == Pattern{} ? region : thinned(region, [&](Point at) { return pattern.at(at); });
}

Region scattered(const Region& region, int percent, std::uint64_t seed) {
    return percent <= 0 ? Region{} : thinned(region, [&](Point at) { return random_at(seed, at).percent(percent); });
}

} // namespace plonk
