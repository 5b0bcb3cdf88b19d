#include "picture/reduce.hpp"

#include "base/progress.hpp"
#include "picture/nearest_colour.hpp"

#include <algorithm>
#include <cmath>

namespace plonk {
namespace {

/// Weighted sums of colours, from which their mean and spread follow.
struct Cluster {
    double weight = 0;
    std::array<double, 3> sums{};
    double squares = 0;

    /// With a brightness of a half, `colour` counts as a dimmed sighting of the cluster's colour.
    void add(Rgb colour, double pixels, double brightness = 1) {
        weight += pixels * brightness * brightness;
        sums[0] += pixels * brightness * colour.red;
        sums[1] += pixels * brightness * colour.green;
        sums[2] += pixels * brightness * colour.blue;
        squares += pixels * colour_distance(colour, {});
    }

    Cluster without(const Cluster& part) const {
        return {weight - part.weight,
                {sums[0] - part.sums[0], sums[1] - part.sums[1], sums[2] - part.sums[2]},
                squares - part.squares};
    }

    double error() const {
        double explained = 0;
        for (int axis = 0; axis < 3; ++axis) {
            explained += colour_weights[axis] * sums[axis] * sums[axis];
        }
        return squares - explained / weight;
    }

    Rgb mean(Target target) const {
        const int step = target == Target::aga ? 1 : 17;
        const auto part = [&](int axis) {
            return static_cast<std::uint8_t>(std::min(std::lround(sums[axis] / weight / step) * step, 255L));
        };
        return {part(0), part(1), part(2)};
    }
};

Cluster cluster_of(std::span<const ColourCount> colours) {
    Cluster cluster;
    for (const ColourCount& item : colours) {
        cluster.add(item.colour, item.pixels);
    }
    return cluster;
}

/// Joins colours that the target cannot tell apart, or that are so many and so close that it makes no difference.
std::vector<ColourCount> coarsened(std::span<const ColourCount> colours, Target target) {
    constexpr std::size_t bins = 1 << 15;
    if (target == Target::aga && colours.size() <= bins) {
        return {colours.begin(), colours.end()};
    }
    std::vector<Cluster> clusters(bins);
    const auto level = [&](int part) { return target == Target::aga ? part >> 3 : (part + 8) / 17; };
    for (const auto& [colour, pixels] : colours) {
        clusters[level(colour.red) << 10 | level(colour.green) << 5 | level(colour.blue)].add(colour, pixels);
    }
    std::vector<ColourCount> result;
    for (const Cluster& cluster : clusters) {
        if (cluster.weight > 0) {
            result.push_back({cluster.mean(Target::aga), static_cast<std::uint32_t>(cluster.weight)});
        }
    }
    return result;
}

/// Some of the colours, in an order such that cutting them at `cut` lessens their error the most, by `gain`.
struct Box {
    std::span<ColourCount> colours;
    std::size_t cut = 0;
    double gain = 0;
};

Box box_of(std::span<ColourCount> colours) {
    const Cluster all = cluster_of(colours);
    const auto sort_by = [&](std::uint8_t Rgb::* axis) {
        std::ranges::stable_sort(colours, {}, [=](const ColourCount& item) { return item.colour.*axis; });
    };
    Box box{colours};
    std::uint8_t Rgb::* best_axis = &Rgb::red;
    for (const auto axis : {&Rgb::red, &Rgb::green, &Rgb::blue}) {
        sort_by(axis);
        Cluster lower;
        for (std::size_t cut = 1; cut < colours.size(); ++cut) {
            lower.add(colours[cut - 1].colour, colours[cut - 1].pixels);
            const double gain = all.error() - lower.error() - all.without(lower).error();
            if (gain > box.gain && colours[cut - 1].colour.*axis != colours[cut].colour.*axis) {
                box = {colours, cut, gain};
                best_axis = axis;
            }
        }
    }
    sort_by(best_axis);
    return box;
}

std::vector<Rgb> split_into_boxes(std::span<ColourCount> colours, int count, Target target) {
    std::vector<Box> boxes{box_of(colours)};
    while (std::ssize(boxes) < count && std::ranges::max(boxes, {}, &Box::gain).gain > 0) {
        Box& best = *std::ranges::max_element(boxes, {}, &Box::gain);
        const Box upper = box_of(best.colours.subspan(best.cut));
        best = box_of(best.colours.first(best.cut));
        boxes.push_back(upper);
    }
    std::vector<Rgb> means;
    for (const Box& box : boxes) {
        means.push_back(cluster_of(box.colours).mean(target));
    }
    return means;
}

/// One round of k-means: each colour moves to the middle of what it stands for.
std::vector<Rgb> recentred(std::vector<Rgb> chosen, std::span<const ColourCount> colours, Target target) {
    std::vector<Rgb> shown = chosen;
    for (std::size_t index = 0; index < chosen.size() && target == Target::ehb; ++index) {
        shown.push_back(shown_colours({.colours = {chosen[index]}}, target)[half_brite_base]);
    }
    const NearestColour nearest(shown);
    std::vector<Cluster> clusters(chosen.size());
    for (const auto& [colour, pixels] : colours) {
        const std::size_t place = nearest(colour);
        clusters[place % chosen.size()].add(colour, pixels, place < chosen.size() ? 1 : 0.5);
    }
    for (std::size_t index = 0; index < chosen.size(); ++index) {
        chosen[index] = clusters[index].weight > 0 ? clusters[index].mean(target) : chosen[index];
    }
    return chosen;
}

} // namespace

std::vector<Rgb> reduced_colours(std::span<const ColourCount> colours, int count, Target target) {
    std::vector<ColourCount> coarse = coarsened(colours, target);
    std::vector<Rgb> chosen = split_into_boxes(coarse, count, target);
    constexpr int most_rounds = 8;
    std::vector<Rgb> before;
    for (int round = 0; round < most_rounds && chosen != before; ++round) {
        report_progress(round, most_rounds);
        before = chosen;
        chosen = recentred(before, coarse, target);
    }
    std::ranges::sort(chosen, {}, [](Rgb colour) {
        return std::pair(colour.red * 3 + colour.green * 6 + colour.blue, to_rgb8(colour));
    });
    chosen.erase(std::unique(chosen.begin(), chosen.end()), chosen.end());
    return chosen;
}

} // namespace plonk
