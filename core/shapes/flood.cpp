#include "shapes/flood.hpp"

namespace plonk {
namespace {

/// The runs of `open` that hold a seed.
RowBits runs_with(RowBits seeds, RowBits open) {
    RowBits up = open;
    RowBits down = open;
    for (int step = 1; step < row_bits; step *= 2) {
        seeds |= (seeds << step & up) | (seeds >> step & down);
        up &= up << step;
        down &= down >> step;
    }
    return seeds;
}

/// Floods 64 places at a time.
class Flooder {
public:
    Flooder(Size size, const RowTest& test, Edges edges)
        : size_(size), test_(test), edges_(edges), rows_(size.height) {}

    Region run(Point start) {
        offer_place(start);
        while (!pending_.empty()) {
            const Seeds seeds = pending_.back();
            pending_.pop_back();
            take(seeds);
        }
        std::vector<Span> spans;
        for (int y = 0; y < size_.height; ++y) {
            for (int column = 0; column < std::ssize(rows_[y]); ++column) {
                append_spans(spans, {column * row_bits, y}, rows_[y][column].taken);
            }
        }
        return Region(std::move(spans));
    }

private:
    struct Word {
        RowBits open = 0; ///< Passed the test, and not yet taken.
        RowBits taken = 0;
        bool tested = false;
    };

    struct Seeds {
        Point start;
        RowBits bits = 0;
    };

    int count_at(Point start) const { return std::min(row_bits, size_.width - start.x); }

    Word& word_at(Point start) {
        rows_[start.y].resize(ceil_div(size_.width, row_bits));
        Word& word = rows_[start.y][start.x / row_bits];
        if (!word.tested) {
            word = {test_(start, count_at(start)) & low_bits(count_at(start)), 0, true};
        }
        return word;
    }

    void offer(Point start, RowBits bits) {
        if (size_.contains(start) && (word_at(start).open & bits) != 0) {
            pending_.push_back({start, bits});
        }
    }

    void offer_place(Point at) {
        at.x = edges_ == Edges::wrap ? floor_mod(at.x, size_.width) : at.x;
        if (size_.contains(at)) {
            offer({at.x - at.x % row_bits, at.y}, RowBits{1} << at.x % row_bits);
        }
    }

    void take(Seeds seeds) {
        Word& word = word_at(seeds.start);
        if ((seeds.bits & word.open) == 0) {
            return;
        }
        const RowBits filled = runs_with(seeds.bits & word.open, word.open);
        word.open &= ~filled;
        word.taken |= filled;
        if ((filled & 1) != 0) {
            offer_place(seeds.start - Point{1, 0});
        }
        if (const int count = count_at(seeds.start); (filled >> (count - 1) & 1) != 0) {
            offer_place(seeds.start + Point{count, 0});
        }
        offer(seeds.start - Point{0, 1}, filled);
        offer(seeds.start + Point{0, 1}, filled);
    }

    Size size_;
    const RowTest& test_;
    Edges edges_;
    std::vector<std::vector<Word>> rows_; ///< Empty until they are reached.
    std::vector<Seeds> pending_;
};

} // namespace

Region flood(Size size, Point start, const RowTest& test, Edges edges) {
    return size.empty() ? Region{} : Flooder(size, test, edges).run(start);
}

Region flood(ByteView pixels, Size size, Point start) {
    return flood(size, start, [&](Point from, int count) {
        return bits_where(count, [&](int x) { return pixels[size.index(from) + x] == pixels[size.index(start)]; });
    });
}

Region part_at(const Region& region, Point start) {
    const Point origin = region.bounds().origin();
    const auto inside = [&](Point from, int) { return region.bits_at(from + origin); };
    return flood(region.bounds().size(), start - origin, inside).moved(origin);
}

Region main_part(const Region& region) {
    return region.empty() ? region : part_at(region, std::ranges::max(region.spans(), {}, &Span::width).start());
}

Region without_holes(const Region& region) {
    const Rect around = region.bounds().grown(1);
    return Region(around) - part_at(Region(around) - region, around.origin());
}

} // namespace plonk
