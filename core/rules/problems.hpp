// What is wrong with a project by its kit's rules.
#pragma once

#include "model/project.hpp"

#include <optional>

namespace plonk {

enum class Severity { error, warning };

constexpr auto names_of(Severity) {
    return std::array{"error", "warning"};
}

struct Problem {
    Severity severity = Severity::error;
    Id map = 0; ///< 0 if it concerns no one map.
    std::optional<Point> square;
    Id object = 0;
    std::string message;
};

std::vector<Problem> kit_problems(const Project& project);

/// "main 12,7", or less if the problem has no square or no map.
std::string place_of(const Project& project, const Problem& problem);

} // namespace plonk
