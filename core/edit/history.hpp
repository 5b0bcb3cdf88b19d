// A project with its past. It changes only inside a Transaction:
//
//     Transaction transaction(history, "Paint");
//     edit_layer(transaction.project(), where).cells.set(at, cell);
//     transaction.commit();   // or leave the scope, and nothing has happened
//
// Each step is a whole project, which shares with its neighbours all that the step did not replace.
#pragma once

#include "model/project.hpp"

#include <optional>
#include <string>
#include <vector>

namespace plonk {

class History {
public:
    explicit History(Project project);

    /// With the changes of the open transaction, if there is one.
    const Project& project() const { return working_ ? *working_ : committed(); }
    const Project& committed() const { return steps_[position_].project; }

    bool can_undo() const { return position_ > 0; }
    bool can_redo() const { return position_ + 1 < steps_.size(); }
    const std::string& undo_label() const { return steps_[position_].label; }
    void undo();
    void redo();

    /// Names the committed state: it comes back after an undo and a redo, and is never used for another state.
    int revision() const { return steps_[position_].revision; }
    bool modified() const { return revision() != saved_revision_; }
    void mark_saved(int revision) { saved_revision_ = revision; }
    /// For work that is in no file at all.
    void mark_unsaved() { saved_revision_ = -1; }

private:
    friend class Transaction;

    struct Step {
        Project project;
        std::string label; ///< Of the change that led here.
        int revision = 0;
    };

    std::vector<Step> steps_;
    std::size_t position_ = 0;
    std::optional<Project> working_;
    int last_revision_ = 0;
    int saved_revision_ = 0;
};

/// One undo step in the making. Only one may be open on a history at a time.
class Transaction {
public:
    Transaction(History& history, std::string label);
    Transaction(const Transaction&) = delete;
    Transaction& operator=(const Transaction&) = delete;
    ~Transaction();

    Project& project() { return history_.working_.value(); }
    const std::string& label() const { return label_; }

    /// Forgets the changes so far, so that a preview can be drawn afresh.
    Project& restart();

    /// Makes no step if nothing has changed. Throws an Error, keeping nothing, if the project is now past a limit.
    void commit();

private:
    History& history_;
    std::string label_;
    bool open_ = true;
};

} // namespace plonk
