#include "export/recipes/build.hpp"

#include "base/progress.hpp"
#include "base/read_log.hpp"
#include "base/text.hpp"
#include "model/choose.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace plonk {
namespace {

namespace fs = std::filesystem;

void fill_in(std::string& pattern, const std::string& field, const std::string& name) {
    for (std::size_t at = 0; (at = pattern.find(field, at)) != std::string::npos; at += name.size()) {
        pattern.replace(at, field.size(), name);
    }
}

/// With {noun} filled in, in the file's name and wherever an option names a file or a symbol.
Recipe with_name(Recipe recipe, const std::string& noun, const std::string& name) {
    const std::string field = "{" + noun + "}";
    fill_in(recipe.file, field, file_name_part(name));
    for (const char* option : {"label", "include", "header-file", "picture"}) {
        if (recipe.options[option].is_text()) {
            std::string value = recipe.options[option].text();
            fill_in(value, field, file_name_part(name));
            recipe.options.set(option, value);
        }
    }
    return recipe;
}

/// The recipe for each of the items if its file name asks for that and it names none itself, else for the chosen one.
template <class List, class Choose>
std::vector<Recipe> for_each_named(const Recipe& recipe, const std::string& noun, const List& items, Choose choose) {
    if (!recipe.file.contains("{" + noun + "}") || recipe.options.contains(noun)) {
        return {with_name(recipe, noun, choose())};
    }
    std::vector<Recipe> recipes;
    for (const auto& item : items) {
        recipes.push_back(with_name(recipe, noun, item.name));
        recipes.back().options.set(noun, item.name);
    }
    return recipes;
}

Options choices_of(const Recipe& recipe) {
    return {choosing_options(), {{"map", recipe.options["map"]}, {"layer", recipe.options["layer"]}}};
}

/// What an output must not replace.
std::set<Path> source_files(const Project& project, const BuildSite& site, const ReadLog& read) {
    std::set<Path> sources{real_path(site.project_file)};
    std::ranges::transform(read.files(), std::inserter(sources, sources.end()), real_path);
    for (const Tileset& tileset : project.tilesets) {
        if (*tileset.source) {
            sources.insert(real_path((*tileset.source)->picture));
        }
    }
    return sources;
}

/// A mistake in a stored recipe is bad input, even where the same on the command line would be bad usage.
[[noreturn]] void fail_in_recipe(const Recipe& recipe, const Error& error) {
    const std::string prefix = text("recipe \"{}\": ", recipe.name);
    if (const auto* refusal = dynamic_cast<const PathRefused*>(&error)) {
        throw PathRefused(prefix + refusal->reason(), refusal->needed());
    }
    throw Error(prefix + error.what());
}

bool is_unchanged(const OutputFile& file) {
    std::error_code unknown;
    return fs::file_size(file.path, unknown) == file.bytes.size() && !unknown && read_file(file.path) == file.bytes;
}

/// Makes the folders above the file that are missing, and adds them to `made`.
void make_folders(const Path& file, std::vector<Path>& made) {
    std::error_code code;
    if (const Path folder = file.parent_path(); !folder.empty() && !fs::exists(folder, code) && folder != file) {
        make_folders(folder, made);
        if (fs::create_directory(folder, code); code) {
            fail("cannot make the folder {}: {}", to_text(folder), lower_case(code.message()));
        }
        made.push_back(folder);
    }
}

std::string make_word(const Path& path) {
    std::string word;
    for (const char letter : to_text(path)) {
        if (std::string_view("\n\r\t;=%\\|(").contains(letter)) {
            fail("make has no safe way to spell the name {}; rename it, or do without --depfile", to_text(path));
        }
        word += letter == '$' ? "$" : std::string_view(" #:*?[").contains(letter) ? "\\" : "";
        word += letter;
    }
    return word;
}

std::string shell_word(std::string word) {
    constexpr std::string_view plain = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+=.,/:";
    if (!word.empty() && word.find_first_not_of(plain) == std::string::npos) {
        return word;
    }
    fill_in(word, "'", "'\\''");
    return "'" + word + "'";
}

std::string command_line(const Recipe& recipe, const Path& project_file) {
    std::string line = text("plonk export {} {} -o {}", shell_word(recipe.kind), shell_word(to_text(project_file)),
                            shell_word(recipe.file));
    for (const auto& [name, value] : recipe.options) {
        for (const Value& item : value.is_array() ? value.array() : Array{value}) {
            if (item.is_flag()) {
                line += " " + shell_word((item.flag() ? "--" : "--no-") + name);
            } else {
                line += " " + shell_word("--" + name) + (item.display().starts_with('-') ? "=" : " ") +
                        shell_word(item.display());
            }
        }
    }
    return line;
}

} // namespace

std::string file_name_part(std::string name) {
    constexpr std::string_view unfit = "/\\:*?\"<>|{}\x7F";
    std::ranges::replace_if(
        name, [&](char letter) { return static_cast<unsigned char>(letter) < ' ' || unfit.contains(letter); }, '_');
    std::fill_n(name.begin(), std::min(name.find_first_not_of('.'), name.size()), '_');
    return name.empty() ? "_" : name;
}

bool covers_many(const Recipe& recipe) {
    return recipe.file.contains("{map}") || recipe.file.contains("{layer}");
}

