// A cheapest-path search over positions. What makes ZX0 hard is that a dearer match can win later, because its offset
// is repeated cheaply after a few literals. Here such a *chain* (a match, then literals and repeats by turns) is known
// by its start and its offset alone, since the data decide the rest: it copies wherever the bytes at that distance
// agree. A chain sleeps through its literals and wakes where they agree again, so the work follows the matches, not the
// window.
#include "export/pack/zx0_parse.hpp"

#include "base/error.hpp"

#include <algorithm>
#include <bit>
#include <cstring>
#include <deque>
#include <utility>

namespace plonk {
namespace {

constexpr int farthest = 32640;
constexpr int unreached = 1 << 30;
constexpr int word_size = 8;

/// Earlier places are looked up by the bytes that end there: first the nearest of those that share two, then further
/// ones that share more.
struct SearchLevel {
    int context = 0;
    int depth = 0;
};
constexpr std::array<SearchLevel, 4> search_levels{{{2, 128}, {3, 96}, {5, 64}, {8, 64}}};

/// While a match this long goes on, nothing better is looked for.
constexpr int long_enough = 128;

/// A chain is dropped when it is this many bits behind the best, and a repeat when it is that much dearer than a match.
constexpr int match_margin = 32;
constexpr int repeat_margin = 8;

/// The literals that a chain waits through: after its match, after a repeat, and when it is the cheapest.
constexpr int match_sleep = 16;
constexpr int repeat_sleep = 64;
constexpr int longest_sleep = 256;

/// Of a longer repeat, only the whole is tried.
constexpr int repeat_lengths = 256;

constexpr int gamma_bits(int number) {
    return 2 * static_cast<int>(std::bit_width(static_cast<unsigned>(number))) - 1;
}

constexpr int offset_bits(int offset) {
    return 8 + gamma_bits((offset + 127) / 128);
}

constexpr int literal_bits(int count) {
    return 1 + gamma_bits(count) + 8 * count;
}

/// The first byte is the lowest, on any machine.
std::uint64_t load_word(const std::uint8_t* from) {
    std::array<std::uint8_t, word_size> bytes{};
    std::memcpy(bytes.data(), from, word_size);
    if constexpr (std::endian::native == std::endian::big) {
        std::ranges::reverse(bytes);
    }
    return std::bit_cast<std::uint64_t>(bytes);
}

class Zx0Parser {
public:
    Zx0Parser(ByteView bytes, int first, int most_literals)
        : padded_(bytes.size() + 2 * word_size), data_(&padded_[word_size]), first_(first),
          size_(static_cast<int>(bytes.size())), most_literals_(most_literals), best_(size_ + 1, unreached),
          literals_from_(size_ + 1), copies_(size_ + 1), first_waking_(size_ + 1), offsets_(farthest + 1) {
        std::ranges::copy(bytes, padded_.begin() + word_size);
        for (std::size_t level = 0; level < search_levels.size(); ++level) {
            link_places(search_levels[level].context, nearer_[level]);
        }
    }

    void search() {
        best_[first_] = copies_[first_].bits = 0;
        literal_starts_.push_back(first_);
        if (first_ == 0) {
            sleep({.bits = 0, .start = 0, .offset = 1}, 0, longest_sleep);
        }
        for (int at = first_ + 1; at <= size_; ++at) {
            arrive_by_literals(at);
            arrive_by_matches(at);
            settle(at);
            wake_chains(at);
        }
    }

    std::vector<Zx0Copy> copies(std::size_t origin) const {
        std::vector<Zx0Copy> copies;
        for (int at = size_; at > first_;) {
            const int end = copies_[at].bits == best_[at] ? at : literals_from_[at];
            if (end == first_) {
                break;
            }
            const Chain& chain = copies_[end];
            const auto agrees = [&](int place) {
                return place >= chain.offset && data_[place] == data_[place - chain.offset];
            };
            for (int from = end, to = end; from > chain.start; to = from) {
                const bool is_copy = agrees(to - 1);
                while (from > chain.start && agrees(from - 1) == is_copy) {
                    --from;
                }
                if (is_copy) {
                    copies.push_back({origin + from, to - from, chain.offset});
                }
            }
            at = chain.start;
        }
        std::ranges::reverse(copies);
        return copies;
    }

private:
    struct Chain {
        int bits = unreached;
        int start = 0;
        int offset = 0;
    };

