// Numbered items in groups that can be joined.
#pragma once

#include <numeric>
#include <vector>

namespace plonk {

class DisjointSets {
public:
    explicit DisjointSets(int count) : parents_(count) { std::iota(parents_.begin(), parents_.end(), 0); }

    /// The item that stands for this one's group.
    int find(int item) {
        while (parents_[item] != item) {
            item = parents_[item] = parents_[parents_[item]];
        }
        return item;
    }

    /// The first one's stand-in stands for both.
    void join(int first, int second) {
        const int root = find(first);
        parents_[find(second)] = root;
    }

private:
    std::vector<int> parents_;
};

} // namespace plonk
