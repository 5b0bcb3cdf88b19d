// The Map menu's commands for layers.
#include "edit/layers.hpp"
#include "editor/editor.hpp"

#include <algorithm>

namespace plonk::editor {
namespace {

/// An edit of the current layer, after which the layer that it returns is the current one.
Action layer_action(std::string label, Id (*change)(Project&, LayerRef)) {
    return [=](Editor& editor) {
        Document& document = editor.document();
        Id result = 0;
        document.edit(label, [&](Project& project) { result = change(project, document.where()); });
        document.select_layer(result);
    };
}

int layer_place(const Editor& editor) {
    return index_of_id(editor.document().map().layers, editor.document().where().layer);
}

bool has_layer_above(const Editor& editor) {
    return layer_place(editor) + 1 < std::ssize(editor.document().map().layers);
}

template <int places>
Id shift_layer(Project& project, LayerRef where) {
    move_layer(project, where, places);
    return where.layer;
}

Id delete_layer(Project& project, LayerRef where) {
    const int place = index_of_id(project.map(where.map).layers, where.layer);
    remove_layer(project, where);
    return project.map(where.map).layers[std::max(place - 1, 0)].id;
}

Action step_layer(int places) {
    return [places](Editor& editor) {
        editor.document().select_layer(editor.document().map().layers[layer_place(editor) + places].id);
    };
}

} // namespace

void add_layer_commands(Editor& editor) {
    const Condition has_layer_below = [](const Editor& owner) { return layer_place(owner) > 0; };
    const Condition has_other_layer = [](const Editor& owner) { return owner.document().map().layers.size() > 1; };
    for (Command& command : std::vector<Command>{
             {"layer.add", "Add layer", "Map/Layers", 210, {"Ctrl+Shift+L"}, layer_action("Add layer", add_layer)},
             {"layer.duplicate",
              "Duplicate layer",
              "Map/Layers",
              211,
              {},
              layer_action("Duplicate layer", duplicate_layer)},
             {"layer.raise",
              "Raise layer",
              "Map/Layers",
              212,
              {},
              layer_action("Raise layer", shift_layer<1>),
              true,
              has_layer_above},
             {"layer.lower",
              "Lower layer",
              "Map/Layers",
              213,
              {},
              layer_action("Lower layer", shift_layer<-1>),
              true,
              has_layer_below},
             {"layer.merge",
              "Merge layer down",
              "Map/Layers",
              214,
              {},
              layer_action("Merge layer", merge_layer_down),
              true,
              has_layer_below},
             {"layer.delete",
              "Delete layer",
              "Map/Layers",
              215,
              {},
              layer_action("Delete layer", delete_layer),
              true,
              has_other_layer},
             {"layer.above",
              "Go to the layer above",
              "Map/Layers",
              216,
              {"PageUp"},
              step_layer(1),
              true,
              has_layer_above},
             {"layer.below",
              "Go to the layer below",
              "Map/Layers",
              217,
              {"PageDown"},
              step_layer(-1),
              true,
              has_layer_below}}) {
        editor.commands.add(std::move(command));
    }
}

} // namespace plonk::editor