    struct OffsetState {
        int run_start = 0; ///< The bytes are known to agree from here to `run_end`.
        int run_end = -1;
        int wakes_at = -1;
        int next_waking = 0; ///< Another offset that wakes there, or 0.
        int bits = 0;        ///< Of the sleeping chain, with its literals.
        int start = 0;
    };

    struct Entry {
        int bits = unreached;
        int length = 0;
    };

    /// For each place, the distance to the last one whose `context` bytes before it hash alike; 0 for none.
    void link_places(int context, std::vector<std::uint16_t>& nearer) const {
        nearer.resize(size_ + 1);
        std::vector<int> latest(1 << 16, -farthest);
        for (int at = context; at <= size_; ++at) {
            const std::uint64_t key = load_word(data_ + at - word_size) >> (64 - 8 * context);
            int& last = latest[context == 2 ? key : key * 0x9E3779B97F4A7C15U >> 48];
            nearer[at] = static_cast<std::uint16_t>(at - last <= farthest ? at - last : 0);
            last = at;
        }
    }

    /// Literals may start where a copy ends. The list holds those starts that no later one beats.
    void arrive_by_literals(int at) {
        if (at - literal_starts_.front() > most_literals_) {
            literal_starts_.pop_front();
        }
        if (literal_starts_.empty()) {
            fail("the data has over {} bytes on end with nothing to copy, which ZX0's 68000 depackers cannot take; "
                 "choose another packer",
                 most_literals_);
        }
        for (const int from : literal_starts_) {
            if (copies_[from].bits + 8 * (at - from) >= best_[at]) {
                break;
            }
            if (const int bits = copies_[from].bits + literal_bits(at - from); bits < best_[at]) {
                best_[at] = bits;
                literals_from_[at] = from;
            }
        }
    }

    void settle(int at) {
        const int bits = copies_[at].bits;
        if (bits == unreached) {
            return;
        }
        best_[at] = std::min(best_[at], bits);
        while (!literal_starts_.empty() &&
               copies_[literal_starts_.back()].bits + 8 * (at - literal_starts_.back()) >= bits) {
            literal_starts_.pop_back();
        }
        literal_starts_.push_back(at);
        if (at < size_ && data_[at] != data_[at - copies_[at].offset]) {
            sleep(copies_[at], at, longest_sleep);
        }
    }

    /// How many bytes before `at` agree with those `offset` earlier.
    int run_before(int at, int offset) {
        const int most = at - offset;
        const std::uint64_t differing = load_word(data_ + at - word_size) ^ load_word(data_ + most - word_size);
        if (differing != 0 || most <= word_size) {
            return std::min(std::countl_zero(differing) / 8, most);
        }
        OffsetState& known = offsets_[offset];
        int start = at - word_size;
        while (start > offset && start > known.run_end) {
            const int same =
                std::countl_zero(load_word(data_ + start - word_size) ^ load_word(data_ + start - offset - word_size)) /
                8;
            start -= same;
            if (same < word_size) {
                break;
            }
        }
        known.run_start = std::max(start <= known.run_end ? known.run_start : start, offset);
        known.run_end = at;
        return at - known.run_start;
    }

    int run_after(int at, int offset) const {
        const int most = std::min(size_ - at, zx0_longest_block);
        int length = 0;
        for (int same = word_size; same == word_size && length < most; length += same) {
            same = std::countr_zero(load_word(data_ + at + length) ^ load_word(data_ + at + length - offset)) / 8;
        }
        return std::min(length, most);
    }

    Entry entry_of(int at, int length) const { return {best_[at - length] + gamma_bits(length - 1), length}; }

    /// The cheapest way to end at `at` in a match of at most `run` bytes, without its offset. Longer prefixes cost
    /// more, so of the long lengths only the last of each size of number is worth trying.
    Entry best_entry(int at, int run) const {
        Entry entry = short_entries_[std::min<std::size_t>(run, short_entries_.size() - 1)];
        for (int length = 2 * static_cast<int>(short_entries_.size() - 1); length / 2 < run; length *= 2) {
            const Entry longer = entry_of(at, std::min(length, run));
            entry = longer.bits <= entry.bits ? longer : entry;
        }
        return entry;
    }

