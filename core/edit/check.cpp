#include "edit/check.hpp"

#include "base/format.hpp"
#include "script/script_check.hpp"

namespace plonk {

std::vector<Problem> check_project(const Project& project) {
    std::vector<Problem> problems = kit_problems(project);
    for (const ScriptFault& fault : check_scripts(project)) {
        problems.push_back({.severity = fault.kind == FaultKind::doubt ? Severity::warning : Severity::error,
                            .map = fault.where.map,
                            .square = fault.where.square,
                            .message = text("{}: {}", line_text(fault.where), fault.message)});
    }
    return problems;
}

} // namespace plonk
