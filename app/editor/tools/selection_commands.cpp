// The Select menu: changing the selection, painting it, and flipping and turning it.
#include "base/text.hpp"
#include "edit/selection.hpp"
#include "editor/dialogs/prompts.hpp"
#include "editor/tools/wet_selection.hpp"
#include "editor/ui/widgets.hpp"

namespace plonk::editor {
namespace {

struct LastSelection {
    Region region;
};

bool is_wet(const Editor& editor) {
    return editor.document().state<WetSelection>().floating(editor.document()) != nullptr;
}

/// `change` gives the new selection.
Action reselecting(std::function<Region(const Document&)> change) {
    return [change = std::move(change)](Editor& editor) {
        Document& document = editor.document();
        document.commit();
        document.drawing.selection = change(document) & Rect::of(document.map().size);
    };
}

void deselect(Editor& editor) {
    Document& document = editor.document();
    document.commit();
    document.state<WetSelection>().set();
    document.state<LastSelection>().region = std::exchange(document.drawing.selection, {});
}

Action painting(std::string label, Paint paint) {
    return [=](Editor& editor) {
        Document& document = editor.document();
        draw_at_once(document, label,
                     [&](Project& project) { paint_selection(project, document.where(), document.drawing, paint); });
    };
}

void ask_random_fill(Editor& editor) {
    const int percent = editor.document().drawing.random_percent;
    ask_options(editor,
                {"Random fill",
                 "Fill",
                 {integer_option("percent", percent, 1, 100, "About how many cells in a hundred get the foreground")},
                 {},
                 [](Editor& owner, const Options& chosen) {
                     owner.document().drawing.random_percent = chosen.integer("percent");
                     painting("Random fill", Paint::random_fill)(owner);
                 }});
}

Action turning(std::string label, Turn turn) {
    return [=](Editor& editor) {
        Document& document = editor.document();
        document.state<WetSelection>().alter(editor, document, label, [&](Floating& floating) {
            floating.turn(document.project(), turn, floating.middle(), document.drawing.turns_tiles);
        });
    };
}

void ask_angle(Editor& editor) {
    const Option angle{"degrees", OptionType::real, 45, "Clockwise; a negative angle turns the other way", -360, 360};
    ask_options(editor, {"Rotate the selection", "Rotate", {angle}, {}, [](Editor& owner, const Options& chosen) {
                             turning("Rotate", {chosen.real("degrees")})(owner);
                         }});
}

void clone_selection(Editor& editor) {
    Document& document = editor.document();
    editor.select_tool("tool.move");
    document.state<WetSelection>().put(editor, document, "Clone",
                                       [&](Project&) { return WetSelection::clone_of(document); });
}

/// Escape backs out of one thing at a time.
void back_out(Editor& editor, Document& document) {
    if (document.has_gesture()) {
        document.cancel();
    } else if (is_wet(editor)) {
        document.state<WetSelection>().take_back(document);
    } else {
        deselect(editor);
    }
}

void selection_keys(Editor& editor, Document& document) {
    if ((document.has_gesture() || can_move_selection(editor)) && editor.input.take("Escape")) {
        back_out(editor, document);
    }
    const bool nudges = can_move_selection(editor) && !document.has_gesture() && editor.tool()->order / 100 == 2;
    constexpr std::array arrows{"Right", "Down", "Left", "Up"};
    for (std::size_t side = 0; side < arrows.size() && nudges; ++side) {
        if (editor.input.take(arrows[side])) {
            const Size step = document.drawing.snap;
            document.state<WetSelection>().alter(editor, document, "Move", [&](Floating& floating) {
                floating.move_to(floating.bounds().origin() +
                                 Point{four_sides[side].x * step.width, four_sides[side].y * step.height});
            });
        }
    }
}

void draw_selection_status(Editor& editor, Document& document) {
    const Rect bounds = document.drawing.selection.bounds();
    if (can_move_selection(editor)) {
        const std::string words = text("{} {} at {}", is_wet(editor) ? "floating" : "selected", to_text(bounds.size()),
                                       to_text(bounds.origin()));
        ui::label(words, is_wet(editor) ? theme::accent : theme::guide);
        ui::note("selection", words);
    }
}

Command setting_command(const char* id, const char* label, int order, bool Drawing::* setting) {
    return {.id = id,
            .label = label,
            .menu = "Select",
            .order = order,
            .run = [setting](Editor& editor) { editor.document().drawing.*setting ^= true; },
            .checked = [setting](const Editor& editor) { return editor.document().drawing.*setting; }};
}

void add_selecting_commands(CommandTable& table) {
    table.add(setting_command("select.all-layers", "Take all layers", 310, &Drawing::all_layers));
    table.add(setting_command("select.objects", "Take objects and scripts", 320, &Drawing::carries_objects));
    table.add(setting_command("select.turns-tiles", "Turn the tiles too", 330, &Drawing::turns_tiles));
    table.add(
        {"select.all", "Select all that is drawn", "Select", 10, {"Ctrl+A"}, reselecting([](const Document& document) {
             return drawn_bounds(document.project(), document.where(), document.drawing);
         })});
    table.add({"select.none",
               "Set and deselect",
               "Select",
               20,
               {"Tab", "Ctrl+D", "Ctrl+Shift+A"},
               deselect,
               true,
               can_move_selection});
    table.add({"select.again",
               "Select again",
               "Select",
               30,
               {"Ctrl+Shift+D"},
               reselecting([](const Document& document) { return document.state<LastSelection>().region; }),
               true,
               [](const Editor& editor) { return !editor.document().state<LastSelection>().region.empty(); }});
    table.add(
        {"select.invert", "Invert the selection", "Select", 40, {"Ctrl+I"}, reselecting([](const Document& document) {
             return Region(Rect::of(document.map().size)) - document.drawing.selection;
         })});
    table.add({"select.grow",
               "Grow the selection",
               "Select",
               50,
               {},
               reselecting([](const Document& document) { return grown(document.drawing.selection, 1); }),
               true,
               has_selection});
    table.add({"select.shrink",
               "Shrink the selection",
               "Select",
               60,
               {},
               reselecting([](const Document& document) { return shrunk(document.drawing.selection, 1); }),
               true,
               has_selection});
}

} // namespace

void add_selection_commands(Editor& editor) {
    CommandTable& table = editor.commands;
    add_selecting_commands(table);
    table.add(
        {"selection.fill", "Fill", "Select", 110, {"Shift+F"}, painting("Fill", Paint::fill), true, has_selection});
    table.add(
        {"selection.frame", "Frame", "Select", 120, {"Shift+S"}, painting("Frame", Paint::frame), true, has_selection});
    table.add({"selection.random-fill", "Random fill...", "Select", 130, {}, ask_random_fill, true, has_selection});
    table.add({"selection.random-frame",
               "Random frame",
               "Select",
               140,
               {},
               painting("Random frame", Paint::random_frame),
               true,
               has_selection});
    const auto add_turn = [&](const char* id, const char* label, int order, std::vector<std::string> keys,
                              Action action) {
        table.add({id, label, "Select", order, std::move(keys), std::move(action), true, can_move_selection});
    };
    add_turn("selection.flip-x", "Flip left to right", 210, {"Shift+H"}, turning("Flip", Turn::reflection(90)));
    add_turn("selection.flip-y", "Flip top to bottom", 220, {"Shift+V"}, turning("Flip", Turn::reflection(0)));
    add_turn("selection.turn-right", "Turn right", 230, {"Shift+R"}, turning("Rotate", {90}));
    add_turn("selection.turn-left", "Turn left", 240, {"Shift+L"}, turning("Rotate", {-90}));
    add_turn("selection.rotate", "Rotate by an angle...", 250, {}, ask_angle);
    table.add({"edit.clone", "Clone", "Edit", 150, {"Shift+D"}, clone_selection, true, can_move_selection});
    table.add({"map.clear", "Clear the map to the current tile", "Map", 130, {}, [](Editor& owner) {
                   Document& document = owner.document();
                   draw_at_once(document, "Clear the map", [&](Project& project) {
                       clear_to_foreground(project, document.where(), document.drawing);
                   });
               }});
    editor.key_handlers.emplace_back(selection_keys);
    editor.add_status_item({20, draw_selection_status});
}

} // namespace plonk::editor