std::vector<Recipe> expanded(const Project& project, const Recipe& recipe) {
    std::vector<Recipe> recipes;
    for (const Recipe& of_map :
         for_each_named(recipe, "map", project.maps, [&] { return chosen_map(project, choices_of(recipe)).name; })) {
        const Options choices = choices_of(of_map);
        std::ranges::move(for_each_named(of_map, "layer", chosen_map(project, choices).layers,
                                         [&] { return chosen_layer(project, choices).name; }),
                          std::back_inserter(recipes));
    }
    return recipes;
}

Delivery make_recipe(const Project& project, const Recipe& recipe, const BuildSite& site, Warnings& warnings) {
    const Path folder = fs::absolute(site.project_file).parent_path();
    std::vector<Path> folders = site.allowed;
    folders.push_back(folder);
    const AllowedPaths allowed(folders);
    const ExportKind& kind = export_kind_named(recipe.kind);
    const Options typed(export_options(kind), recipe.options);
    Record values = typed.values();
    for (const Option& option : typed.list()) {
        if (option.type != OptionType::path || !typed.given(option.name)) {
            continue;
        }
        Array paths;
        for (const std::string& name :
             option.repeatable ? typed.texts(option.name) : std::vector{typed.text(option.name)}) {
            const char* action = option.name == "include" ? "write" : "read";
            paths.emplace_back(to_text(allowed.checked(folder / to_path(name), action)));
        }
        values.set(option.name, option.repeatable ? Value(paths) : paths[0]);
    }
    if (recipe.file.empty()) {
        fail("it names no file to write");
    }
    const Path real = allowed.checked(folder / to_path(recipe.file), "write");
    Delivery made = run_export(kind, project, {typed.list(), values}, folder / to_path(recipe.file), warnings);
    made.files[0].path = real;
    return made;
}

std::vector<OutputFile> make_build(const Project& project, std::span<const Recipe> recipes, const BuildSite& site,
                                   Warnings& warnings) {
    const ReadLog read;
    std::vector<OutputFile> files;
    std::vector<const Recipe*> makers;
    for (const Recipe& recipe : recipes) {
        report_progress(&recipe - recipes.data(), recipes.size());
        Warnings own;
        try {
            for (const Recipe& one : expanded(project, recipe)) {
                Delivery made = covers_many(recipe)
                                    ? in_file(one.file, [&] { return make_recipe(project, one, site, own); })
                                    : make_recipe(project, one, site, own);
                std::ranges::move(made.files, std::back_inserter(files));
                makers.resize(files.size(), &recipe);
            }
        } catch (const Error& error) {
            fail_in_recipe(recipe, error);
        }
        for (const std::string& warning : own) {
            warnings.push_back(text("recipe \"{}\": {}", recipe.name, warning));
        }
    }
    const std::set<Path> sources = source_files(project, site, read);
    // The Amiga's file systems, like those of most of its coders, take no notice of case.
    std::map<std::string, const Recipe*> writers;
    for (std::size_t index = 0; index < files.size(); ++index) {
        const Path& path = files[index].path;
        if (sources.contains(path) || extension_of(path) == ".plonk") {
            fail("recipe \"{}\": it would replace {}, which is a source and not an output; give it another file",
                 makers[index]->name, to_text(path));
        }
        if (const auto [earlier, is_new] = writers.emplace(lower_case(to_text(path)), makers[index]); !is_new) {
            fail("recipe \"{}\": {} is also written by recipe \"{}\"; give each its own name, with {{map}} or "
                 "{{layer}} in it where a recipe covers several",
                 makers[index]->name, to_text(path), earlier->second->name);
        }
    }
    return files;
}

int write_changed(std::vector<OutputFile> files) {
    std::erase_if(files, is_unchanged);
    std::vector<Path> made;
    try {
        for (const OutputFile& file : files) {
            make_folders(file.path, made);
        }
        write_files(files, Durability::remakeable);
    } catch (const Error&) {
        for (std::error_code ignored; !made.empty(); made.pop_back()) {
            fs::remove(made.back(), ignored);
        }
        throw;
    }
    return static_cast<int>(files.size());
}

Bytes depfile_text(std::span<const Path> targets, const Path& project_file, std::span<const Path> inputs) {
    std::vector<std::string> words;
    std::ranges::transform(targets, std::back_inserter(words), make_word);
    std::string rules = join(words, " ") + ": " + make_word(project_file);
    std::string empty_rules;
    for (const Path& input : inputs) {
        rules += " " + make_word(input);
        empty_rules += make_word(input) + ":\n";
    }
    return to_bytes(rules + "\n" + empty_rules);
}

std::string command_lines(const Project& project, const Recipe& recipe, const Path& project_file) {
    std::string lines;
    for (const Recipe& one : expanded(project, recipe)) {
        lines += command_line(one, project_file) + "\n";
    }
    return lines;
}

Recipe with_relative_paths(Recipe recipe, const Path& project_file) {
    const auto relative = [&](const std::string& name) {
        const Path path = to_path(name);
        return path.is_absolute() && !project_file.empty() ? to_text(relative_path(path, project_file.parent_path()))
                                                           : name;
    };
    recipe.file = relative(recipe.file);
    for (const Option& option : export_options(export_kind_named(recipe.kind))) {
        if (Value value = recipe.options[option.name]; option.type == OptionType::path && !value.is_null()) {
            for (Value& item : value.is_array() ? std::span(value.array()) : std::span(&value, 1)) {
                item = relative(item.display());
            }
            recipe.options.set(option.name, value);
        }
    }
    return recipe;
}

} // namespace plonk
