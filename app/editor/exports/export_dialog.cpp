// One dialog for an export that is written now, and for a recipe that is kept.
#include "base/text.hpp"
#include "editor/dialogs/file_browser.hpp"
#include "editor/dialogs/task.hpp"
#include "editor/exports/export_form.hpp"
#include "editor/exports/exporting.hpp"
#include "editor/exports/live_preview.hpp"
#include "editor/ui/option_form.hpp"
#include "editor/ui/widgets.hpp"
#include "model/choose.hpp"

#include <algorithm>

namespace plonk::editor {
namespace {

/// What each kind was last exported with, so that exporting again is two keys.
struct LastExports {
    std::string kind = "tiles";
    std::map<std::string, Recipe> by_kind;
};

std::string kind_title(const ExportKind& kind) {
    return label_of({kind.name});
}

std::string extension_for(const Recipe& recipe) {
    const std::string language = recipe.options["as"].display();
    const std::string format = recipe.options["format"].display();
    if (language == "asm" || language == "c") {
        return language == "c" ? ".c" : ".s";
    }
    return format == "gpl" || format == "iff" ? "." + format
           : format == "jasc"                 ? ".pal"
           : recipe.kind == "map"             ? ".map"
                                              : ".bin";
}

/// An export starts from the map and layer being edited.
Recipe export_draft(const Document& document, const std::string& kind) {
    Recipe draft = document.state<LastExports>().by_kind[kind];
    draft.kind = kind;
    for (const char* option : {"map", "layer", "tileset"}) {
        draft.options.erase(option);
    }
    // A palette goes by the map where that has its own, and by the layer where that offsets its colours.
    const bool by_place = is_of_one_map(kind) ||
                          (kind == "palette" && (document.map().palette != 0 || document.layer().colour_offset != 0));
    if (by_place && document.project().maps.size() > 1) {
        draft.options.set("map", document.map().name);
    }
    if (by_place && document.map().layers.size() > 1 && kind != "bitmap") {
        draft.options.set("layer", document.layer().name);
    }
    if (!by_place && document.project().tilesets.size() > 1) {
        draft.options.set("tileset", document.tileset().name);
    }
    return draft;
}

Recipe as_new_recipe(const Document& document, Recipe draft) {
    const bool every_map = is_of_one_map(draft.kind);
    draft.name = unused_name(document.project().recipes, draft.kind);
    const std::string stem = !every_map ? draft.name : draft.name == "map" ? "{map}" : "{map}_" + draft.name;
    draft.file = "data/" + stem + extension_for(draft);
    if (every_map) {
        draft.options.erase("map");
    }
    return draft;
}

Delivery export_to(const Project& project, Recipe draft, const Path& output, Warnings& warnings) {
    if (draft.options.contains("include")) {
        draft.options.set("include", to_text(output.parent_path() / to_path(draft.options["include"].display())));
    }
    const ExportKind& kind = export_kind_named(draft.kind);
    return run_export(kind, project, {export_options(kind), draft.options}, output, warnings);
}

void write_export(Editor& editor, const Recipe& draft, const Path& path) {
    run_task(editor, "Exporting " + to_text(path.filename()),
             [project = editor.document().project(), draft, path]() -> Action {
                 Warnings warnings;
                 const Delivery made = export_to(project, draft, path, warnings);
                 write_files(made.files, Durability::remakeable);
                 return [path, warnings, size = std::ssize(made.files[0].bytes)](Editor& owner) {
                     owner.notify(text("Wrote {}, {}", to_text(path.filename()), counted(size, "byte")));
                     owner.warn(warnings);
                 };
             });
}

class ExportDialog : public Dialog {
public:
    enum class Purpose { once, recipe };

    ExportDialog(Recipe draft, Purpose purpose, std::optional<int> index)
        : Dialog({index ? "Edit recipe" : "Export", {1040, 600}}), draft_(std::move(draft)), purpose_(purpose),
          index_(index) {}

