#include "export/render/render.hpp"

#include "base/text.hpp"
#include "export/render/map_picture.hpp"
#include "export/render/print.hpp"
#include "model/choose.hpp"
#include "picture/picture_file.hpp"
#include "script/report.hpp"

#include <algorithm>

namespace plonk {
namespace {

std::vector<std::string> render_kind_names() {
    std::vector<std::string> names;
    std::ranges::transform(render_kinds(), std::back_inserter(names), &RenderKind::name);
    return names;
}

const RenderKind& chosen_render_kind(const Path& name, const Options& options) {
    const std::string extension = options.has("to") ? "." + options.text("to")
                                  : name == "-"     ? ".png"
                                                    : extension_of(name);
    for (const RenderKind& kind : render_kinds()) {
        if (extension == "." + kind.name || std::ranges::contains(kind.other_extensions, extension)) {
            return kind;
        }
    }
    fail_usage("the name \"{}\" does not say what to write; end it in {}, or give one of those after --to",
               to_text(name), list_alternatives(render_kind_names()));
}

void refuse_options_of_others(const RenderKind& chosen, const Options& options) {
    for (const RenderKind& kind : render_kinds()) {
        for (const Option& option : kind.options) {
            if (options.given(option.name) && !find_option(chosen.options, option.name)) {
                fail_usage("--{} is for {} output, not {}; leave it out", option.name, kind.name, chosen.name);
            }
        }
    }
}

Rect chosen_render_area(const Map& map, const Options& options) {
    const Rect whole = Rect::of(map.size);
    const Rect area = options.has("area") ? options.rectangle("area") : whole;
    if (area.empty() || area.intersected(whole) != area) {
        fail("the area {} is not within the map, which has {} cells", to_text(area), to_text(map.size));
    }
    return area;
}

} // namespace

std::span<const RenderKind> render_kinds() {
    static const std::vector<RenderKind> kinds{
        {"png", "PNG picture", map_picture_options(),
         [](const RenderRequest& request) { return encode_picture(map_picture(request), "map.png"); }},
        {"iff",
         "IFF picture",
         map_picture_options(),
         [](const RenderRequest& request) { return encode_picture(map_picture(request), "map.iff"); },
         {".ilbm", ".lbm"}},
        {"pdf", "PDF for printing", print_options(), print_map},
        {"txt",
         "Text report, with all scripts",
         {},
         [](const RenderRequest& request) { return to_bytes(map_report(request.project, request.map, request.area)); }},
    };
    return kinds;
}

OptionList render_options() {
    OptionList options{
        choice_option("to", render_kind_names(), {}, "What to write, where the output's name does not say"),
        *find_option(choosing_options(), "map"),
        text_option("layer", "Only this layer, by name or by number from 0; all that are visible by default"),
        {.name = "area", .type = OptionType::rectangle, .help = "Only these cells"}};
    for (const RenderKind& kind : render_kinds()) {
        options = std::move(options) + kind.options;
    }
    return options;
}

Bytes render_file(const Project& project, const Path& name, const Options& options) {
    const RenderKind& kind = chosen_render_kind(name, options);
    refuse_options_of_others(kind, options);
    Map map = chosen_map(project, options);
    if (options.has("layer")) {
        const Id shown = chosen_layer(project, options).id;
        for (Layer& layer : map.layers) {
            layer.visible = layer.id == shown;
        }
    }
    return kind.render({project, map, chosen_render_area(map, options), options.restricted_to(kind.options)});
}

} // namespace plonk
