// Takes the artist's changes into a tileset, keeping its masks, properties and maps, and asking where that is in doubt.
//
//     const SourceChanges changes = compare_source(project, tileset, frames, options, warnings);
//     if (open_questions(project, tileset, changes, answers).empty()) {
//         follow_source(project, tileset, changes, answers, warnings);
//     }
#pragma once

#include "edit/pictures/source_changes.hpp"

namespace plonk {

/// `resized`, `moved`, `reordered` and `edited`: an option for each question, without a default.
OptionList update_options();

struct LinkAnswer {
    std::string value; ///< One of the option's choices.
    std::string label;
};

struct LinkQuestion {
    std::string option;
    std::string situation;
    std::vector<LinkAnswer> answers; ///< The safest first.
};

/// Everything that must be chosen. One answer can raise or drop another question, so ask again after each.
std::vector<LinkQuestion> update_questions(const Project& project, Id tileset, const SourceChanges& changes,
                                           const Options& answers);
/// Those that have no answer yet.
std::vector<LinkQuestion> open_questions(const Project& project, Id tileset, const SourceChanges& changes,
                                         const Options& answers);

/// Every question must have its answer. Says what changed: "3 tiles repainted, 1 added".
std::string follow_source(Project& project, Id tileset, const SourceChanges& changes, const Options& answers,
                          Warnings& warnings);

} // namespace plonk
