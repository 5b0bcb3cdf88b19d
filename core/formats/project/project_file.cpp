#include "formats/project/project_file.hpp"

#include "base/json.hpp"
#include "base/text.hpp"
#include "formats/project/sections.hpp"
#include "model/validate.hpp"

namespace plonk {
namespace {

bool looks_like_project(ByteView bytes) {
    // The version is written first, but a script that sorts the keys may have moved it.
    const std::string_view content = trim(without_bom(as_text(bytes)));
    const bool is_json = content.starts_with('{') || content.starts_with("//") || content.starts_with("/*");
    const std::size_t key = is_json ? content.find("\"plonk\"") : std::string_view::npos;
    return key != std::string_view::npos && trim(content.substr(key + 7)).starts_with(':');
}

void check_version(const Value& version) {
    if (version.is_null()) {
        fail("the format version is missing, so this is not a Plonk project");
    }
    if (version.integer(1, 1 << 30) > project_file_version) {
        fail("the project has format version {}, and this Plonk reads up to version {}; open it with a newer Plonk",
             version.integer(), project_file_version);
    }
}

Project read_requested_project(const ReadRequest& request, Warnings& warnings) {
    const Value document = parse_json(as_text(request.bytes));
    request.let_go();
    FileContext context{request.path.parent_path()};
    auto project = from_value<Project>(document, context);
    validate_structure(project);
    // A merge can join one branch's new cells with another's shorter tileset.
    add_missing_tiles(project, warnings);
    validate(project);
    return project;
}

} // namespace

void describe(Fields& fields, Recipe& recipe) {
    fields.required("name", recipe.name);
    fields.required("kind", recipe.kind);
    fields.required("file", recipe.file);
    fields.optional("options", recipe.options);
    fields.optional("on_save", recipe.on_save);
}

void describe(Fields& fields, Project& project) {
    fields.custom("plonk", [] { return Value(project_file_version); }, check_version);
    fields.required("target", project.target);
    fields.optional("properties", project.properties);
    fields.optional("recipes", project.recipes);
    fields.optional("budget", project.budget);
    fields.optional("kit", project.kit);
    fields.required("palettes", project.palettes);
    fields.required("tilesets", project.tilesets);
    fields.optional("stamps", project.stamps);
    fields.optional("tables", project.tables);
    fields.required("maps", project.maps);
}

Project read_project(ByteView bytes, const Path& path, Warnings& warnings) {
    return read_requested_project({bytes, path}, warnings);
}

Bytes write_project(const Project& project, const Path& path) {
    FileContext context{path.parent_path()};
    return json_document(to_value(project, context));
}

Format project_format() {
    return {.name = "plonk",
            .description = "Plonk project",
            .extensions = {".plonk"},
            .recognise = looks_like_project,
            .read = read_requested_project,
            .write = [](const WriteRequest& request, Warnings&) {
                std::vector<OutputFile> files;
                files.push_back({request.path, write_project(request.project, request.path)});
                return files;
            }};
}

} // namespace plonk
