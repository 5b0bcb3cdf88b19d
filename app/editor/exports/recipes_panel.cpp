// The project's recipes: their list, the presets, and running them.
#include "base/text.hpp"
#include "editor/commands/files.hpp"
#include "editor/dialogs/prompts.hpp"
#include "editor/dialogs/task.hpp"
#include "editor/exports/exporting.hpp"
#include "editor/ui/command_widgets.hpp"
#include "editor/ui/widgets.hpp"
#include "export/recipes/presets.hpp"

#include <algorithm>

namespace plonk::editor {
namespace {

struct RecipeState {
    std::vector<Path> allowed;
    int selected = 0;
};

bool is_open(const Editor& editor, const Document* document) {
    return std::ranges::contains(editor.documents(), document, &std::unique_ptr<Document>::get);
}

void run_recipes(Editor& editor, Document& document, const std::vector<Recipe>& recipes);

void ask_to_allow(Editor& editor, Document* document, const std::vector<Recipe>& recipes, const PathRefused& refusal) {
    ask(editor, {.title = "Allow this recipe?",
                 .message = text("Nothing has been written: {}.\n\nIf you trust this project, its recipes can be "
                                 "allowed {} until it is closed.",
                                 refusal.reason(), to_text(refusal.needed())),
                 .action = "Allow",
                 .on_action = [document, recipes, needed = refusal.needed()](Editor& owner) {
                     if (is_open(owner, document)) {
                         allow_for_recipes(*document, needed);
                         run_recipes(owner, *document, recipes);
                     }
                 }});
}

void run_recipes(Editor& editor, Document& document, const std::vector<Recipe>& recipes) {
    run_task(editor, "Running recipes",
             [document = &document, project = document.project(), site = site_of(document), recipes]() -> Action {
                 try {
                     Warnings warnings;
                     std::vector<OutputFile> files = make_build(project, recipes, site, warnings);
                     const auto count = std::ssize(files);
                     const int written = write_changed(std::move(files));
                     return [=](Editor& owner) {
                         owner.notify(written == 0
                                          ? text("Nothing to write: {} up to date", counted(count, "file"))
                                          : text("Wrote {}{}", counted(written, "file"),
                                                 written < count ? text("; {} unchanged", count - written) : ""));
                         owner.warn(warnings);
                     };
                 } catch (const PathRefused& refusal) {
                     return [=](Editor& owner) { ask_to_allow(owner, document, recipes, refusal); };
                 }
             });
}

/// Recipes' files are named from the project's folder, so it must have one.
void run_all_recipes(Editor& editor) {
    Document& document = editor.document();
    const Action run = [&document](Editor& owner) {
        const SharedList<Recipe>& recipes = document.project().recipes;
        run_recipes(owner, document, {recipes.begin(), recipes.end()});
    };
    document.file.path.empty() ? save_document_as(editor, document, run) : run(editor);
}

void run_after_save(Editor& editor, Document& document) {
    std::vector<Recipe> recipes;
    std::ranges::copy_if(document.project().recipes, std::back_inserter(recipes), &Recipe::on_save);
    if (!recipes.empty()) {
        run_recipes(editor, document, recipes);
    }
}

bool has_recipes(const Editor& editor) {
    return !editor.document().project().recipes.empty();
}

bool all_run_on_save(const Editor& editor) {
    return has_recipes(editor) && std::ranges::all_of(editor.document().project().recipes, &Recipe::on_save);
}

void toggle_run_on_save(Editor& editor) {
    editor.document().edit("Run recipes at each save", [on = !all_run_on_save(editor)](Project& project) {
        for (int index = 0; index < project.recipes.size(); ++index) {
            project.recipes.edit(index).on_save = on;
        }
    });
}

void add_preset(Editor& editor, const Preset& preset) {
    editor.document().edit("Add recipes for " + preset.title,
                           [&](Project& project) { apply_preset(project, preset.name); });
    editor.show_panel("Recipes");
}

void draw_recipe_list(Editor& editor, Document& document, int& selected) {
    const SharedList<Recipe>& recipes = document.project().recipes;
    ui::begin_well("recipes", {0, -ImGui::GetFrameHeightWithSpacing()});
    for (int index = 0; index < recipes.size(); ++index) {
        const Recipe& recipe = recipes[index];
        ImGui::PushID(index);
        selected = ui::list_item(recipe.name, index == selected) ? index : selected;
        if (ImGui::IsItemHovered() && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) {
            ask_for_recipe(editor, index);
        }
        const float room = ImGui::GetItemRectSize().x - ImGui::CalcTextSize(recipe.name.c_str()).x - 28;
        const std::string file =
            ui::elided(recipe.on_save ? text("{} {}", icon::floppy_o, recipe.file) : recipe.file, room);
        const ImVec2 size = ImGui::CalcTextSize(file.c_str());
        ImGui::GetWindowDrawList()->AddText(ImGui::GetItemRectMax() - size -
                                                ImVec2(8, (ImGui::GetItemRectSize().y - size.y) / 2),
                                            theme::faint_ink, file.c_str());
        ImGui::PopID();
    }
    if (recipes.empty()) {
        ui::hint("A recipe is an export that the project keeps, so that one key or `plonk build` writes every file. "
                 "Start from a set:");
        for (const Preset& preset : all_presets()) {
            if (&preset != all_presets().data()) {
                ui::flow(ImGui::CalcTextSize(preset.title.c_str()).x + 2 * ImGui::GetStyle().FramePadding.x);
            }
            if (ui::button(preset.title)) {
                add_preset(editor, preset);
            }
            ui::tooltip(preset.summary);
        }
    }
    ImGui::EndChild();
}

void draw_recipes(Editor& editor, Document& document) {
    const SharedList<Recipe>& recipes = document.project().recipes;
    int& selected = document.state<RecipeState>().selected;
    selected = std::clamp(selected, 0, std::max(recipes.size() - 1, 0));
    draw_recipe_list(editor, document, selected);
    ui::command_icon(editor, "recipes.new", icon::plus);
    {
        const ui::EnabledIf enabled(!recipes.empty());
        ImGui::SameLine();
        if (ui::icon_button(icon::pencil, "Edit recipe")) {
            ask_for_recipe(editor, selected);
        }
        ImGui::SameLine();
        if (ui::icon_button(icon::trash, "Delete recipe")) {
            document.edit("Delete recipe", [&](Project& project) { project.recipes.erase(selected); });
        }
    }
    ImGui::SameLine();
    ui::command_icon(editor, "recipes.on-save", icon::floppy_o);
    ImGui::SameLine();
    ui::align_right(84);
    ui::command_button(editor, "recipes.run", "Run all", 84);
}

} // namespace

BuildSite site_of(const Document& document) {
    return {document.file.path.empty() ? to_path(file_name_part(document.name()) + ".plonk") : document.file.path,
            document.state<RecipeState>().allowed};
}

void allow_for_recipes(Document& document, const Path& path) {
    document.state<RecipeState>().allowed.push_back(path);
}

void add_recipes(Editor& editor) {
    editor.commands.add({.id = "recipes.run",
                         .label = "Run all recipes",
                         .menu = "Export",
                         .order = 100,
                         .shortcuts = {"F7"},
                         .run = run_all_recipes,
                         .enabled = has_recipes});
    editor.commands.add({.id = "recipes.on-save",
                         .label = "Run recipes at each save",
                         .menu = "Export",
                         .order = 110,
                         .run = toggle_run_on_save,
                         .enabled = has_recipes,
                         .checked = all_run_on_save});
    editor.commands.add(
        {"recipes.new", "New recipe...", "Export", 120, {}, [](Editor& owner) { ask_for_recipe(owner, {}); }});
    for (const Preset& preset : all_presets()) {
        editor.commands.add({"recipes.preset." + preset.name,
                             preset.title,
                             "Export/Add recipes for",
                             130,
                             {},
                             [&preset](Editor& owner) { add_preset(owner, preset); }});
    }
    editor.add_panel({"Recipes", Dock::bottom_left, 800, draw_recipes});
    editor.after_save.emplace_back(run_after_save);
}

} // namespace plonk::editor
