#include "base/parallel.hpp"

#include <algorithm>
#include <cstdint>
#include <future>
#include <thread>
#include <vector>

namespace plonk {

void parallel_for(int count, std::size_t bytes_each, const std::function<void(int first, int end)>& work) {
    // Starting a thread costs about as much as touching this much memory.
    constexpr std::size_t bytes_worth_a_thread = 1 << 19;
    const auto items = static_cast<std::size_t>(count);
    const std::size_t worthwhile = std::min(items, items * bytes_each / bytes_worth_a_thread);
    const std::size_t slices =
        worthwhile < 2 ? 1 : std::clamp<std::size_t>(std::thread::hardware_concurrency(), 1, worthwhile);
    const auto edge = [&](std::size_t slice) { return static_cast<int>(items * slice / slices); };

    std::vector<std::future<void>> others;
    for (std::size_t slice = 1; slice < slices; ++slice) {
        others.push_back(std::async(std::launch::async, work, edge(slice), edge(slice + 1)));
    }
    work(0, edge(1));
    for (std::future<void>& other : others) {
        other.get();
    }
}

} // namespace plonk