    void draw(Editor& editor) override {
        begin_child("body", {0, -footer_height()});
        draw_kinds(editor.document());
        ImGui::SameLine(0, 12);
        begin_child("form", {380, 0});
        draw_form(editor);
        ImGui::EndChild();
        ImGui::SameLine(0, 12);
        begin_child("bytes");
        draw_preview(editor);
        ImGui::EndChild();
        ImGui::EndChild();
        purpose_ == Purpose::once ? finish_once(editor) : finish_recipe(editor);
    }

private:
    /// Null for a kind that only a later Plonk knows.
    const ExportKind* kind() const {
        const auto found = std::ranges::find(all_export_kinds(), draft_.kind, &ExportKind::name);
        return found == all_export_kinds().end() ? nullptr : &*found;
    }

    void draw_kinds(const Document& document) {
        ui::begin_well("kinds", {124, 0});
        for (const ExportKind& other : all_export_kinds()) {
            if (ui::list_item(kind_title(other), &other == kind()) && &other != kind()) {
                document.state<LastExports>().by_kind[draft_.kind].options = draft_.options;
                const Recipe earlier = std::exchange(draft_, export_draft(document, other.name));
                if (index_) {
                    draft_ = {earlier.name, other.name, earlier.file, draft_.options, earlier.on_save};
                } else if (purpose_ == Purpose::recipe) {
                    draft_ = as_new_recipe(document, draft_);
                }
            }
            ui::tooltip(other.summary);
        }
        ImGui::EndChild();
    }

    void draw_form(Editor& editor) {
        if (!kind()) {
            return;
        }
        ui::hint(kind()->summary);
        if (purpose_ == Purpose::recipe) {
            ui::text_field("Recipe name", draft_.name);
            ui::text_field("Writes to", draft_.file);
            ui::tooltip("Relative to the project. With {map} or {layer} in it, the recipe covers every one.");
            ui::checkbox("Run at each save", draft_.on_save);
            ImGui::Separator();
        }
        export_form(editor, *kind(), draft_.options, purpose_ == Purpose::recipe && covers_many(draft_));
    }

    Path suggested_file(const Document& document) const {
        const std::string stem = !is_of_one_map(draft_.kind)      ? draft_.kind
                                 : draft_.options.contains("map") ? draft_.options["map"].display()
                                                                  : document.map().name;
        Path path = draft_.file.empty()
                        ? document.file.path.parent_path() / to_path(file_name_part(stem) + extension_for(draft_))
                        : to_path(draft_.file);
        return draft_.options.contains("as") ? path.replace_extension(extension_for(draft_)) : path;
    }

    /// Of a recipe that covers many, the one for the map being edited.
    LivePreview::Work preview_work(const Document& document) const {
        if (purpose_ == Purpose::once) {
            return [project = document.project(), draft = draft_, path = suggested_file(document)](Warnings& warnings) {
                return export_to(project, draft, path, warnings);
            };
        }
        return [project = document.project(), draft = draft_, site = site_of(document),
                map = document.map().name](Warnings& warnings) {
            const std::vector<Recipe> all = expanded(project, draft);
            const auto shown =
                std::ranges::find_if(all, [&](const Recipe& one) { return one.options["map"] == Value(map); });
            return make_recipe(project, shown == all.end() ? all[0] : *shown, site, warnings);
        };
    }

    void draw_preview(Editor& editor) {
        Document& document = editor.document();
        if (const Path needed = preview_.refused(); !needed.empty() && ui::button("Allow this place")) {
            allow_for_recipes(document, needed);
            previewed_.reset();
        }
        if (previewed_ != draft_ || previewed_revision_ != document.history().revision()) {
            previewed_ = draft_;
            previewed_revision_ = document.history().revision();
            preview_.request(preview_work(document));
        }
        const ImVec2 start = ImGui::GetCursorPos();
        ui::align_right(ImGui::GetFrameHeight());
        if (ui::icon_button(icon::clipboard, "Copy the command for a Makefile")) {
            copy_command(editor);
        }
        ImGui::SetCursorPos(start);
        preview_.draw(editor);
    }

