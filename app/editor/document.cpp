#include "editor/document.hpp"

#include "model/validate.hpp"

namespace plonk::editor {

Document::Document(Project project, std::string name) : name_(std::move(name)), history_(std::move(project)) {
    refresh();
    // Drawing the background on a new map would seem to do nothing.
    if (this->project().kit->background == 0 && tileset().tiles.size() > 1) {
        drawing.use(Brush::of(Cell::of(1)));
    }
}

std::string Document::name() const {
    return file.path.empty() ? name_ : to_text(file.path.filename());
}

void Document::select_map(Id map_id) {
    if (map_id != where_.map) {
        commit();
        where_ = {map_id, 0};
        drawing.selection = {};
        refresh();
    }
}

void Document::select_layer(Id layer_id) {
    if (layer_id != where_.layer) {
        commit();
        where_.layer = layer_id;
        refresh();
    }
}

void Document::edit(std::string label, const Change& change) {
    begin(std::move(label));
    this->change(change);
    commit();
}

void Document::adjust(const std::string& label, const Change& change) {
    if (!is_open(adjustment_) || transaction_->label() != label) {
        adjustment_ = begin(label);
    }
    preview(change);
}

Gesture Document::begin(std::string label) {
    commit();
    transaction_.emplace(history_, std::move(label));
    return ++gesture_;
}

void Document::change(const Change& change) {
    try {
        change(transaction_.value().project());
        validate_structure(history_.project());
    } catch (...) {
        cancel();
        throw;
    }
    refresh();
}

void Document::preview(const Change& change) {
    transaction_.value().restart();
    this->change(change);
}

void Document::commit() {
    if (transaction_) {
        transaction_->commit();
        transaction_.reset();
    }
}

void Document::cancel() {
    if (transaction_) {
        transaction_.reset();
        refresh();
    }
}

void Document::undo() {
    const bool takes_step = !has_pending_changes() && history_.can_undo();
    cancel();
    if (takes_step) {
        history_.undo();
        refresh();
    }
}

void Document::redo() {
    commit();
    if (history_.can_redo()) {
        history_.redo();
        refresh();
    }
}

void Document::end_frame(bool widget_active) {
    if (is_open(adjustment_) && !widget_active) {
        commit();
    }
    views_.erase(views_.begin(), views_.end() - 1);
}

void Document::refresh() {
    views_.push_back(history_.project());
    if (!find_id(project().maps, where_.map)) {
        where_ = {project().maps.front().id, 0};
    }
    if (!find_id(map().layers, where_.layer)) {
        where_.layer = map().layers.front().id;
    }
}

} // namespace plonk::editor
