#include "editor/editor.hpp"

#include "base/progress.hpp"
#include "editor/dialogs/prompts.hpp"
#include "editor/platform/imgui_adapter.hpp"
#include "editor/platform/window.hpp"

#include <algorithm>

namespace plonk::editor {

Editor::Editor(Path settings_path) : settings(std::move(settings_path)), preferences(settings / "preferences.json") {}

Document& Editor::add_document(Project project, std::string name) {
    select_document(*documents_.emplace_back(std::make_unique<Document>(std::move(project), std::move(name))));
    return document();
}

void Editor::select_document(Document& other) {
    if (current_ && current_ != &other) {
        current_->commit();
    }
    current_ = &other;
}

void Editor::remove_document(Document& unwanted) {
    const bool was_current = current_ == &unwanted;
    std::erase_if(documents_, [&](const auto& open_document) { return open_document.get() == &unwanted; });
    if (was_current) {
        current_ = documents_.empty() ? nullptr : documents_.back().get();
    }
}

const CanvasTool* Editor::tool() const {
    const auto chosen = std::ranges::find(tools, tool_, &CanvasTool::id);
    if (chosen != tools.end() && is_shown(commands.named(tool_), *this)) {
        return &*chosen;
    }
    const auto usual = std::ranges::find_if(tools, &CanvasTool::is_default);
    return usual == tools.end() ? nullptr : &*usual;
}

void Editor::select_tool(std::string_view id) {
    if (const CanvasTool* old = tool(); old && old->id != id && old->leave && current_) {
        old->leave(*this, *current_);
    }
    tool_ = id;
}

void Editor::add_tool(CanvasTool added) {
    commands.add({.id = added.id,
                  .label = added.label,
                  .order = added.order,
                  .shortcuts = added.shortcuts,
                  .run = [id = added.id](Editor& editor) { editor.select_tool(id); },
                  .checked = [id = added.id](const Editor& editor) { return editor.tool() && editor.tool()->id == id; },
                  .shown = added.shown});
    insert_in_order(tools, std::move(added));
}

void Editor::add_overlay(Overlay overlay) {
    insert_in_order(overlays, std::move(overlay));
}

void Editor::add_status_item(StatusItem item) {
    insert_in_order(status_items, std::move(item));
}

void Editor::add_panel(Panel panel) {
    insert_in_order(panels, std::move(panel));
}

void Editor::show_panel(std::string_view title) {
    const Panel& panel = panels.at(std::ranges::find(panels, title, &Panel::title) - panels.begin());
    preferences.set(front_panel_preference(panel.dock), title);
    redraw();
}

void Editor::later(Action action) {
    if (action) {
        pending_.push_back(std::move(action));
    }
}

void Editor::run(const Command& command) {
    later([command](Editor& editor) {
        if (is_enabled(command, editor)) {
            command.run(editor);
        }
    });
}

void Editor::run_guarded(const Action& action) {
    try {
        action(*this);
    } catch (const Cancelled&) {
        notify("Cancelled.");
    } catch (const std::exception& error) {
        show_message(*this, "That did not work", failure_text(error));
    }
}

void Editor::run_pending() {
    // A dialog that has closed may hold a gesture or a thread, which must end before the next command starts.
    settle_dialogs();
    while (!pending_.empty()) {
        for (const Action& action : std::exchange(pending_, {})) {
            run_guarded(action);
        }
        settle_dialogs();
        redraw();
    }
}

void Editor::settle_dialogs() {
    const auto closed = std::ranges::find_if(dialogs, &Dialog::closed);
    if (closed != dialogs.end() || !opening_.empty()) {
        close_popups(static_cast<int>(closed - dialogs.begin()));
        std::erase_if(dialogs, [](const auto& dialog) { return dialog->closed(); });
        redraw();
    }
    std::ranges::move(std::exchange(opening_, {}), std::back_inserter(dialogs));
}

void Editor::notify(std::string message, Notice::Kind kind) {
    if (std::erase_if(notices, [&](const Notice& notice) { return notice.message == message; }) == 0) {
        redraw();
    }
    notices.push_back({std::move(message), kind, seconds_now()});
}

void Editor::warn(const Warnings& warnings) {
    for (const std::string& warning : warnings) {
        notify(warning, Notice::Kind::warning);
    }
}

void Editor::redraw_in(double seconds) {
    const double due = seconds <= 0 ? 0 : seconds_now() + seconds;
    next_frame_ = std::min(next_frame_.value_or(due), due);
}

std::string front_panel_preference(Dock dock) {
    return text("dock.{}", static_cast<int>(dock));
}

std::string failure_text(const std::exception& error) {
    if (dynamic_cast<const std::bad_alloc*>(&error)) {
        return "There is not enough memory for that. Nothing has been changed.";
    }
    const bool is_ours = !dynamic_cast<const Error*>(&error) && !dynamic_cast<const std::system_error*>(&error);
    return is_ours ? text("A fault in Plonk stopped that ({}). Your work is unharmed.", error.what()) : error.what();
}

} // namespace plonk::editor
