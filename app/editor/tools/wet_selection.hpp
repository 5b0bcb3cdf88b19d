// A document's floating selection, for as long as it is wet.
//
// Each move or turn is an ordinary undo step that leaves the project as it looks, so saving needs no care and any other
// edit sets the selection. This remembers the floating selection of each of those steps, so that undo brings it back.
#pragma once

#include "edit/floating.hpp"
#include "editor/editor.hpp"
#include "editor/tools/drag.hpp"

namespace plonk::editor {

class WetSelection {
public:
    using Alteration = std::function<void(Floating&)>;

    /// Null if the selection is dry.
    const Floating* floating(const Document& document) const;
    /// The wet selection, or else the dry one lifted.
    Floating current(const Document& document) const;
    /// A copy of the selection that lies on top of it.
    static Floating clone_of(const Document& document);

    /// One undo step. `make` may first add to the project, as a paste adds tiles.
    void put(Editor& editor, Document& document, const std::string& label,
             const std::function<Floating(Project&)>& make);
    void alter(Editor& editor, Document& document, const std::string& label, const Alteration& alteration);

    /// For each frame of a drag. `alteration` starts from the selection as it was when the drag began.
    void drag(Editor& editor, Document& document, const Drag& drag, bool clones, const Alteration& alteration);
    bool is_dragged(const Document& document) const { return dragged_ && document.has_gesture(); }
    const Region& shown_selection(const Document& document) const;

    /// Lets it dry where it is.
    void set();
    /// Undoes all that was done since it was lifted or pasted.
    void take_back(Document& document);
    /// Every frame: makes the selection follow undo and redo.
    void follow_history(Document& document);

private:
    struct Step {
        LayerRef where;
        Region selection;
        std::optional<Floating> floating;
    };

    struct Dragged {
        Floating start;
        Floating now;
        Region selection;
        Warnings losses;
    };

    void note_start(const Document& document);
    void note_result(Document& document, Floating floating);

    std::map<int, Step> steps_; ///< By the revision that they belong to.
    int seen_revision_ = 0;
    int dry_revision_ = 0; ///< From which the wet selection started.
    std::optional<Dragged> dragged_;
};

bool has_selection(const Editor& editor);
/// Whether there is a selection to move: a wet one may have left the map.
bool can_move_selection(const Editor& editor);

} // namespace plonk::editor
