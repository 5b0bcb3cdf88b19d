// plonk build and plonk recipes: run, list and add the exports that a project keeps.
#include "export/recipes/build.hpp"

#include "base/read_log.hpp"
#include "cli/command.hpp"
#include "export/recipes/presets.hpp"
#include "formats/formats.hpp"
#include "rules/kit_lookup.hpp"

#include <algorithm>

namespace plonk::cli {
namespace {

std::vector<Recipe> chosen_recipes(const Project& project, const Options& options) {
    std::vector<Recipe> recipes(project.recipes.begin(), project.recipes.end());
    if (recipes.empty()) {
        fail("it has no recipes; add some in the editor, or with `plonk recipes PROJECT --preset NAME`");
    }
    const std::vector<std::string> names = options.texts("recipe");
    for (const std::string& name : names) {
        if (!std::ranges::contains(recipes, name, &Recipe::name)) {
            fail("there is no recipe named \"{}\"{}", name, choice_of(recipes));
        }
    }
    std::erase_if(recipes,
                  [&](const Recipe& recipe) { return !names.empty() && !std::ranges::contains(names, recipe.name); });
    return recipes;
}

/// Make compares names as they are spelled, so those near the project are spelled as the project was.
OutputFile depfile_of(std::span<const OutputFile> files, const ReadLog& read, const Invocation& call) {
    const Path folder = call.input.parent_path();
    const auto spelled = [&](const Path& real) {
        return (folder / relative_path(real, real_path(folder))).lexically_normal();
    };
    std::vector<Path> targets;
    if (call.options.has("stamp")) {
        targets.push_back(to_path(call.options.text("stamp")));
    } else {
        std::ranges::transform(files, std::back_inserter(targets), spelled, &OutputFile::path);
    }
    std::vector<Path> inputs;
    for (const Path& file : read.files()) {
        if (real_path(file) != real_path(call.input)) {
            inputs.push_back(spelled(real_path(file)));
        }
    }
    return {to_path(call.options.text("depfile")), depfile_text(targets, call.input, inputs)};
}

void build_project(Invocation& call) {
    const ReadLog read;
    Project project = open_given_input(call, {}).project;
    if (call.options.has("preset")) {
        project.recipes = {};
        apply_preset(project, call.options.text("preset"));
    }
    BuildSite site{call.input, {"."}};
    std::ranges::transform(call.options.texts("allow"), std::back_inserter(site.allowed), to_path);
    std::vector<OutputFile> files = make_build(project, chosen_recipes(project, call.options), site, call.warnings);
    if (call.options.has("depfile")) {
        files.push_back(depfile_of(files, read, call));
    }
    const Path stamp = to_path(call.options.text("stamp"));
    if (!stamp.empty() && !std::filesystem::exists(stamp)) {
        files.push_back({stamp});
    }
    write_changed(std::move(files));
    if (!stamp.empty()) {
        std::filesystem::last_write_time(stamp, std::filesystem::file_time_type::clock::now());
    }
}

Option preset_option(std::string help) {
    std::vector<std::string> names;
    std::ranges::transform(all_presets(), std::back_inserter(names), &Preset::name);
    return choice_option("preset", names, {}, std::move(help));
}

OptionList build_options() {
    return OptionList{repeatable(text_option("recipe", "Run only the recipe of this name")),
                      preset_option("Run this set of recipes instead, on any input"),
                      repeatable(text_option("allow", "Let recipes read and write in this folder too")),
                      path_option("depfile", "Write a rule for make that names what the outputs were made from"),
                      path_option("stamp", "Touch this file on success, and make it the depfile's target")} +
           input_options();
}

void manage_recipes(Invocation& call) {
    auto [project, format] = open_input(call.input, {}, call.warnings);
    if (!call.options.has("preset")) {
        std::string lines;
        for (const Recipe& recipe : project.recipes) {
            lines += command_lines(project, recipe, call.input.filename());
        }
        return write_file("-", as_bytes(lines));
    }
    if (format->name != "plonk") {
        fail("only a project keeps recipes; make one with `plonk convert`");
    }
    apply_preset(project, call.options.text("preset"));
    write_files(encode_project(project, *format, call.input, {}, call.warnings), Durability::precious);
}

OptionList recipes_options() {
    return {preset_option("Add this set of recipes to the project")};
}

} // namespace

Command build_command() {
    return {.name = "build",
            .summary = "Run the recipes stored in a project",
            .output = Need::none,
            .options = build_options,
            .run = build_project};
}

Command recipes_command() {
    return {.name = "recipes",
            .summary = "List a project's recipes as commands, or add a preset's",
            .output = Need::none,
            .options = recipes_options,
            .run = manage_recipes};
}

} // namespace plonk::cli
