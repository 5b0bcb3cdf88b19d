// Runs a project's recipes. Everything is made in memory first, so a failure leaves every output as it was.
#pragma once

#include "export/export.hpp"
#include "export/recipes/allowed_paths.hpp"

namespace plonk {

/// A name as part of a file's name: it cannot lead to another folder, or hide the file.
std::string file_name_part(std::string name);

/// Whether its file name holds {map} or {layer}.
bool covers_many(const Recipe& recipe);

/// The recipe once for each map and layer that it covers, with their names filled in.
std::vector<Recipe> expanded(const Project& project, const Recipe& recipe);

struct BuildSite {
    Path project_file;
    std::vector<Path> allowed; ///< Besides the project's folder.
};

/// One of the recipes that `expanded` gives. It writes nothing, and its files have real paths.
Delivery make_recipe(const Project& project, const Recipe& recipe, const BuildSite& site, Warnings& warnings);

/// Errors name the recipe. It writes nothing.
std::vector<OutputFile> make_build(const Project& project, std::span<const Recipe> recipes, const BuildSite& site,
                                   Warnings& warnings);

/// Writes the files whose bytes differ from those on the disk, making folders as needed, and says how many they were.
int write_changed(std::vector<OutputFile> files);

/// A rule for make: the targets depend on the inputs, and an input that has gone is no error.
Bytes depfile_text(std::span<const Path> targets, const Path& project_file, std::span<const Path> inputs);

/// The `plonk export` lines that do what the recipe does, quoted for a POSIX shell.
std::string command_lines(const Project& project, const Recipe& recipe, const Path& project_file);

/// The recipe with any whole paths in it made relative to the project, as they are stored.
Recipe with_relative_paths(Recipe recipe, const Path& project_file);

} // namespace plonk
