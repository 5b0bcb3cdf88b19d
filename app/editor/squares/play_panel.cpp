// The Play panel: the party, all the state of the game, and what has happened. What it shows can be changed, to try
// out a script.
#include "base/text.hpp"
#include "editor/squares/play.hpp"
#include "editor/ui/widgets.hpp"

#include <cmath>

namespace plonk::editor {
namespace {

bool small_number(const std::string& name, int& value, int max) {
    ImGui::AlignTextToFramePadding();
    ui::label(name, theme::faint_ink);
    ImGui::SameLine();
    ImGui::SetNextItemWidth(56);
    return ui::integer_field("##" + name, value, {0, max});
}

void draw_inventory(const Project& project, Party& party) {
    small_number("Gold", party.gold, 999'999'999);
    ImGui::SameLine(0, 14);
    small_number("Room for", party.capacity, 999);
    std::vector<std::string> names;
    for (int index = 0; index < std::ssize(party.items); ++index) {
        names.push_back(item_name(project, party.items[index]));
        if (index > 0) {
            ui::flow(ImGui::CalcTextSize(names.back().c_str()).x + 20);
        }
        ImGui::PushID(index);
        if (ui::button(names.back())) {
            party.items.erase(party.items.begin() + index);
        }
        ImGui::PopID();
        ui::tooltip("Click to drop it");
    }
    if (names.empty()) {
        ui::label("Carrying nothing", theme::faint_ink);
    }
    ui::note("inventory", join(names, ", "));
}

/// 32 to a row: two rows of the map's own bits, and six of the game's.
void draw_state_bits(GameState& state) {
    constexpr int per_row = 32;
    const int map = state.party.map;
    const float side = std::max(std::floor(ImGui::GetContentRegionAvail().x / per_row), 4.0F);
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const auto place = [&](int bit) {
        const int row = bit / per_row;
        return corner + ImVec2(static_cast<float>(bit % per_row), static_cast<float>(row)) * side +
               ImVec2(0, bit < local_script_bits ? 0 : 3);
    };
    ImGui::InvisibleButton("bits", place(script_bits - 1) - corner + ImVec2(side, side));
    ui::mark("state bit", corner, corner + ImVec2(side, side));
    std::string set;
    for (int bit = 0; bit < script_bits; ++bit) {
        const ImVec2 end = place(bit) + ImVec2(side, side);
        if (ImGui::IsItemHovered() && ImGui::IsMouseHoveringRect(place(bit), end)) {
            ui::tooltip(
                text("State bit {}, {}", bit, bit < local_script_bits ? "this map's own" : "for the whole game"));
            if (ImGui::IsItemClicked()) {
                state.set_bit(map, bit, !state.bit(map, bit));
            }
        }
        ImGui::GetWindowDrawList()->AddRectFilled(place(bit), end - ImVec2(1, 1),
                                                  state.bit(map, bit) ? theme::accent : theme::raised);
        set += state.bit(map, bit) ? text(" {}", bit) : "";
    }
    ui::hint(set.empty() ? "Every state bit is clear" : "Set: state bit" + set);
    ui::note("state bits", trim(set));
}

void draw_counters(const GameState& state) {
    if (!ImGui::BeginTable("counters", script_counters + 1, ImGuiTableFlags_SizingStretchProp)) {
        return;
    }
    const auto row = [](const char* name, const std::function<int(int)>& value_at) {
        ImGui::TableNextColumn();
        ui::label(name, theme::faint_ink);
        for (int index = 0; index < script_counters; ++index) {
            ImGui::TableNextColumn();
            ui::label(std::to_string(value_at(index)), value_at(index) == 0 ? theme::hovered : theme::ink);
            ui::tooltip(text("{} {}", name, index));
        }
    };
    row("Variable", [&](int index) { return state.variables[index]; });
    row("Timer", [&](int index) { return state.timers[index]; });
    row("Toggle", [&](int index) { return state.toggles[index].on ? 1 : 0; });
    row("Cycle", [&](int index) { return state.cycles[index].value; });
    ImGui::EndTable();
}

void draw_attributes(const Kit& kit, Party& party) {
    const auto check = std::ranges::find(kit.instructions, ScriptAction::check_attribute, &InstructionType::action);
    if (check == kit.instructions.end() || !ImGui::TreeNode("The party's best attributes")) {
        return;
    }
    for (int index = 0; const std::string& name : check->arguments[0].choices) {
        int value = party.attributes.contains(index) ? party.attributes[index] : 0;
        if (ui::integer_field(name, value, {0, 255})) {
            party.attributes[index] = value;
        }
        ++index;
    }
    ImGui::TreePop();
}

void draw_log(const Playthrough& game) {
    constexpr std::size_t most_shown = 40;
    const std::vector<PlayEvent>& log = game.log();
    for (std::size_t age = 0; age < std::min(log.size(), most_shown); ++age) {
        const PlayEvent& event = log[log.size() - 1 - age];
        ui::paragraph(event.words, event.kind == PlayEvent::Kind::fault
                                       ? theme::danger
                                       : (age < game.fresh_events() ? theme::ink : theme::faint_ink));
    }
}

} // namespace

void draw_play_panel(Editor&, Document& document) {
    Playthrough* game = document.state<PlaySession>().game.get();
    if (!game) {
        return;
    }
    GameState state = game->state();
    const Party& party = state.party;
    const std::string place = text("{} {}, facing {}", game->map().name, to_text(party.square), name_of(party.heading));
    ui::label(ui::elided(place, ImGui::GetContentRegionAvail().x));
    ui::note("party", place);
    ImGui::PushStyleVar(ImGuiStyleVar_CellPadding, {2, 0});
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {6, 4});
    ui::hint(text("{}, light {}{}{}", counted(state.steps, "step"), game->light(),
                  state.of_map(party.map).torches_out ? ", torches out" : "",
                  state.auto_map.empty() ? "" : ", automap " + state.auto_map));
    std::optional<int> cast;
    for (int index = 0; const SpellOffer& offer : game->spells()) {
        ImGui::PushID(index++);
        cast = ui::button(text("Cast spell {}", offer.spell)) ? offer.spell : cast;
        ui::tooltip("c casts the first");
        ImGui::PopID();
    }
    if (!game->project().kit->instructions.empty()) {
        draw_inventory(game->project(), state.party);
        draw_state_bits(state);
        draw_counters(state);
        draw_attributes(*game->project().kit, state.party);
    }
    ImGui::PopStyleVar(2);
    draw_log(*game);
    if (state != game->state()) {
        game->set_state(std::move(state));
    } else if (cast) {
        game->cast(*cast);
    }
}

} // namespace plonk::editor
