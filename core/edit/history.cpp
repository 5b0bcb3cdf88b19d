#include "edit/history.hpp"

#include "edit/renames.hpp"
#include "model/validate.hpp"

#include <cassert>

namespace plonk {

History::History(Project project) : steps_{{std::move(project)}} {}

void History::undo() {
    assert(!working_ && can_undo());
    --position_;
}

void History::redo() {
    assert(!working_ && can_redo());
    ++position_;
}

Transaction::Transaction(History& history, std::string label) : history_(history), label_(std::move(label)) {
    assert(!history.working_);
    restart();
}

Transaction::~Transaction() {
    if (open_) {
        history_.working_.reset();
    }
}

Project& Transaction::restart() {
    return history_.working_.emplace(history_.committed());
}

void Transaction::commit() {
    Project result = std::move(project());
    history_.working_.reset();
    open_ = false;
    if (result == history_.committed()) {
        return;
    }
    validate_structure(result);
    follow_renames(result, history_.committed());
    history_.steps_.resize(++history_.position_);
    history_.steps_.push_back({std::move(result), label_, ++history_.last_revision_});
}

} // namespace plonk