    void copy_command(Editor& editor) const {
        const Document& document = editor.document();
        Recipe recipe = draft_;
        recipe.file = purpose_ == Purpose::once ? to_text(suggested_file(document).filename()) : recipe.file;
        ImGui::SetClipboardText(
            command_lines(document.project(), recipe, site_of(document).project_file.filename()).c_str());
        editor.notify("Copied the command");
    }

    std::string form_problem() const { return kind() ? ui::form_problem(export_options(*kind()), draft_.options) : ""; }

    void finish_once(Editor& editor) {
        const Document& document = editor.document();
        const std::string problem = preview_.failure().empty() ? "" : "This cannot be exported as it stands.";
        const Answer answer = footer(editor, {.action = "Export...", .problem = problem, .other = "Keep as a recipe"});
        LastExports& last = document.state<LastExports>();
        last.kind = draft_.kind;
        last.by_kind[draft_.kind].options = draft_.options;
        if (answer == Answer::other) {
            purpose_ = Purpose::recipe;
            draft_ = as_new_recipe(document, draft_);
        } else if (answer == Answer::action) {
            choose_file(editor, {.title = "Export " + draft_.kind,
                                 .saving = true,
                                 .suggestion = suggested_file(document),
                                 .on_chosen = [this, &last](Editor& owner, const Path& path) {
                                     last.by_kind[draft_.kind].file = to_text(path);
                                     write_export(owner, draft_, path);
                                     close();
                                 }});
        }
    }

    std::string recipe_problem(const Project& project) const {
        for (int index = 0; index < project.recipes.size(); ++index) {
            if (index != index_ && project.recipes[index].name == draft_.name) {
                return "Another recipe has this name.";
            }
        }
        return draft_.name.empty() || draft_.file.empty() ? "A recipe needs a name and a file." : form_problem();
    }

    void finish_recipe(Editor& editor) {
        Document& document = editor.document();
        if (!confirmed(editor, "Keep recipe", recipe_problem(document.project()))) {
            return;
        }
        const Recipe recipe = with_relative_paths(draft_, document.file.path);
        document.edit(index_ ? "Edit recipe" : "Add recipe", [&](Project& project) {
            index_ ? project.recipes.set(*index_, recipe) : project.recipes.push_back(recipe);
        });
        editor.show_panel("Recipes");
        close();
    }

    Recipe draft_;
    Purpose purpose_;
    std::optional<int> index_;
    std::optional<Recipe> previewed_;
    int previewed_revision_ = 0;
    LivePreview preview_;
};

} // namespace

void ask_to_export(Editor& editor, const std::string& kind) {
    const Document& document = editor.document();
    editor.open<ExportDialog>(export_draft(document, kind.empty() ? document.state<LastExports>().kind : kind),
                              ExportDialog::Purpose::once, std::nullopt);
}

void ask_for_recipe(Editor& editor, std::optional<int> index) {
    const Document& document = editor.document();
    editor.open<ExportDialog>(index ? document.project().recipes[*index]
                                    : as_new_recipe(document, export_draft(document, "tiles")),
                              ExportDialog::Purpose::recipe, index);
}

void add_exports(Editor& editor) {
    editor.commands.add(
        {"export.any", "Export...", "Export", 0, {"Ctrl+E"}, [](Editor& owner) { ask_to_export(owner, {}); }});
    for (const std::string kind : {"tiles", "map", "palette"}) {
        editor.commands.add({"export." + kind, "Export " + kind + "...", "Export", 10, {}, [kind](Editor& owner) {
                                 ask_to_export(owner, kind);
                             }});
    }
    add_recipes(editor);
    add_memory_budget(editor);
    add_raw_loading(editor);
}

} // namespace plonk::editor
