// The Help menu: the command palette, the list of keys, and About.
#include "base/text.hpp"
#include "base/version.hpp"
#include "editor/editor.hpp"
#include "editor/ui/widgets.hpp"

#include <algorithm>
#include <cmath>

namespace plonk::editor {
namespace {

std::string place_of(const Command& command) {
    return command.menu.empty() ? (command.id.starts_with("tool.") ? "Tools" : "") : command.menu;
}

/// Those in whose label, menu or key every word of the search is found; labels that start with it come first.
std::vector<Command> search_commands(const Editor& editor, std::vector<Command> commands, const std::string& search) {
    std::erase_if(commands, [&](const Command& command) {
        const std::string words = text("{} {} {}", command.label, place_of(command), editor.commands.key_of(command));
        return !std::ranges::all_of(split_words(search),
                                    [&](std::string_view word) { return contains_ignoring_case(words, word); });
    });
    std::ranges::stable_sort(commands, {}, [&](const Command& command) {
        return std::tuple(!lower_case(command.label).starts_with(lower_case(search)), place_of(command).empty(),
                          place_of(command));
    });
    return commands;
}

/// A row with the command's label, menu and keys. True if it was clicked.
bool command_row(const Command& command, const std::string& keys, bool selected) {
    const float width = ImGui::GetContentRegionAvail().x;
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    ImGui::PushID(command.id.c_str());
    const bool clicked = ui::list_item(ui::elided(command.label, width * 0.5F), selected);
    ImGui::PopID();
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const float keys_width = ImGui::CalcTextSize(keys.c_str()).x;
    list.AddText(corner + ImVec2(std::floor(width * 0.52F), 0), theme::faint_ink,
                 ui::elided(place_of(command), width * 0.48F - keys_width - 8).c_str());
    list.AddText(corner + ImVec2(width - keys_width, 0), theme::accent, keys.c_str());
    return clicked;
}

class CommandPalette : public Dialog {
public:
    CommandPalette() : Dialog({"Commands", {600, 440}}) {}

    void draw(Editor& editor) override {
        if (!is_widget_active() && !ImGui::IsMouseDown(0) && !ImGui::IsMouseReleased(0)) {
            ImGui::SetKeyboardFocusHere();
        }
        ImGui::SetNextItemWidth(-FLT_MIN);
        chosen_ = ui::text_field("##Search", search_, "Type part of a command's name") ? 0 : chosen_;
        std::vector<Command> found = editor.commands.listed(editor);
        std::erase_if(found, [&](const Command& command) { return !is_enabled(command, editor); });
        found = search_commands(editor, std::move(found), search_);
        const int step = static_cast<int>(editor.input.take("Down")) - static_cast<int>(editor.input.take("Up"));
        chosen_ = found.empty() ? 0 : floor_mod(chosen_ + step, static_cast<int>(found.size()));
        std::optional<int> picked =
            !found.empty() && editor.input.take("Return") ? std::optional(chosen_) : std::nullopt;
        ui::begin_well("commands");
        for (int index = 0; index < std::ssize(found); ++index) {
            picked = command_row(found[index], editor.commands.key_of(found[index]), index == chosen_) ? index : picked;
            if (index == chosen_ && step != 0) {
                ImGui::SetScrollHereY();
            }
        }
        ImGui::EndChild();
        if (picked) {
            editor.run(found[*picked]);
        }
        if (picked || editor.input.take("Escape") ||
            (ImGui::IsMouseClicked(0) && !ImGui::IsWindowHovered(ImGuiHoveredFlags_ChildWindows |
                                                                 ImGuiHoveredFlags_AllowWhenBlockedByActiveItem))) {
            close();
        }
    }

private:
    std::string search_;
    int chosen_ = 0;
};

class KeysDialog : public Dialog {
public:
    KeysDialog() : Dialog({"Keys", {680, 600}}) {}

    void draw(Editor& editor) override {
        take_new_key(editor);
        ui::hint(rebinding_
                     ? text("Press the new key for \"{}\". Backspace leaves it without one; Escape keeps it as it is.",
                            rebinding_->label)
                     : "Click a command to change its key. On the map, the wheel zooms, and Space or the middle button "
                       "pans.");
        ImGui::SetNextItemWidth(-FLT_MIN);
        ui::text_field("##Search", search_, "Search");
        std::vector<Command> commands = editor.commands.listed(editor);
        std::erase_if(commands, [&](const Command& command) { return command.id.starts_with("file.recent."); });
        ui::begin_well("keys", {0, -footer_height()});
        for (const Command& command : search_commands(editor, std::move(commands), search_)) {
            if (command_row(command, join(editor.commands.keys_of(command), ", "),
                            rebinding_ && rebinding_->id == command.id)) {
                rebinding_ = command;
            }
        }
        ImGui::EndChild();
        if (footer(editor, {.dismiss = "Close", .other = "Restore the default keys"}) == Answer::other) {
            editor.commands.restore_default_keys(editor);
        }
    }

private:
    void take_new_key(Editor& editor) {
        if (!rebinding_ || !editor.input.key) {
            return;
        }
        if (!editor.input.take("Escape")) {
            const bool unbinds = editor.input.take("Backspace");
            editor.commands.rebind(editor, *rebinding_,
                                   unbinds ? std::nullopt : std::exchange(editor.input.key, std::nullopt));
        }
        rebinding_.reset();
    }

    std::string search_;
    std::optional<Command> rebinding_;
};

class AboutDialog : public Dialog {
public:
    AboutDialog() : Dialog({"About", {440, 0}}) {}

    void draw(Editor& editor) override {
        {
            const UseFont title(Font::title);
            ui::label("Plonk", theme::accent);
        }
        ui::paragraph(text("Version {}. A tile-map editor for retro game coders: from a paint file to the bytes that "
                           "your engine includes.",
                           version()));
        ui::hint("The name is Screen Designer's verb for placing a tile.");
        ImGui::Spacing();
        ui::hint("Made with SDL, Dear ImGui, glad, stb, libdeflate, LZ4, Zstandard, xxHash, pugixml, libharu, "
                 "RapidJSON and CLI11. The fonts are Inter, Hack and Fork Awesome. ZX0 is Einar "
                 "Saukas's format.");
        footer(editor, {.dismiss = "Close"});
    }
};

} // namespace

void add_help_commands(Editor& editor) {
    editor.commands.add({"help.commands",
                         "Find a command...",
                         "Help",
                         10,
                         {"Ctrl+Shift+P", "Ctrl+K"},
                         [](Editor& owner) { owner.open<CommandPalette>(); },
                         false});
    editor.commands.add(
        {"help.keys", "Keys...", "Help", 20, {"F1"}, [](Editor& owner) { owner.open<KeysDialog>(); }, false});
    editor.commands.add(
        {"help.about", "About Plonk", "Help", 900, {}, [](Editor& owner) { owner.open<AboutDialog>(); }, false});
}

} // namespace plonk::editor
