// Stable ids, by which the parts of a project refer to each other.
#pragma once

#include "base/shared.hpp"

#include <algorithm>
#include <stdexcept>
#include <vector>

namespace plonk {

/// Unique within its own list, from 1. 0 refers to nothing.
using Id = int;

/// -1 if no item has that id.
template <class List>
int index_of_id(const List& items, Id id) {
    int index = 0;
    for (const auto& item : items) {
        if (item.id == id) {
            return index;
        }
        ++index;
    }
    return -1;
}

/// Null if no item has that id.
template <class List>
auto find_id(const List& items, Id id) {
    const int index = index_of_id(items, id);
    return index < 0 ? nullptr : &items[index];
}

template <class List>
Id next_id(const List& items) {
    Id highest = 0;
    for (const auto& item : items) {
        highest = std::max(highest, item.id);
    }
    return highest + 1;
}

/// Appends `item` under a new id, and returns that.
template <class List, class Item>
Id add_with_id(List& items, Item item) {
    const Id id = item.id = next_id(items);
    items.push_back(std::move(item));
    return id;
}

} // namespace plonk
