// The editor's state: the open documents, and what its areas have added. It is handed to every command and panel.
#pragma once

#include "base/error.hpp"
#include "editor/canvas/canvas_tool.hpp"
#include "editor/commands/command_table.hpp"
#include "editor/dialogs/dialog.hpp"
#include "editor/document.hpp"
#include "editor/preferences.hpp"
#include "editor/states.hpp"

#include <memory>
#include <vector>

namespace plonk::editor {

using DocumentView = std::function<void(Editor&, Document&)>;

enum class Dock { right_top, right_bottom, bottom_left, bottom_right };

/// A tab in one of the four docks. `draw` may be a struct with an operator(), to keep state between frames.
struct Panel {
    std::string title;
    Dock dock = Dock::right_top;
    int order = 0;
    DocumentView draw;
    Condition shown;
};

/// Text or widgets in the status bar: below 100 on the left, from 100 on the right.
struct StatusItem {
    int order = 0;
    DocumentView draw;
};

/// Runs every so often without a frame being drawn; it calls `redraw` if it changes anything.
struct Timer {
    double interval = 1;
    Action run;
    double due = 0;
};

struct Notice {
    enum class Kind { news, warning, failure };

    std::string message;
    Kind kind = Kind::news;
    double shown_at = 0;
};

class Editor : public States {
public:
    explicit Editor(Path settings);

    bool has_document() const { return current_ != nullptr; }
    Document& document() const { return *current_; }
    const std::vector<std::unique_ptr<Document>>& documents() const { return documents_; }
    /// Makes it the current one.
    Document& add_document(Project project, std::string name);
    void select_document(Document& other);
    /// Without asking. Call it from a command, not while drawing.
    void remove_document(Document& unwanted);

    /// Null until a tool has been added.
    const CanvasTool* tool() const;
    void select_tool(std::string_view id);
    /// Also adds the command that chooses it, under the same id.
    void add_tool(CanvasTool tool);
    void add_overlay(Overlay overlay);
    void add_status_item(StatusItem item);
    void add_panel(Panel panel);
    /// Brings its tab to the front.
    void show_panel(std::string_view title);

    template <class SomeDialog, class... Args>
    void open(Args&&... arguments) {
        opening_.push_back(std::make_unique<SomeDialog>(std::forward<Args>(arguments)...));
    }

    /// Runs the action as a command once the frame is drawn: an error that it throws is shown in a dialog.
    void later(Action action);
    /// Likewise, if the command is enabled by then.
    void run(const Command& command);
    void run(std::string_view command_id) { run(commands.named(command_id)); }
    /// Runs what is waiting, and opens and closes dialogs.
    void run_pending();

    /// Shows a message for a few seconds in the corner.
    void notify(std::string message, Notice::Kind kind = Notice::Kind::news);
    void warn(const Warnings& warnings);

    /// Asks for another frame; input does that by itself.
    void redraw() { redraw_in(0); }
    void redraw_in(double seconds);
    /// When the next frame was asked for, which it then forgets.
    std::optional<double> take_next_frame() { return std::exchange(next_frame_, std::nullopt); }

    const Path settings; ///< The folder.
    Preferences preferences;
    CommandTable commands{preferences};
    Input input;
    bool quitting = false;

    std::vector<CanvasTool> tools;
    std::vector<Overlay> overlays;
    std::vector<Panel> panels;
    std::vector<StatusItem> status_items;
    std::vector<Timer> timers;
    /// They see `input.key` before the command table does, unless a dialog or text field has the keyboard.
    std::vector<DocumentView> key_handlers;
    /// Each may take over the opening of a file, as for a picture that must be grabbed, by returning true.
    std::vector<std::function<bool(Editor&, const Path&, ByteView)>> openers;
    std::vector<DocumentView> after_save;
    std::vector<Action> on_quit;                  ///< Once the user has saved or discarded everything.
    std::vector<std::unique_ptr<Dialog>> dialogs; ///< From the bottom up.
    std::vector<Notice> notices;

private:
    void run_guarded(const Action& action);
    void settle_dialogs();

    std::vector<std::unique_ptr<Document>> documents_;
    Document* current_ = nullptr;
    std::string tool_;
    std::vector<Action> pending_;
    std::vector<std::unique_ptr<Dialog>> opening_;
    std::optional<double> next_frame_;
};

/// Under this name the preferences keep the title of the panel that is in front.
std::string front_panel_preference(Dock dock);

/// What to tell the user of an exception.
std::string failure_text(const std::exception& error);

} // namespace plonk::editor
