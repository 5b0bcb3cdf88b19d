// A map as something to look at: a picture, or pages to print. The list of kinds is in render.cpp.
#pragma once

#include "base/error.hpp"
#include "base/files.hpp"
#include "base/options.hpp"
#include "model/project.hpp"

#include <span>

namespace plonk {

struct RenderRequest {
    const Project& project;
    const Map& map;  ///< With only the chosen layer visible, if one was chosen.
    Rect area;       ///< In cells; within the map.
    Options options; ///< The kind's own.
};

struct RenderKind {
    std::string name; ///< Also its extension.
    std::string description;
    OptionList options;
    Bytes (*render)(const RenderRequest& request) = nullptr;
    std::vector<std::string> other_extensions;
};

std::span<const RenderKind> render_kinds();

/// `to`, `map`, `layer`, `area`, and the options of every kind.
OptionList render_options();

/// The bytes of the kind that `to` names, or else the one that goes with the file's name. `options` may hold others
/// besides `render_options`; they are ignored.
Bytes render_file(const Project& project, const Path& name, const Options& options);

} // namespace plonk
