#include "generate/noise.hpp"

#include "shapes/pattern.hpp"
#include "shapes/shapes.hpp"

#include <array>

namespace plonk {
namespace {

constexpr int blend_bits = 10;

/// How far to blend from one lattice point to the next, for each of 1024 steps between them: 3t² - 2t³.
constexpr auto eased = [] {
    constexpr std::int64_t whole = 1 << blend_bits;
    std::array<int, whole> table{};
    for (std::int64_t step = 0; step < whole; ++step) {
        table[step] = static_cast<int>(step * step * (3 * whole - 2 * step) / (whole * whole));
    }
    return table;
}();

int blended(int from, int to, int amount) {
    return from + ((to - from) * amount >> blend_bits);
}

void add_octave(std::uint64_t seed, int spacing, int weight, Point start, std::span<int> values) {
    // Each octave's lattice is shifted, or they would all be flat along the same lines.
    Random random(seed);
    start.x += random.below(spacing);
    start.y += random.below(spacing);
    const int stride = (1 << (blend_bits + 16)) / spacing;
    const int row = floor_div(start.y, spacing);
    const int down = eased[floor_mod(start.y, spacing) * stride >> 16];
    const auto at_column = [&](int column) {
        return blended(random_at(seed, {column, row}).below(Noise::range),
                       random_at(seed, {column, row + 1}).below(Noise::range), down);
    };
    int column = floor_div(start.x, spacing);
    int right = at_column(column);
    for (int x = 0, step = floor_mod(start.x, spacing); x < std::ssize(values); step = 0) {
        const int left = std::exchange(right, at_column(++column));
        for (; step < spacing && x < std::ssize(values); ++step, ++x) {
            values[x] += weight * blended(left, right, eased[step * stride >> 16]);
        }
    }
}

} // namespace

void Noise::read_row(Point start, std::span<int> values) const {
    std::ranges::fill(values, 0);
    int total = 0;
    for (int octave = 0, weight = 256; octave < octaves && feature >> octave > 0; ++octave, weight = weight * 5 / 9) {
        add_octave(seed + octave, feature >> octave, weight, start, values);
        total += weight;
    }
    const int share = (1 << 20) / total;
    for (int& value : values) {
        value = value * share >> 20;
    }
}

Region clumped(const Region& region, int percent, int size, std::uint64_t seed) {
    if (size <= 1 || percent <= 0 || percent >= 100) {
        return scattered(region, percent, seed);
    }
    const Noise noise{seed, size, 2};
    // Some hundreds of rows are enough to learn which value parts the share from the rest.
    std::vector<int> sample;
    const Rect bounds = region.bounds();
    for (int y = bounds.y; y < bounds.bottom(); y += 1 + bounds.height / 256) {
        for (const Span& span : region.rows(y, y + 1)) {
            sample.resize(sample.size() + span.width());
            noise.read_row(span.start(), std::span(sample).last(span.width()));
        }
    }
    if (sample.empty()) {
        return {};
    }
    const auto parting = sample.begin() + std::ssize(sample) * percent / 100;
    std::nth_element(sample.begin(), parting, sample.end());
    return where_noise(region, noise, [level = *parting](Point, int value) { return value < level; });
}

Region roughened(const Region& region, int depth, std::uint64_t seed) {
    const Noise noise{seed, 2 + 2 * depth, 2};
    Region inner = region;
    Region eaten;
    for (int step = 0; step < depth; ++step) {
        const Region ring = frame(inner);
        const int level = Noise::range / 4 + Noise::range / 2 * (2 * step + 1) / (2 * depth);
        eaten = eaten | where_noise(ring, noise, [&](Point, int value) { return value > level; });
        inner = inner - ring;
    }
    return region - eaten;
}

} // namespace plonk
