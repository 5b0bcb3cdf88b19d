#include "export/parts.hpp"

namespace plonk {

Option part_option(std::vector<std::string> parts) {
    parts.insert(parts.begin(), "all");
    return choice_option("part", std::move(parts), "all", "Write all the parts in this order, or only one");
}

void add_part(ExportData& whole, const Options& options, const std::string& name, ExportData part) {
    if (options.text("part") == "all") {
        whole.align(2);
        whole.mark(name + " offset");
    } else if (options.text("part") != name) {
        return;
    }
    whole.append(std::move(part));
}

} // namespace plonk
