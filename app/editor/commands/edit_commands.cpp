// Undo, redo and preferences.
#include "editor/editor.hpp"
#include "editor/ui/option_form.hpp"
#include "editor/ui/widgets.hpp"
#include "editor/workshop/choice.hpp"

namespace plonk::editor {
namespace {

class PreferencesDialog : public Dialog {
public:
    explicit PreferencesDialog(const Preferences& preferences) : Dialog({"Preferences", {480, 0}}) {
        for (const Option& setting : preferences.settings()) {
            if (preferences[setting.name] != setting.fallback) {
                values_.set(setting.name, preferences[setting.name]);
            }
        }
    }

    void draw(Editor& editor) override {
        const OptionList& settings = editor.preferences.settings();
        ui::option_form(editor, settings, values_);
        if (confirmed(editor, "OK", ui::form_problem(settings, values_))) {
            for (const Option& setting : settings) {
                editor.preferences.set(setting.name, values_[setting.name]);
            }
            close();
        }
    }

private:
    Record values_;
};

void draw_saved_state(Editor&, Document& document) {
    const bool in_a_file = !document.file.path.empty();
    const std::string state = document.modified() ? "modified" : in_a_file ? "saved" : "not in a file";
    ui::label(state, document.modified() ? theme::warning : theme::faint_ink);
    ui::note("saved", state);
    ui::tooltip(document.can_undo() ? "Last change: " + document.undo_label() : "");
}

} // namespace

void add_edit_commands(Editor& editor) {
    editor.commands.add(
        {.id = "edit.undo",
         .label = "Undo",
         .menu = "Edit",
         .order = 10,
         .shortcuts = {"Ctrl+Z"},
         .run = [](Editor& owner) { keeping_brush(owner.document(), [&] { owner.document().undo(); }); },
         .enabled = [](const Editor& owner) { return owner.document().can_undo(); }});
    editor.commands.add(
        {.id = "edit.redo",
         .label = "Redo",
         .menu = "Edit",
         .order = 20,
         .shortcuts = {"Ctrl+Y", "Ctrl+Shift+Z"},
         .run = [](Editor& owner) { keeping_brush(owner.document(), [&] { owner.document().redo(); }); },
         .enabled = [](const Editor& owner) { return owner.document().history().can_redo(); }});
    editor.commands.add({"edit.preferences",
                         "Preferences...",
                         "Edit",
                         900,
                         {"Ctrl+,"},
                         [](Editor& owner) { owner.open<PreferencesDialog>(owner.preferences); },
                         false});
    editor.preferences.add(
        labelled("Interface size", choice_option("scale", {"automatic", "1", "1.25", "1.5", "2", "3"}, "automatic",
                                                 "How many pixels of the screen make one of the interface")));
    editor.add_status_item({900, draw_saved_state});
}

} // namespace plonk::editor
