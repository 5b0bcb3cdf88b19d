// Shares a large loop between the processor's cores.
#pragma once

#include <cstddef>
#include <functional>

namespace plonk {

/// Calls `work(first, end)` on slices that together cover 0 to `count`. `bytes_each` is about how much memory one item
/// touches: small jobs stay on this thread. If slices throw, the error of the earliest is thrown here.
void parallel_for(int count, std::size_t bytes_each, const std::function<void(int first, int end)>& work);

} // namespace plonk
