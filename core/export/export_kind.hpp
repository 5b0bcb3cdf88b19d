// What a kind of export tells Plonk about itself. The list of them is in export_kinds.cpp.
//
// A kind only makes its data. Headers, packing, assembler and C are added to every kind by export.hpp, and its options
// become the flags of `plonk export KIND`, a recipe and the editor's form.
#pragma once

#include "base/error.hpp"
#include "base/options.hpp"
#include "export/export_data.hpp"
#include "model/project.hpp"
#include "picture/picture.hpp"

#include <span>
#include <string>

namespace plonk {

struct ExportRequest {
    const Project& project;
    /// The kind's own, with `map`, `layer` and `tileset`. Paths in them are ready to open.
    const Options& options;
};

struct ExportKind {
    std::string name; ///< As after `plonk export`.
    std::string summary;
    /// Those that a newcomer needs come first. Options of the path type must name files that are only read.
    OptionList (*options)() = nullptr;
    ExportData (*make)(const ExportRequest& request, Warnings& warnings) = nullptr;
    /// For a kind that can take an indexed picture whole. It does so unless an option asks for the picture to be cut.
    ExportData (*make_from_picture)(const Picture& picture, const Options& options, Warnings& warnings) = nullptr;
    bool never_cuts = false;
    bool takes_palette_files = false; ///< As pictures without pixels.
    bool ignores_colours = false;     ///< So a map's sheets may have any number.
};

/// `picture`: lets a recipe give a picture file to a kind that can take one whole.
Option picture_file_option();

std::span<const ExportKind> all_export_kinds();
const ExportKind& export_kind_named(std::string_view name);

} // namespace plonk
