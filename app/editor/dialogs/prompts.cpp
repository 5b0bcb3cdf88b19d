#include "editor/dialogs/prompts.hpp"

#include "editor/editor.hpp"
#include "editor/ui/option_form.hpp"
#include "editor/ui/widgets.hpp"

namespace plonk::editor {
namespace {

class QuestionDialog : public Dialog {
public:
    explicit QuestionDialog(Question question) : Dialog({question.title, {460, 0}}), question_(std::move(question)) {}

    void draw(Editor& editor) override {
        ui::paragraph(question_.message);
        ui::note("message", question_.message);
        const Answer answer = footer(
            editor,
            {.action = question_.action, .dismiss = question_.on_action ? "Cancel" : "", .other = question_.other});
        if (answer != Answer::none) {
            close();
            editor.later(answer == Answer::action ? question_.on_action : question_.on_other);
        }
    }

private:
    Question question_;
};

class OptionsDialog : public Dialog {
public:
    explicit OptionsDialog(OptionsQuestion question) : Dialog({question.title}), question_(std::move(question)) {}

    void draw(Editor& editor) override {
        if (!question_.message.empty()) {
            ui::hint(question_.message);
            ui::note("message", question_.message);
        }
        if (ImGui::IsWindowAppearing()) {
            ImGui::SetKeyboardFocusHere();
        }
        ui::option_form(editor, question_.options, question_.values);
        if (confirmed(editor, question_.action, ui::form_problem(question_.options, question_.values))) {
            question_.on_action(editor, Options(question_.options, question_.values));
            close();
        }
    }

private:
    OptionsQuestion question_;
};

} // namespace

void show_message(Editor& editor, std::string title, std::string message) {
    ask(editor, {std::move(title), std::move(message), "OK"});
}

void ask(Editor& editor, Question question) {
    editor.open<QuestionDialog>(std::move(question));
}

void ask_options(Editor& editor, OptionsQuestion question) {
    editor.open<OptionsDialog>(std::move(question));
}

} // namespace plonk::editor
