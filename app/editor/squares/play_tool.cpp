// Play mode on the canvas. It is a tool, so that no other can draw meanwhile.
#include "base/text.hpp"
#include "editor/canvas/canvas.hpp"
#include "editor/platform/window.hpp"
#include "editor/squares/play.hpp"
#include "editor/ui/command_widgets.hpp"
#include "editor/ui/widgets.hpp"
#include "rules/kit_lookup.hpp"

#include <cmath>

namespace plonk::editor {
namespace {

constexpr const char* play_tool_id = "tool.play";

bool can_be_played(const Editor& editor) {
    return has_square_scripts(editor) || blocking_flag(*editor.document().project().kit) != nullptr;
}

void follow_party(Editor& editor, Document& document) {
    PlaySession& session = document.state<PlaySession>();
    session.moved_at = seconds_now();
    show_square(editor, document, session.game->map().id, session.game->state().party.square);
    editor.redraw();
}

void begin_game(Editor& editor, Document& document, Party party) {
    document.commit();
    document.state<PlaySession>().game = std::make_unique<Playthrough>(document.project(), std::move(party));
    follow_party(editor, document);
    editor.show_panel("Play");
}

Party party_at_cursor(const Document& document) {
    return {.map = index_of_id(document.project().maps, document.map().id), .square = cursor_of(document)};
}

void start_playing(Editor& editor, const Party& party) {
    if (!is_playing(editor)) {
        editor.document().state<PlaySession>().tool_before = editor.tool() ? editor.tool()->id : "";
    }
    editor.select_tool(play_tool_id);
    begin_game(editor, editor.document(), party);
}

void stop_playing(Editor& editor) {
    editor.select_tool(std::exchange(editor.document().state<PlaySession>().tool_before, {}));
}

void handle_play_key(Editor& editor, Document& document) {
    const std::unique_ptr<Playthrough>& game = document.state<PlaySession>().game;
    const char key = plain_key(editor.input);
    if (!is_playing(editor) || !game || key == 0) {
        return;
    }
    editor.input.key.reset();
    if (const std::optional<Heading> heading = heading_for_key(key)) {
        game->walk(*heading);
        follow_party(editor, document);
    } else if (key == 'c' && !game->spells().empty()) {
        game->cast(game->spells().front().spell);
    } else if (key == 'q' || key == KeyboardMode::escape) {
        editor.later(stop_playing);
    }
}

/// A head that looks where it is going.
void draw_party(const CanvasFrame& canvas, const Party& party) {
    const ImVec2 centre = canvas.centre_of(party.square);
    const ImVec2 cell = canvas.corner_of({1, 1}) - canvas.corner_of({});
    const float radius = std::max(std::min(cell.x, cell.y) * 0.36F, 4.0F);
    const Point step = step_towards(party.heading);
    const ImVec2 ahead = ImVec2(static_cast<float>(step.x), static_cast<float>(step.y)) * radius;
    const ImVec2 aside{-ahead.y, ahead.x};
    for (const auto& [grown, colour] : {std::pair{1.16F, theme::backdrop}, std::pair{1.0F, theme::accent}}) {
        canvas.list->AddCircleFilled(centre, radius * grown, colour);
        canvas.list->AddTriangleFilled(centre + ahead * (1.4F * grown), centre + (ahead + aside) * (0.7F * grown),
                                       centre + (ahead - aside) * (0.7F * grown), colour);
    }
    for (const float side : {-0.36F, 0.36F}) {
        canvas.list->AddCircleFilled(centre + ahead * 0.35F + aside * side, radius * 0.17F, theme::backdrop);
    }
}

/// Dimly enough that a designer can still see the map.
void draw_darkness(const CanvasFrame& canvas, const Playthrough& game) {
    const int darkness = std::clamp(full_light - game.light(), 0, full_light);
    const Rect view = canvas.visible_cells().grown(1);
    for (const int reach : {2, 3, 4}) {
        const Rect lit = Rect::at(game.state().party.square, {1, 1}).grown(reach);
        const Region dark = Region(darkness > 0 ? view.intersected(Rect::of(game.map().size)) : Rect{}) - lit;
        for (const Span& span : dark.spans()) {
            canvas.fill({span.left, span.y, span.width(), 1}, IM_COL32(0, 0, 8, 18 * darkness));
        }
    }
}

/// The messages and faults of the last move, in boxes along the edge of the canvas that is farther from the party.
void draw_fresh_messages(Editor& editor, const CanvasFrame& canvas, const Playthrough& game) {
    constexpr float picture = 48;
    constexpr float padding = 10;
    const float width = std::min(560.0F, canvas.max.x - canvas.min.x - 2 * padding);
    const bool on_top = canvas.centre_of(game.state().party.square).y > (canvas.min.y + canvas.max.y) / 2;
    std::vector<PlayEvent> events(game.log().end() - static_cast<std::ptrdiff_t>(game.fresh_events()),
                                  game.log().end());
    std::erase_if(events, [](const PlayEvent& event) { return event.kind == PlayEvent::Kind::note; });
    if (!on_top) {
        std::ranges::reverse(events);
    }
    const Tileset& walls = kit_tileset(game.project());
    float edge = padding;
    std::string all;
    for (const PlayEvent& event : events) {
        const bool has_picture = event.picture >= 0 && event.picture < walls.tiles.size();
        const float indent = padding + (has_picture ? picture + padding : 0);
        const ImVec2 words = ImGui::CalcTextSize(event.words.c_str(), nullptr, false, width - indent - padding);
        const ImVec2 size{width, std::max(words.y, has_picture ? picture : 0) + 2 * padding};
        const ImVec2 corner{std::floor((canvas.min.x + canvas.max.x - width) / 2),
                            on_top ? canvas.min.y + edge : canvas.max.y - edge - size.y};
        canvas.list->AddRectFilled(corner, corner + size, theme::faded(theme::well, 240), 6);
        canvas.list->AddRect(corner, corner + size,
                             event.kind == PlayEvent::Kind::fault ? theme::danger : theme::accent, 6);
        if (has_picture) {
            ui::draw_tile(editor, *canvas.list, {walls, game.project().palette(walls.palette), game.project().target},
                          Cell::of(event.picture), corner + ImVec2(padding, padding),
                          corner + ImVec2(padding + picture, padding + picture));
        }
        canvas.list->AddText(ImGui::GetFont(), ImGui::GetFontSize(),
                             corner + ImVec2(indent, std::floor((size.y - words.y) / 2)), theme::ink,
                             event.words.c_str(), nullptr, width - indent - padding);
        edge += size.y + 6;
        all += event.words + "\n";
    }
    ui::note("play messages", all);
}

void update_play_tool(Editor& editor, Document& document, const CanvasFrame& canvas) {
    PlaySession& session = document.state<PlaySession>();
    if (!session.game) {
        begin_game(editor, document, starting_party(document.project()));
    } else if (!document.has_gesture() && session.game->project() != document.project()) {
        begin_game(editor, document, party_at_cursor(document));
        editor.notify("The project has changed, so a new game starts here");
    }
    Playthrough& game = *session.game;
    const Point clicked = across_seam(document.map(), canvas.cell);
    if (canvas.left.pressed && document.map().size.contains(clicked) && !document.has_gesture()) {
        GameState state = game.state();
        state.party.map = index_of_id(document.project().maps, document.map().id);
        state.party.square = clicked;
        game.set_state(std::move(state));
        follow_party(editor, document);
    }
    if (game.map().id != document.map().id) {
        return;
    }
    const double seconds = seconds_now() - session.moved_at;
    editor.state<Canvas>().show_instead(game.scene(seconds));
    if (seconds < game.animation_length()) {
        editor.redraw_in(1.0 / 50);
    }
    draw_darkness(canvas, game);
    draw_party(canvas, game.state().party);
    draw_fresh_messages(editor, canvas, game);
}

} // namespace

bool is_playing(const Editor& editor) {
    return editor.tool() && editor.tool()->id == play_tool_id;
}

void add_play_mode(Editor& editor) {
    editor.add_tool({.id = play_tool_id,
                     .label = "Play",
                     .icon = icon::gamepad,
                     .order = 710,
                     .help = "Arrows walk, a click moves the party, Escape stops. The project is not changed",
                     .update = update_play_tool,
                     .options =
                         [](Editor& owner, Document&) {
                             ImGui::SameLine();
                             ui::command_button(owner, "play.start", "Start again");
                             ImGui::SameLine();
                             ui::command_button(owner, "play.stop", "Stop");
                         },
                     .leave = [](Editor&, Document& document) { document.state<PlaySession>().game.reset(); },
                     .shown = can_be_played});
    editor.commands.add({.id = "play.start",
                         .label = "Play from the start",
                         .menu = "Map",
                         .order = 610,
                         .shortcuts = {"F6"},
                         .run = [](Editor& owner) { start_playing(owner, starting_party(owner.document().project())); },
                         .shown = can_be_played});
    editor.commands.add({.id = "play.from-cursor",
                         .label = "Play from the cursor",
                         .menu = "Map",
                         .order = 620,
                         .shortcuts = {"Shift+F6"},
                         .run = [](Editor& owner) { start_playing(owner, party_at_cursor(owner.document())); },
                         .shown = can_be_played});
    editor.commands.add({.id = "play.stop",
                         .label = "Stop playing",
                         .menu = "Map",
                         .order = 630,
                         .run = stop_playing,
                         .enabled = is_playing,
                         .shown = can_be_played});
    editor.key_handlers.insert(editor.key_handlers.begin(), handle_play_key);
    editor.add_panel({"Play", Dock::right_bottom, -20, draw_play_panel, is_playing});
}

} // namespace plonk::editor
