// An open project: its history, its file, and what the user is working on in it.
//
// There are three ways to change it, and each makes one undo step:
//     document.edit("Rename", [&](Project& project) { ... });       // at once
//     if (ui::slider(...)) document.adjust("Change colour", ...);   // while a widget is dragged or typed in
//     gesture = document.begin("Paint"); document.change(...); ...; document.commit();
// What `project()` and the like return stays valid until the frame ends, but goes on showing the state that it had.
#pragma once

#include "base/files.hpp"
#include "edit/drawing.hpp"
#include "edit/history.hpp"
#include "editor/canvas/camera.hpp"
#include "editor/states.hpp"

#include <deque>
#include <functional>
#include <optional>

namespace plonk::editor {

using Change = std::function<void(Project&)>;

/// Names one gesture, so that its owner can tell when something else has ended it. 0 names none.
using Gesture = int;

struct DocumentFile {
    Path path; ///< Empty until it is saved.
    std::string format = "plonk";
    Record options;                             ///< Those that it was read with.
    std::filesystem::file_time_type written_at; ///< When it was read or saved, to notice other programs' changes.
};

class Document : public States {
public:
    Document(Project project, std::string name);

    const Project& project() const { return views_.back(); }
    const History& history() const { return history_; }
    /// The file's name, or the one that it was made with.
    std::string name() const;
    /// Whether closing it would lose anything.
    bool modified() const { return history_.modified() || has_pending_changes(); }
    void mark_saved(int revision) { history_.mark_saved(revision); }
    void mark_unsaved() { history_.mark_unsaved(); }

    /// The map and layer being edited, that layer's tileset, and the palette that it is shown in. They always exist.
    LayerRef where() const { return where_; }
    const Map& map() const { return project().map(where_.map); }
    const Layer& layer() const { return layer_of(project(), where_); }
    const Tileset& tileset() const { return project().tileset(layer().tileset); }
    const Palette& palette() const { return palette_of(project(), map(), tileset()); }
    void select_map(Id map_id);
    void select_layer(Id layer_id);
    Camera& camera() { return cameras_[where_.map]; }

    /// Each of these three first commits any gesture that is open. If `change` throws, all is as it was.
    void edit(std::string label, const Change& change);
    /// Each call replaces the last, so `change` should set a value, not add to it. It ends when the widget is let go.
    void adjust(const std::string& label, const Change& change);
    Gesture begin(std::string label);

    bool is_open(Gesture gesture) const { return transaction_ && gesture == gesture_; }
    bool has_gesture() const { return transaction_.has_value(); }
    /// Adds to the open gesture.
    void change(const Change& change);
    /// Replaces what the open gesture has done so far.
    void preview(const Change& change);
    /// Both do nothing if no gesture is open.
    void commit();
    void cancel();

    bool can_undo() const { return history_.can_undo() || has_pending_changes(); }
    std::string undo_label() const { return has_pending_changes() ? transaction_->label() : history_.undo_label(); }
    /// Takes back the open gesture if it has changed anything, and otherwise the last step.
    void undo();
    void redo();

    void end_frame(bool widget_active);

    DocumentFile file;
    Drawing drawing;

private:
    bool has_pending_changes() const { return transaction_ && history_.project() != history_.committed(); }
    void refresh();

    std::string name_;
    History history_;
    std::optional<Transaction> transaction_;
    Gesture gesture_ = 0;
    Gesture adjustment_ = 0;
    std::deque<Project> views_;
    LayerRef where_;
    std::map<Id, Camera> cameras_;
};

} // namespace plonk::editor
