#include "edit/check.hpp"

namespace plonk {

std::vector<Problem> check_project(const Project& project) {
    return kit_problems(project);
}

} // namespace plonk
