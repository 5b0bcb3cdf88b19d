// Gives an RPG map its sheet of tiles after it has been opened.
#include "base/text.hpp"
#include "editor/dialogs/prompts.hpp"
#include "editor/editor.hpp"
#include "formats/rpgmap/rpgmap.hpp"

namespace plonk::editor {
namespace {

void use_sheet(Editor& editor, const Options& chosen) {
    if (!chosen.has("sheet")) {
        fail("choose the picture that holds the tiles");
    }
    Document& document = editor.document();
    Record values = chosen.values();
    values.set("tile", chosen.value("tile"));
    Warnings warnings;
    document.edit("Use a sheet",
                  [&](Project& project) { take_sheet(project, Options(chosen.list(), values), warnings); });
    if (document.file.format == rpgmap_format().name) {
        document.file.options = values;
    }
    editor.warn(warnings);
}

void ask_for_sheet(Editor& editor) {
    OptionList options = rpgmap_format().read_options;
    const std::array asked{"sheet", "tile", "margin", "spacing", "reduce"};
    const auto is_asked = [&](const Option& option) { return std::ranges::contains(asked, option.name); };
    std::erase_if(options, std::not_fn(is_asked));
    const Record values{{"tile", to_text(editor.document().tileset().tile_size)}};
    const auto use = [](Editor& owner, const Options& chosen) {
        use_sheet(owner, chosen.restricted_to(rpgmap_format().read_options));
    };
    ask_options(editor, {"Use a sheet", "Use", options, values, use,
                         "Each square gets the tile that lies at its position in this picture."});
}

} // namespace

void add_sheet_command(Editor& editor) {
    editor.commands.add({.id = "map.sheet",
                         .label = "Use a sheet...",
                         .menu = "Map",
                         .order = 130,
                         .run = ask_for_sheet,
                         .shown = [](const Editor& owner) { return can_take_sheet(owner.document().project()); }});
}

} // namespace plonk::editor
