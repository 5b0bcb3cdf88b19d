#include "editor/tools/wet_selection.hpp"

#include "edit/selection.hpp"

namespace plonk::editor {

const Floating* WetSelection::floating(const Document& document) const {
    const auto found = steps_.find(document.history().revision());
    if (found == steps_.end()) {
        return nullptr;
    }
    const Step& step = found->second;
    return step.floating && step.where == document.where() && step.selection.shares(document.drawing.selection)
               ? &*step.floating
               : nullptr;
}

Floating WetSelection::current(const Document& document) const {
    const Floating* wet = floating(document);
    return wet ? *wet : Floating::lift(document.project(), document.where(), document.drawing);
}

Floating WetSelection::clone_of(const Document& document) {
    const Floating original = document.state<WetSelection>().current(document);
    return Floating::of_copy(document.project(), document.where().map, original.clip(), original.bounds().origin());
}

void WetSelection::note_start(const Document& document) {
    if (!floating(document)) {
        set();
        dry_revision_ = document.history().revision();
        steps_[dry_revision_] = {document.where(), document.drawing.selection};
    }
}

void WetSelection::note_result(Document& document, Floating floating) {
    document.drawing.selection = on_map(floating.region(), document.map());
    seen_revision_ = document.history().revision();
    steps_[seen_revision_] = {document.where(), document.drawing.selection, std::move(floating)};
}

void WetSelection::put(Editor& editor, Document& document, const std::string& label,
                       const std::function<Floating(Project&)>& make) {
    document.commit();
    require_drawable(document);
    note_start(document);
    Floating made;
    Warnings losses;
    document.edit(label, [&](Project& project) { losses = (made = make(project)).lay_down(project); });
    note_result(document, std::move(made));
    editor.warn(losses);
}

void WetSelection::alter(Editor& editor, Document& document, const std::string& label, const Alteration& alteration) {
    put(editor, document, label, [&](Project&) {
        Floating altered = current(document);
        alteration(altered);
        return altered;
    });
}

void WetSelection::drag(Editor& editor, Document& document, const Drag& drag, bool clones,
                        const Alteration& alteration) {
    if (drag.began) {
        require_drawable(document);
        note_start(document);
        dragged_ = {clones ? clone_of(document) : current(document)};
    }
    if (drag.moved) {
        alteration(dragged_->now = dragged_->start);
        document.preview([&](Project& project) { dragged_->losses = dragged_->now.lay_down(project); });
        dragged_->selection = dragged_->now.region();
    }
    if (drag.finish(document)) {
        note_result(document, std::move(dragged_->now));
        editor.warn(dragged_->losses);
        dragged_.reset();
    }
}

const Region& WetSelection::shown_selection(const Document& document) const {
    return is_dragged(document) ? dragged_->selection : document.drawing.selection;
}

void WetSelection::set() {
    for (auto step = steps_.lower_bound(dry_revision_); step != steps_.end(); ++step) {
        step->second.floating.reset();
    }
}

void WetSelection::take_back(Document& document) {
    while (document.history().revision() > dry_revision_) {
        document.undo();
    }
    set();
    follow_history(document);
}

void WetSelection::follow_history(Document& document) {
    if (!document.has_gesture()) {
        dragged_.reset();
    }
    const int revision = document.history().revision();
    const int last = std::exchange(seen_revision_, revision);
    const auto step = steps_.find(revision);
    if (revision != last && steps_.contains(last) && step != steps_.end() && step->second.where == document.where()) {
        document.drawing.selection = step->second.selection;
    }
}

bool has_selection(const Editor& editor) {
    return !editor.document().drawing.selection.empty();
}

bool can_move_selection(const Editor& editor) {
    return has_selection(editor) || editor.document().state<WetSelection>().floating(editor.document()) != nullptr;
}

} // namespace plonk::editor
