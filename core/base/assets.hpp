// Files from assets/ that are compiled into the programs.
#pragma once

#include "base/bytes.hpp"

#include <span>
#include <string_view>

namespace plonk {

struct Asset {
    std::string_view name; ///< The path under assets/: "kits/amiga.json".
    ByteView bytes;
};

std::span<const Asset> core_assets();
/// Only the editor links this.
std::span<const Asset> editor_assets();

/// Null if there is none of that name.
inline const Asset* find_asset(std::span<const Asset> assets, std::string_view name) {
    for (const Asset& asset : assets) {
        if (asset.name == name) {
            return &asset;
        }
    }
    return nullptr;
}

} // namespace plonk
