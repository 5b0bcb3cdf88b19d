// Whether the kit lets an object stand where it is.
#pragma once

#include "model/project.hpp"

#include <map>
#include <optional>

namespace plonk {

struct Violation {
    Breach breach = Breach::refuse;
    std::string message;
};

/// Judges any number of objects against one map. It keeps references, so it must not outlive a change to the project.
class PlacementJudge {
public:
    PlacementJudge(const Project& project, const Map& map);

    /// The rules that the object breaks. It may be one of the map's, known by its id, or a new one.
    std::vector<Violation> violations(const Object& object);
    /// The gravest of them.
    std::optional<Violation> gravest(const Object& object);

private:
    std::optional<std::string> fault(const Placement& rule, const Object& object);
    /// The type of another object on the square, among those of the rule.
    const std::string* company(const Placement& rule, Id id, Point square);

    const Project& project_;
    const Map& map_;
    const Layer* ground_;
    Size cell_;
    /// Made when a rule first asks.
    std::optional<std::map<std::pair<Point, std::string_view>, std::vector<Id>>> standing_;
};

/// How many more objects of the type the map may have.
int room_for(const Map& map, const ObjectType& type);

} // namespace plonk