    void arrive_by_matches(int at) {
        const int most = std::min(at - first_, zx0_longest_block);
        for (int length = 2; length < std::ssize(short_entries_); ++length) {
            const Entry entry = length <= most ? entry_of(at, length) : Entry{};
            short_entries_[length] = entry.bits <= short_entries_[length - 1].bits ? entry : short_entries_[length - 1];
        }
        const std::array carried{copies_[at - 1].offset, longest_offset_};
        longest_run_ = longest_offset_ = 0;
        for (const int offset : carried) {
            if (offset != 0) {
                try_match(at, offset, most);
            }
        }
        if (longest_run_ >= long_enough && at < size_ && data_[at] == data_[at - longest_offset_]) {
            return;
        }
        int searched = 0;
        for (std::size_t level = 0; level < search_levels.size(); ++level) {
            const std::uint16_t* nearer = nearer_[level].data();
            int offset = 0;
            for (int left = search_levels[level].depth; left > 0;) {
                const int step = nearer[at - offset];
                if (step == 0 || (offset += step) > farthest) {
                    return;
                }
                if (offset > searched) {
                    try_match(at, offset, most);
                    --left;
                }
            }
            searched = offset;
        }
    }

    void try_match(int at, int offset, int most) {
        const int run = run_before(at, offset);
        if (run < 2 || most < 2) {
            return;
        }
        if (run > longest_run_) {
            longest_run_ = run;
            longest_offset_ = offset;
        }
        const Entry entry = best_entry(at, std::min(run, most));
        const Chain chain{entry.bits + offset_bits(offset), at - entry.length, offset};
        if (chain.bits < copies_[at].bits) {
            copies_[at] = chain;
        }
        if (chain.bits <= std::min(best_[at], copies_[at].bits) + match_margin && data_[at] != data_[at - offset]) {
            sleep(chain, at, match_sleep);
        }
    }

    /// Takes literals from `at`, whose byte disagrees, until the bytes agree again, if that is soon enough.
    void sleep(const Chain& chain, int at, int longest) {
        constexpr std::uint64_t ones = 0x0101010101010101U;
        int wakes_at = at + 1;
        for (int unlike = word_size; unlike == word_size; wakes_at += unlike) {
            if (wakes_at >= size_ || wakes_at - at > longest) {
                return;
            }
            const std::uint64_t differing = load_word(data_ + wakes_at) ^ load_word(data_ + wakes_at - chain.offset);
            unlike = std::countr_zero((differing - ones) & ~differing & ones << 7) / 8;
        }
        const int bits = chain.bits + literal_bits(wakes_at - at);
        OffsetState& state = offsets_[chain.offset];
        if (wakes_at >= size_ || (state.wakes_at == wakes_at && state.bits <= bits)) {
            return;
        }
        if (state.wakes_at != wakes_at) {
            state.wakes_at = wakes_at;
            state.next_waking = std::exchange(first_waking_[wakes_at], static_cast<std::uint16_t>(chain.offset));
        }
        state.bits = bits;
        state.start = chain.start;
    }

    void wake_chains(int at) {
        for (int offset = first_waking_[at], next = 0; offset != 0; offset = next) {
            const OffsetState state = offsets_[offset];
            next = state.next_waking;
            if (state.bits > best_[at] + offset_bits(offset) + repeat_margin) {
                continue;
            }
            const int run = run_after(at, offset);
            Chain chain{.start = state.start, .offset = offset};
            for (int length = 1; length <= run;
                 length = length < repeat_lengths ? length + 1 : std::max(length + 1, run)) {
                chain.bits = state.bits + 1 + gamma_bits(length);
                if (chain.bits < copies_[at + length].bits) {
                    copies_[at + length] = chain;
                }
            }
            if (run < zx0_longest_block) {
                sleep(chain, at + run, repeat_sleep);
            }
        }
    }

    Bytes padded_; ///< With room to read a word at either end.
    const std::uint8_t* data_;
    int first_;
    int size_;
    int most_literals_;
    std::array<std::vector<std::uint16_t>, search_levels.size()> nearer_;
    std::vector<int> best_;          ///< The fewest bits that reach each place.
    std::vector<int> literals_from_; ///< Where the literals start, if they are the best way there.
    std::vector<Chain> copies_;      ///< The cheapest chain whose last copy ends at each place.
    std::vector<std::uint16_t> first_waking_;
    std::vector<OffsetState> offsets_;
    std::deque<int> literal_starts_;
    std::array<Entry, 17> short_entries_;
    int longest_run_ = 0;
    int longest_offset_ = 0;
};

} // namespace

std::vector<Zx0Copy> parse_zx0(ByteView bytes, std::size_t start, int most_literals) {
    const std::size_t origin = start - std::min<std::size_t>(start, farthest);
    Zx0Parser parser(bytes.subspan(origin), static_cast<int>(start - origin), most_literals);
    parser.search();
    return parser.copies(origin);
}

} // namespace plonk
