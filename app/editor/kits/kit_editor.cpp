// The kit editor, and the commands that load and save kits.
#include "base/text.hpp"
#include "edit/kit_edits.hpp"
#include "editor/dialogs/file_browser.hpp"
#include "editor/dialogs/prompts.hpp"
#include "editor/kits/kit_forms.hpp"
#include "editor/kits/objects.hpp"
#include "formats/kit_file.hpp"
#include "rules/cell_flags.hpp"
#include "rules/kit_faults.hpp"
#include "rules/tile_list.hpp"

namespace plonk::editor {
namespace {

void draw_cell_flag(Editor& editor, KitDraft& draft, int index) {
    Kit& kit = draft.project.kit.edit();
    CellFlag& flag = kit.cell_flags[index];
    ui::begin_field("Values");
    if (ui::button((flag.choices.empty() ? "On or off" : join(flag.choices, ", ")) + "##Values", -FLT_MIN)) {
        ask_options(editor, {"Values of " + flag.name,
                             "OK",
                             {text_option("choices", "")},
                             {{"choices", join(flag.choices, ", ")}},
                             [&draft, name = flag.name](Editor&, const Options& typed) {
                                 define_cell_flag(draft.project, name, comma_list(typed.text("choices")));
                             },
                             "List them with commas between; cells start with the first. Leave it blank for a flag "
                             "that is on or off."});
    }
    ui::mark("Values");
    colour_field(flag.colour);
    name_combo("Set by the tile's", flag.from_tile, names_in(kit.tile_properties), "Nothing");
    ui::begin_field("Right button");
    if (bool is_right = kit.right_button_flag == flag.name; ui::checkbox("Draws with it on", is_right)) {
        kit.right_button_flag = is_right ? flag.name : "";
    }
    ui::text_field("Help##flag", flag.help);
    ui::hint(text("It takes {}. Export it with --bit {}=N.", counted(flag_width(flag), "bit"), flag.name));
}

void draw_cell_flags(Editor& editor, KitDraft& draft) {
    const auto add = [](Project& project, const std::string& name) {
        require_new_name(project.kit->cell_flags, name);
        define_cell_flag(project, name, {});
    };
    const auto remove = [](Project& project, int index) {
        remove_cell_flag(project, project.kit->cell_flags[index].name);
    };
    draw_named_list(editor, draft,
                    {"cell flag", names_in(draft.project.kit->cell_flags), add, rename_cell_flag, remove},
                    [&](int index) { draw_cell_flag(editor, draft, index); });
}

void draw_map_properties(Editor& editor, KitDraft& draft) {
    draw_field_list(
        editor, draft, "map property",
        [](Project& project) -> OptionList& { return project.kit.edit().map_properties; }, rename_map_property);
}

void draw_tile_properties(Editor& editor, KitDraft& draft) {
    draw_field_list(
        editor, draft, "tile property",
        [](Project& project) -> OptionList& { return project.kit.edit().tile_properties; }, rename_tile_property);
}

void tile_list_field(const std::string& label, std::vector<int>& tiles) {
    std::string typed = tile_list_text(tiles);
    ui::text_field(label, typed, "Such as 0 2-7 empty");
    try {
        tiles = parse_tile_list(typed);
    } catch (const Error& error) {
        ui::paragraph(error.what(), theme::danger);
    }
}

/// For a list whose items are only a name until they are filled in.
template <class Item>
NamedList plain_list(const KitDraft& draft, std::string noun, std::vector<Item> Kit::* items) {
    return {std::move(noun), names_in((*draft.project.kit).*items),
            [items](Project& project, const std::string& name) {
                require_new_name((*project.kit).*items, name);
                (project.kit.edit().*items).push_back({name});
            },
            [items](Project& project, const std::string& from, const std::string& to) {
                require_new_name((*project.kit).*items, to);
                std::ranges::find(project.kit.edit().*items, from, &Item::name)->name = to;
            },
            [items](Project& project, int index) {
                std::vector<Item>& list = project.kit.edit().*items;
                list.erase(list.begin() + index);
            }};
}

void draw_classes(Editor& editor, KitDraft& draft) {
    NamedList list = plain_list(draft, "class", &Kit::classes);
    list.rename = rename_class;
    draw_named_list(editor, draft, list, [&](int index) {
        tile_list_field("Tiles", draft.project.kit.edit().classes[index].tiles);
        ui::hint("An object's rules can ask that it stands on the tiles of a class.");
    });
}

void draw_remaps(Editor& editor, KitDraft& draft) {
    draw_named_list(editor, draft, plain_list(draft, "remap", &Kit::remaps), [&](int index) {
        Remap& remap = draft.project.kit.edit().remaps[index];
        tile_list_field("Turns these tiles", remap.from);
        tile_list_field("Into these", remap.to);
        ui::begin_field("Used as");
        ui::checkbox("An ink, not a command", remap.ink);
        if (remap.ink) {
            icon_field(editor, draft.project, remap.icon);
            ui::text_field("Key##remap", remap.key, "Such as M");
        }
    });
}

void draw_general(Editor&, KitDraft& draft) {
    Kit& kit = draft.project.kit.edit();
    ui::text_field("Name##kit", kit.name);
    ui::text_field("Title", kit.title);
    ui::text_field("Description", kit.description);
    optional_number_field("Background tile", kit.background, "None: erasing leaves an empty cell");
    optional_number_field("Border tile", kit.border, "None: a new map has no border");
    if (std::string typed = kit.open_area ? to_text(*kit.open_area) : "";
        ui::text_field("Open area", typed, "All of the map, or such as 2,2,36x28")) {
        kit.open_area = parse_rect(typed);
    }
    ui::hint("Neighbour rules, guides and generator presets are written in a kit file: save the kit, edit it, and load "
             "it again.");
}

struct KitPage {
    const char* title;
    void (*draw)(Editor&, KitDraft&);
};

constexpr std::array<KitPage, 7> kit_pages{{{"Object types", draw_object_types},
                                            {"Cell flags", draw_cell_flags},
                                            {"Map properties", draw_map_properties},
                                            {"Tile properties", draw_tile_properties},
                                            {"Classes", draw_classes},
                                            {"Remaps", draw_remaps},
                                            {"About", draw_general}}};

/// An ink holds its own copy of the flag or remap, which may no longer be the kit's.
void change_kit(Document& document, std::string label, const Change& change) {
    document.edit(std::move(label), change);
    document.drawing.special.reset();
}

class KitDialog : public Dialog {
public:
    KitDialog(const Document& document, void (*page)(Editor&, KitDraft&))
        : Dialog({"Kit", {780, 520}}), draft_{document.project()}, page_(page) {}

