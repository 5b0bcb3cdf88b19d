// Both programs' allocator. Taking a large picture's memory from Linux in small pages costs more than converting it.
#include "base/system.hpp"

#include <algorithm>
#include <cstdlib>
#include <new>

void* operator new(std::size_t size) {
    void* block = std::malloc(std::max<std::size_t>(size, 1));
    if (!block) {
        throw std::bad_alloc();
    }
    plonk::prefer_large_pages({static_cast<std::byte*>(block), size});
    return block;
}

void operator delete(void* block) noexcept {
    std::free(block);
}

void operator delete(void* block, std::size_t) noexcept {
    std::free(block);
}
