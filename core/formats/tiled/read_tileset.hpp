// Makes a Plonk tileset of one or more Tiled tilesets.
#pragma once

#include "base/options.hpp"
#include "formats/tiled/properties.hpp"
#include "formats/tiled/sheet.hpp"
#include "model/project.hpp"

namespace plonk::tiled {

/// Joins the sheets in their order, each as a part. Its palette is added to the project, unless that has an equal one;
/// the tileset is not, and has the id that it had when Plonk wrote it, or else 0.
Tileset join_sheets(std::vector<Sheet> sheets, Project& project, PropertyTypes& types, const Options& options,
                    Warnings& warnings);

/// The plainest machine that shows all the tilesets that the project's layers use.
Target fitting_target(const Project& project);

/// From a tileset file: a project whose map shows the sheet.
Project read_tileset_document(const Value& document, const Path& path, const Options& options, Warnings& warnings);

} // namespace plonk::tiled
