// Keyboard mode's help, and the map's flags as a form that needs no mouse.
#include "editor/squares/squares.hpp"
#include "editor/ui/option_form.hpp"
#include "editor/ui/widgets.hpp"
#include "script/walls.hpp"

namespace plonk::editor {
namespace {

class KeyboardHelpDialog : public Dialog {
public:
    KeyboardHelpDialog() : Dialog({"Keyboard mode", {600, 0}}) {}

    void draw(Editor& editor) override {
        for (const KeyHelp& line : keyboard_mode_help()) {
            {
                const UseFont font(Font::mono);
                ui::label(line.keys, theme::accent);
            }
            ImGui::SameLine(235);
            ui::label(line.meaning);
        }
        ui::hint("Capitals need Shift. The mouse and the Ctrl keys work as usual. F6 plays the maps.");
        if (footer(editor, {.action = "Close", .dismiss = ""}) != Answer::none || plain_key(editor.input) == 'q') {
            close();
        }
    }
};

class MapFlagsDialog : public Dialog {
public:
    explicit MapFlagsDialog(const Document& document)
        : Dialog({"Flags of the map", {460, 0}}), options_(document.project().kit->map_properties),
          values_(document.map().properties) {}

    void draw(Editor& editor) override {
        const char key = was_typing_ ? '\0' : plain_key(editor.input);
        for (char letter = 'a'; const Option& option : options_) {
            ImGui::AlignTextToFramePadding();
            ui::label(letter <= 'z' ? std::string(1, letter) : " ", theme::accent);
            ImGui::SameLine(36);
            if (key == letter && letter <= 'z') {
                operate(option);
            }
            ui::option_field(editor, option, values_);
            letter = std::min<char>(static_cast<char>(letter + 1), 'z' + 1);
        }
        if (find_option(options_, "start-x") && (ui::button("Start at the cursor") || key == '.')) {
            values_.set("start-x", cursor_of(editor.document()).x);
            values_.set("start-y", cursor_of(editor.document()).y);
        }
        ui::hint(options_.empty() ? "This kit gives maps no flags."
                                  : "Press a letter to change its line. Return ends typing, and then keeps the flags.");
        if (std::exchange(was_typing_, is_widget_active())) {
            editor.input.take("Return");
        }
        if (confirmed(editor, "Keep", ui::form_problem(options_, values_))) {
            Document& document = editor.document();
            document.edit("Change the map's flags",
                          [&](Project& project) { project.edit_map(document.where().map).properties = values_; });
            close();
        }
    }

private:
    /// Steps a choice or a flag on; any other field, which is drawn next, gets the keyboard.
    void operate(const Option& option) {
        const Value& value = values_.contains(option.name) ? values_[option.name] : option.fallback;
        if (option.type == OptionType::flag) {
            values_.set(option.name, value != Value(true));
        } else if (option.type == OptionType::choice && !option.choices.empty()) {
            const auto at = std::ranges::find(option.choices, value.display());
            values_.set(option.name, option.choices.end() - at > 1 ? *(at + 1) : option.choices.front());
        } else {
            ImGui::SetKeyboardFocusHere();
        }
    }

    OptionList options_;
    Record values_;
    bool was_typing_ = false;
};

} // namespace

void show_keyboard_help(Editor& editor) {
    editor.open<KeyboardHelpDialog>();
}

void ask_for_map_flags(Editor& editor) {
    editor.open<MapFlagsDialog>(editor.document());
}

} // namespace plonk::editor