    void draw(Editor& editor) override {
        for (const KitPage& page : kit_pages) {
            &page != &kit_pages.front() ? ImGui::SameLine() : void();
            page_ = ui::tab(page.title, page_ == page.draw) ? page.draw : page_;
        }
        begin_child("page", {0, -footer_height()});
        page_(editor, draft_);
        ImGui::EndChild();
        if (confirmed(editor, "Apply", problem())) {
            Document& document = editor.document();
            const std::vector<ObjectType>& types = draft_.project.kit->object_types;
            if (std::string& type = document.state<ObjectChoice>().type; !types.empty() && !find_named(types, type)) {
                type = types.back().name;
            }
            if (types.size() > document.project().kit->object_types.size()) {
                document.state<ObjectChoice>().type = types.back().name;
                editor.select_tool(objects_tool);
            }
            change_kit(document, "Edit the kit", [&](Project& project) { project = draft_.project; });
            close();
        }
    }

private:
    std::string problem() const {
        try {
            validate_kit(*draft_.project.kit);
        } catch (const Error& error) {
            return error.what();
        }
        return {};
    }

    KitDraft draft_;
    void (*page_)(Editor&, KitDraft&);
};

void load_kit(Editor& editor, const std::string& name_or_path) {
    const KitFile file = open_kit(name_or_path);
    change_kit(editor.document(), "Load a kit", [&](Project& project) { apply_kit(project, file); });
}

void ask_which_kit(Editor& editor) {
    const std::string from_file = "a kit file...";
    std::vector<std::string> choices = built_in_kit_names();
    choices.insert(choices.begin(), from_file);
    const auto load = [from_file](Editor& owner, const Options& chosen) {
        if (chosen.text("kit") != from_file) {
            return load_kit(owner, chosen.text("kit"));
        }
        owner.later([](Editor& asker) {
            choose_file(asker,
                        {.title = "Load a kit",
                         .extensions = {".json"},
                         .on_chosen = [](Editor& loader, const Path& path) { load_kit(loader, to_text(path)); }});
        });
    };
    ask_options(
        editor,
        {"Load a kit",
         "Load",
         {choice_option("kit", choices, from_file, "")},
         {},
         load,
         "It takes the place of this project's kit. Tiles keep their pictures and numbers, and maps their objects."});
}

void ask_where_to_save_kit(Editor& editor) {
    choose_file(editor, {"Save the kit",
                         true,
                         {".json"},
                         to_path(editor.document().project().kit->name + ".json"),
                         [](Editor& owner, const Path& path) {
                             write_files(encode_kit(owner.document().project(), path), Durability::precious);
                             owner.notify("Saved the kit, with its tiles beside it");
                         }});
}

} // namespace

void add_object_overlay(Editor& editor);
void add_object_tool(Editor& editor);
void add_objects_panel(Editor& editor);
void add_problems_panel(Editor& editor);
void add_properties_panel(Editor& editor);
void add_kit_panel(Editor& editor);
void add_kit_overlays(Editor& editor);

void add_kits(Editor& editor) {
    const auto open_at = [](void (*page)(Editor&, KitDraft&)) {
        return [page](Editor& owner) {
            owner.document().commit();
            owner.open<KitDialog>(owner.document(), page);
        };
    };
    editor.commands.add({"kit.edit", "Edit the kit...", "Map/Kit", 330, {}, open_at(draw_object_types)});
    editor.commands.add({"kit.properties", "Define properties...", "Map/Kit", 331, {}, open_at(draw_map_properties)});
    editor.commands.add({"kit.load", "Load a kit...", "Map/Kit", 332, {}, ask_which_kit});
    editor.commands.add({"kit.save", "Save the kit...", "Map/Kit", 333, {}, ask_where_to_save_kit});
    add_object_overlay(editor);
    add_object_tool(editor);
    add_objects_panel(editor);
    add_problems_panel(editor);
    add_properties_panel(editor);
    add_kit_panel(editor);
    add_kit_overlays(editor);
}

} // namespace plonk::editor
