// The commands that change the brush, the mirror and the stamps.
#include "editor/tools/brush_commands.hpp"

#include "base/limits.hpp"
#include "edit/clip.hpp"
#include "editor/dialogs/prompts.hpp"
#include "editor/tools/wet_selection.hpp"
#include "model/choose.hpp"
#include "model/validate.hpp"

namespace plonk::editor {
namespace {

/// While a selection floats, the same keys turn that instead.
Action turning_brush(const char* selection_command, Turn turn) {
    return [=](Editor& editor) {
        Document& document = editor.document();
        if (document.state<WetSelection>().floating(document)) {
            return editor.commands.named(selection_command).run(editor);
        }
        Drawing& drawing = document.drawing;
        const bool turns_tiles = drawing.turns_tiles && can_flip_tiles(document.project(), document.layer());
        drawing.brush = turned(drawing.brush, turn, turns_tiles ? turn.flips(document.tileset().tile_size) : 0);
    };
}

/// The block that a random set was made from, to go back to.
struct BlockBeforeRandom {
    Brush block;
    CellGrid set;
};

void toggle_random(Editor& editor) {
    Drawing& drawing = editor.document().drawing;
    BlockBeforeRandom& before = editor.document().state<BlockBeforeRandom>();
    if (drawing.brush.is_random()) {
        drawing.use(before.set.shares(drawing.brush.cells) ? before.block : Brush{drawing.brush.cells});
    } else {
        before.block = drawing.brush;
        drawing.use(random_set_of(drawing.brush));
        before.set = drawing.brush.cells;
    }
}

void swap_tiles(Editor& editor) {
    Drawing& drawing = editor.document().drawing;
    drawing.use(Brush::of(std::exchange(drawing.background, drawing.brush.first())));
}

void brush_from_selection(Editor& editor) {
    Document& document = editor.document();
    document.drawing.use(brush_from_map(document.layer(), document.drawing.selection));
    document.drawing.selection = {};
    editor.select_tool("tool.pencil");
}

void keep_stamp(Editor& editor) {
    Document& document = editor.document();
    const Brush& brush = document.drawing.brush;
    if (highest_tile(brush.cells) >= document.tileset().tiles.size()) {
        fail("the brush has tiles that \"{}\" lacks; choose another", document.tileset().name);
    }
    document.edit("Keep a stamp", [&](Project& project) {
        project.stamps.push_back(
            Stamp{unused_name(project.stamps, "stamp"), document.tileset().id, brush.cells, brush.weights});
    });
    editor.show_panel("Stamps");
}

void ask_mirror(Editor& editor) {
    const Mirror& mirror = editor.document().drawing.mirror;
    const Point sum = mirror.sum_for(editor.document().map().size);
    const auto axis = [](const char* name, int twice, const char* help) {
        return Option{name, OptionType::real, twice / 2.0, help, 0, max_map_side};
    };
    const OptionList options{
        axis("column", sum.x, "The upright axis runs through the middle of this column; 7.5 is between 7 and 8"),
        axis("row", sum.y, "The level axis runs through the middle of this row"),
        {"flip-tiles", OptionType::flag, mirror.flips_tiles, "Draw the images with flipped tiles"}};
    ask_options(editor, {"Mirror axes", "OK", options, {}, [](Editor& owner, const Options& chosen) {
                             Mirror& changed = owner.document().drawing.mirror;
                             const Point wanted{static_cast<int>(std::lround(2 * chosen.real("column"))),
                                                static_cast<int>(std::lround(2 * chosen.real("row")))};
                             changed.sum = wanted == Mirror{}.sum_for(owner.document().map().size)
                                               ? std::nullopt
                                               : std::optional(wanted);
                             changed.flips_tiles = chosen.flag("flip-tiles") &&
                                                   can_flip_tiles(owner.document().project(), owner.document().layer());
                         }});
}

Command mirror_command(const char* id, const char* label, int order, const char* key, bool Mirror::* axis) {
    return {.id = id,
            .label = label,
            .menu = "Edit/Mirror",
            .order = order,
            .shortcuts = {key},
            .run = [axis](Editor& editor) { editor.document().drawing.mirror.*axis ^= true; },
            .checked = [axis](const Editor& editor) { return editor.document().drawing.mirror.*axis; }};
}

} // namespace

std::vector<int> usable_stamps(const Document& document) {
    std::vector<int> indices;
    for (int index = 0; index < document.project().stamps.size(); ++index) {
        if (document.project().stamps[index].tileset == document.tileset().id) {
            indices.push_back(index);
        }
    }
    return indices;
}

void use_stamp(Document& document, int index) {
    const Stamp& stamp = document.project().stamps[index];
    document.drawing.use({stamp.cells, stamp.weights});
}

void add_brush_commands(Editor& editor) {
    CommandTable& table = editor.commands;
    const char* menu = "Edit/Brush";
    table.add({"brush.flip-x",
               "Flip the brush left to right",
               menu,
               310,
               {"X"},
               turning_brush("selection.flip-x", Turn::reflection(90))});
    table.add({"brush.flip-y",
               "Flip the brush top to bottom",
               menu,
               311,
               {"Y"},
               turning_brush("selection.flip-y", Turn::reflection(0))});
    table.add(
        {"brush.turn-right", "Turn the brush right", menu, 312, {"Z"}, turning_brush("selection.turn-right", {90})});
    table.add({"brush.turn-left",
               "Turn the brush left",
               menu,
               313,
               {"Shift+Z"},
               turning_brush("selection.turn-left", {-90})});
    table.add({.id = "brush.random",
               .label = "Pick from the brush at random",
               .menu = menu,
               .order = 320,
               .shortcuts = {"D"},
               .run = toggle_random,
               .checked = [](const Editor& owner) { return owner.document().drawing.brush.is_random(); }});
    table.add({"brush.swap", "Swap foreground and background", menu, 330, {"Shift+X"}, swap_tiles});
    table.add({"brush.from-selection",
               "Use the selection as the brush",
               menu,
               340,
               {"Ctrl+B"},
               brush_from_selection,
               true,
               has_selection});
    table.add({"brush.keep", "Keep the brush as a stamp", menu, 350, {"Ctrl+Shift+B"}, keep_stamp});
    table.add(mirror_command("mirror.x", "Mirror left and right", 360, "Alt+X", &Mirror::x));
    table.add(mirror_command("mirror.y", "Mirror top and bottom", 361, "Alt+Y", &Mirror::y));
    table.add({"mirror.axes", "Mirror axes...", "Edit/Mirror", 362, {}, ask_mirror});
    editor.key_handlers.emplace_back([](Editor& owner, Document& document) {
        const std::vector<int> stamps = usable_stamps(document);
        for (std::size_t place = 0; place < std::min<std::size_t>(stamps.size(), 9); ++place) {
            if (owner.input.take(std::to_string(place + 1))) {
                use_stamp(document, stamps[place]);
            }
        }
    });
}

} // namespace plonk::editor
