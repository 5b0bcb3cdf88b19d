#include "base/text.hpp"
#include "edit/pictures/link_plan.hpp"
#include "edit/pictures/live_link.hpp"

#include <map>

namespace plonk {
namespace {

/// "tiles 3, 4 and 9", or "tiles 1, 2, 3, 4, 5 and 20 more".
std::string numbered_things(std::string_view noun, const std::vector<int>& numbers) {
    constexpr std::size_t most = 5;
    std::vector<std::string> parts;
    for (std::size_t at = 0; at < std::min(numbers.size(), most); ++at) {
        parts.push_back(std::to_string(numbers[at]));
    }
    if (numbers.size() > most) {
        parts.push_back(text("{} more", numbers.size() - most));
    }
    return parts.size() == 1
               ? text("{} {}", noun, parts[0])
               : text("{}s {} and {}", noun, join(std::span(parts).first(parts.size() - 1), ", "), parts.back());
}

std::optional<LinkQuestion> ask_about_size(const SourceChanges& changes) {
    if (changes.before.sheet == changes.after.sheet) {
        return std::nullopt;
    }
    return LinkQuestion{
        "resized",
        text("the sheet was {} cells and is now {}", to_text(changes.before.sheet), to_text(changes.after.sheet)),
        {{"accept", "Take the new size; tiles in use are kept"}}};
}

std::optional<LinkQuestion> ask_about_moves(const SourceChanges& changes) {
    std::vector<int> moved;
    for (int tile = 0; tile < std::ssize(changes.tiles_to_fresh); ++tile) {
        const int now = changes.tiles_to_fresh[tile];
        if (now >= 0 && now != tile && changes.tiles_to_project[tile] >= 0) {
            moved.push_back(changes.tiles_to_project[tile]);
        }
    }
    // The tiles of a level have no places to move between, and simply keep their numbers.
    if (moved.empty() || changes.is_level()) {
        return std::nullopt;
    }
    return LinkQuestion{
        "moved",
        text("{} {} moved in the sheet", numbered_things("tile", moved), moved.size() == 1 ? "has" : "have"),
        {{name_of(Moved::renumber), "Renumber the maps to follow; masks and properties move too"},
         {name_of(Moved::keep_numbers), "Keep the tile numbers, whatever the order in the sheet"},
         {name_of(Moved::by_position), "Give each number the art that is now in its place; maps will look different"}}};
}

std::optional<LinkQuestion> ask_about_colours(const SourceChanges& changes) {
    if (changes.colours_to_fresh == same_numbers()) {
        return std::nullopt;
    }
    return LinkQuestion{"reordered",
                        "the palette has been reordered",
                        {{name_of(Reordered::follow), "Take the new order, and renumber the project's pixels"},
                         {name_of(Reordered::keep), "Keep the project's colour numbers"}}};
}

std::optional<LinkQuestion> ask_about_edits(const Palette& palette, const SourceChanges& changes,
                                            const Options& answers) {
    std::vector<int> tiles;
    for (const TilePlan& plan : plan_tiles(changes, answers)) {
        if (plan.is_conflict()) {
            tiles.push_back(plan.tile);
        }
    }
    std::vector<int> colours;
    for (const ColourPlan& plan : plan_colours(changes, palette)) {
        if (plan.is_edited) {
            colours.push_back(plan.index);
        }
    }
    if (tiles.empty() && colours.empty()) {
        return std::nullopt;
    }
    const std::string what = tiles.empty() ? numbered_things("colour", colours)
                             : colours.empty()
                                 ? numbered_things("tile", tiles)
                                 : numbered_things("tile", tiles) + ", and " + numbered_things("colour", colours) + ",";
    return LinkQuestion{"edited",
                        text("{} {} edited in Plonk and also in the picture", what,
                             tiles.size() + colours.size() == 1 ? "was" : "were"),
                        {{name_of(Edited::keep), "Keep what was edited in Plonk"},
                         {name_of(Edited::overwrite), "Overwrite it with the picture"}}};
}

} // namespace

OptionList update_options() {
    return {
        choice_option("resized", {"accept"}, {}, "On an update, if the sheet has another size"),
        choice_option<Moved>("moved", {}, "On an update, if tiles have moved in the sheet"),
        choice_option<Reordered>("reordered", {}, "On an update, if the palette has another order"),
        choice_option<Edited>("edited", {}, "On an update, if a changed tile or colour was also edited in Plonk"),
    };
}

std::vector<TilePlan> plan_tiles(const SourceChanges& changes, const Options& answers) {
    const bool by_position = answers.text("moved") == name_of(Moved::by_position) && !changes.is_level();
    std::vector<TilePlan> plans(changes.fresh_art.size());
    for (int old = 0; old < std::ssize(changes.before.tiles); ++old) {
        const int now = by_position ? old : changes.tiles_to_fresh[old];
        if (now < 0 || now >= std::ssize(plans)) {
            continue;
        }
        const int tile = changes.tiles_to_project[old];
        const std::uint64_t was = changes.before.tiles[old];
        const std::uint64_t own = tile < 0 ? was : changes.project_art[tile];
        plans[now] = {tile, changes.fresh_art[now] != was && changes.fresh_art[now] != own, own != was};
    }
    // A sheet that was saved from Plonk brings back the tiles that were added here.
    std::vector<bool> is_linked(changes.project_art.size());
    for (const int tile : changes.tiles_to_project) {
        if (tile >= 0) {
            is_linked[tile] = true;
        }
    }
    std::multimap<std::uint64_t, int> added_here;
    for (int tile = 0; tile < std::ssize(is_linked); ++tile) {
        if (!is_linked[tile]) {
            added_here.emplace(changes.project_art[tile], tile);
        }
    }
    for (std::size_t now = 0; now < plans.size(); ++now) {
        const auto same = added_here.lower_bound(changes.fresh_art[now]);
        if (plans[now].tile < 0 && plans[now].is_new && same != added_here.end() &&
            same->first == changes.fresh_art[now]) {
            plans[now] = {same->second, false};
            added_here.erase(same);
        }
    }
    return plans;
}

std::vector<ColourPlan> plan_colours(const SourceChanges& changes, const Palette& palette) {
    std::vector<ColourPlan> plans;
    const Palette& fresh = changes.fresh.palette;
    for (int index = 0; index < 256; ++index) {
        const int own = changes.colours_to_project[index];
        const int now = changes.colours_to_fresh[index];
        const Rgb was = changes.before.palette.at(index);
        const bool is_derived = fresh.half_brite && palette.half_brite && index >= half_brite_base;
        const bool is_new = fresh.at(now) != was || index >= std::ssize(changes.before.palette.colours);
        const bool differs = fresh.at(now) != palette.at(own) || own >= std::ssize(palette.colours);
        if (now < std::ssize(fresh.colours) && is_new && differs) {
            plans.push_back({own, fresh.at(now), !is_derived && palette.at(own) != was});
        }
    }
    return plans;
}

std::vector<LinkQuestion> update_questions(const Project& project, Id tileset, const SourceChanges& changes,
                                           const Options& answers) {
    const Palette& palette = project.palette(project.tileset(tileset).palette);
    std::vector<LinkQuestion> questions;
    for (const std::optional<LinkQuestion>& question :
         {ask_about_size(changes), ask_about_moves(changes), ask_about_colours(changes),
          ask_about_edits(palette, changes, answers)}) {
        if (question) {
            questions.push_back(*question);
        }
    }
    return questions;
}

std::vector<LinkQuestion> open_questions(const Project& project, Id tileset, const SourceChanges& changes,
                                         const Options& answers) {
    std::vector<LinkQuestion> questions = update_questions(project, tileset, changes, answers);
    std::erase_if(questions, [&](const LinkQuestion& question) { return answers.has(question.option); });
    return questions;
}

} // namespace plonk
