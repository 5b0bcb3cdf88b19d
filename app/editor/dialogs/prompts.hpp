// Small dialogs that any command can use.
#pragma once

#include "base/options.hpp"
#include "editor/commands/command_table.hpp"

namespace plonk::editor {

void show_message(Editor& editor, std::string title, std::string message);

struct Question {
    std::string title;
    std::string message;
    std::string action; ///< A verb, not "Yes".
    Action on_action;
    std::string other; ///< Another answer, besides Cancel.
    Action on_other;
};

void ask(Editor& editor, Question question);

struct OptionsQuestion {
    std::string title;
    std::string action;
    OptionList options;
    Record values; ///< To start from.
    /// If it throws, the dialog shows why and stays open.
    std::function<void(Editor&, const Options&)> on_action;
    std::string message; ///< Above the form.
};

void ask_options(Editor& editor, OptionsQuestion question);

} // namespace plonk::editor
