#include "rules/placement.hpp"

#include "rules/kit_lookup.hpp"
#include "rules/objects.hpp"

namespace plonk {

PlacementJudge::PlacementJudge(const Project& project, const Map& map)
    : project_(project), map_(map), ground_(ground_layer(project, map)), cell_(cell_size(project, map)) {}

const std::string* PlacementJudge::company(const Placement& rule, Id id, Point square) {
    if (!standing_ && !rule.apart_from.empty()) {
        standing_.emplace();
        for (const Object& object : map_.objects) {
            (*standing_)[{square_of(object, cell_), object.type}].push_back(object.id);
        }
    }
    for (const std::string& type : rule.apart_from) {
        const auto found = standing_->find({square, type});
        if (found != standing_->end() && (found->second.size() > 1 || found->second.front() != id)) {
            return &type;
        }
    }
    return nullptr;
}

std::optional<std::string> PlacementJudge::fault(const Placement& rule, const Object& object) {
    const Point square = square_of(object, cell_);
    const auto because = [&](const std::string& fact, const std::string& plain_rule) {
        return text("{}, but {}", fact, rule.message.empty() ? plain_rule : rule.message);
    };
    if (rule.area && !rule.area->contains(square)) {
        return because(text("it is outside {} to {}", to_text(rule.area->origin()),
                            to_text(Point{rule.area->right() - 1, rule.area->bottom() - 1})),
                       "it belongs inside");
    }
    const Point judged = square + (rule.below ? Point{0, 1} : Point{});
    if (const int tile = ground_ ? ground_->cells.at(judged).tile() : -1;
        !rule.stands_on.empty() && !is_in_class(project_, tile, rule.stands_on)) {
        return because("it stands on " + tile_title(project_, tile), text("it needs \"{}\"", rule.stands_on));
    }
    if (const std::string* other = company(rule, object.id, square)) {
        return because(text("its square has {} {}", *other == object.type ? "another" : "a", *other),
                       "they must be apart");
    }
    return std::nullopt;
}

std::vector<Violation> PlacementJudge::violations(const Object& object) {
    const ObjectType* type = type_of(*project_.kit, object);
    if (!type) {
        return {};
    }
    if (!map_.size.contains(square_of(object, cell_))) {
        return {{Breach::refuse, "it is outside the map"}};
    }
    std::vector<Violation> found;
    for (const Placement& rule : type->rules) {
        if (std::optional<std::string> message = fault(rule, object)) {
            found.push_back({rule.breach, std::move(*message)});
        }
    }
    return found;
}

std::optional<Violation> PlacementJudge::gravest(const Object& object) {
    const std::vector<Violation> found = violations(object);
    const auto refusal = std::ranges::find_if(found, [](const Violation& one) { return one.breach != Breach::ask; });
    return found.empty() ? std::nullopt : std::optional(refusal != found.end() ? *refusal : found.front());
}

int room_for(const Map& map, const ObjectType& type) {
    return type.limit ? std::max(*type.limit - count_objects(map, type.name), 0) : std::numeric_limits<int>::max();
}

} // namespace plonk
