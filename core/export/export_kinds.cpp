#include "base/text.hpp"
#include "export/export_kind.hpp"

#include <algorithm>

namespace plonk {

ExportKind tiles_export();
ExportKind masks_export();
ExportKind map_export();
ExportKind objects_export();
ExportKind palette_export();
ExportKind bitmap_export();
ExportKind sprites_export();
ExportKind bobs_export();
ExportKind font_export();
ExportKind attributes_export();
ExportKind metatiles_export();
ExportKind scripts_export();
ExportKind copper_export();
ExportKind cycles_export();

Option picture_file_option() {
    return labelled("From picture",
                    path_option("picture", "Take this picture file, whole, in place of the project's art"));
}

std::span<const ExportKind> all_export_kinds() {
    static const std::vector<ExportKind> kinds{
        tiles_export(),     masks_export(),   map_export(),    objects_export(), palette_export(),
        bitmap_export(),    sprites_export(), bobs_export(),   font_export(),    attributes_export(),
        metatiles_export(), scripts_export(), copper_export(), cycles_export(),
    };
    return kinds;
}

const ExportKind& export_kind_named(std::string_view name) {
    const auto found = std::ranges::find(all_export_kinds(), name, &ExportKind::name);
    if (found == all_export_kinds().end()) {
        std::vector<std::string> names;
        std::ranges::transform(all_export_kinds(), std::back_inserter(names), &ExportKind::name);
        fail("there is no kind of export named \"{}\"; choose {}", name, list_alternatives(names));
    }
    return *found;
}

} // namespace plonk
