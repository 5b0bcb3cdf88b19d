// The Map menu's commands for whole maps.
#include "base/limits.hpp"
#include "edit/maps.hpp"
#include "editor/dialogs/prompts.hpp"
#include "editor/dialogs/resize_map.hpp"
#include "editor/editor.hpp"
#include "model/choose.hpp"

namespace plonk::editor {
namespace {

/// An edit of the current map, after which the map that it returns is the current one.
Action map_action(std::string label, Id (*change)(Project&, Id)) {
    return [=](Editor& editor) {
        Document& document = editor.document();
        Id result = 0;
        document.edit(label, [&](Project& project) { result = change(project, document.where().map); });
        document.select_map(result);
    };
}

void ask_for_new_map(Editor& editor) {
    const Document& document = editor.document();
    const Size size = document.map().size;
    OptionList options{{.name = "name",
                        .fallback = unused_name(document.project().maps, "level"),
                        .help = "Exports can put it in file names"}};
    if (!document.project().kit->fixed_size) {
        options.push_back(integer_option("width", size.width, 1, max_map_side, "In cells"));
        options.push_back(integer_option("height", size.height, 1, max_map_side, "In cells"));
    }
    ask_options(editor, {"New map", "Create", options, {}, [size](Editor& owner, const Options& chosen) {
                             const Size wanted =
                                 chosen.has("width") ? Size{chosen.integer("width"), chosen.integer("height")} : size;
                             Document& target = owner.document();
                             Id added = 0;
                             target.edit("New map", [&](Project& project) {
                                 added = add_map(project, target.where(), chosen.text("name"), wanted);
                             });
                             target.select_map(added);
                         }});
}

void ask_for_tile_size(Editor& editor) {
    const OptionList options{
        size_option("tile-size", editor.document().tileset().tile_size, 1, max_tile_side, "In pixels"),
        labelled("Scale the pictures",
                 flag_option("scale", "Otherwise each tile is cut off or padded at its right and bottom"))};
    ask_options(editor, {"Change the tile size", "Change", options, {}, [](Editor& owner, const Options& chosen) {
                             owner.document().edit("Change the tile size", [&](Project& project) {
                                 set_tile_size(project, owner.document().tileset().id, chosen.size("tile-size"),
                                               chosen.flag("scale") ? TileResizing::scale : TileResizing::crop_or_pad);
                             });
                         }});
}

int map_place(const Editor& editor) {
    return index_of_id(editor.document().project().maps, editor.document().where().map);
}

bool has_next_map(const Editor& editor) {
    return map_place(editor) + 1 < editor.document().project().maps.size();
}

template <int places>
Id shift_map(Project& project, Id id) {
    move_map(project, id, places);
    return id;
}

Id delete_map(Project& project, Id id) {
    const int place = index_of_id(project.maps, id);
    remove_map(project, id);
    return project.maps[std::max(place - 1, 0)].id;
}

Action step_map(int places) {
    return [places](Editor& editor) {
        editor.document().select_map(editor.document().project().maps[map_place(editor) + places].id);
    };
}

} // namespace

void add_map_commands(Editor& editor) {
    const Condition has_earlier_map = [](const Editor& owner) { return map_place(owner) > 0; };
    const Condition has_other_map = [](const Editor& owner) { return owner.document().project().maps.size() > 1; };
    const Condition may_resize = [](const Editor& owner) { return !owner.document().project().kit->fixed_size; };
    for (Command& command : std::vector<Command>{
             {"map.new", "New map...", "Map", 10, {"Ctrl+Shift+N"}, ask_for_new_map},
             {"map.duplicate", "Duplicate map", "Map", 20, {}, map_action("Duplicate map", duplicate_map)},
             {"map.delete", "Delete map", "Map", 30, {}, map_action("Delete map", delete_map), true, has_other_map},
             {"map.previous",
              "Previous map",
              "Map/Order of maps",
              40,
              {"Ctrl+PageUp"},
              step_map(-1),
              true,
              has_earlier_map},
             {"map.next", "Next map", "Map/Order of maps", 41, {"Ctrl+PageDown"}, step_map(1), true, has_next_map},
             {"map.earlier",
              "Move map left",
              "Map/Order of maps",
              42,
              {},
              map_action("Move map", shift_map<-1>),
              true,
              has_earlier_map},
             {"map.later",
              "Move map right",
              "Map/Order of maps",
              43,
              {},
              map_action("Move map", shift_map<1>),
              true,
              has_next_map},
             {"map.resize", "Resize map...", "Map", 110, {}, ask_to_resize_map, true, may_resize},
             {"map.tile-size", "Change the tile size...", "Map", 120, {}, ask_for_tile_size}}) {
        editor.commands.add(std::move(command));
    }
}

} // namespace plonk::editor
