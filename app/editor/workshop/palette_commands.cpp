// The Palette menu.
#include "base/text.hpp"
#include "edit/colours/mixing.hpp"
#include "edit/colours/palettes.hpp"
#include "edit/colours/reorder.hpp"
#include "editor/dialogs/file_browser.hpp"
#include "editor/dialogs/prompts.hpp"
#include "editor/workshop/choice.hpp"
#include "picture/palette_file.hpp"

namespace plonk::editor {
namespace {

using PaletteChange = std::function<void(Project&, Id palette, ColourChoice)>;

void change_palette(Editor& editor, std::string label, const PaletteChange& change) {
    Document& document = editor.document();
    document.edit(std::move(label),
                  [&](Project& project) { change(project, document.palette().id, colour_choice(document)); });
}

Action changing_palette(const char* label, const PaletteChange& change) {
    return [=](Editor& editor) { change_palette(editor, label, change); };
}

Condition with_colours_chosen(int least) {
    return [least](const Editor& editor) { return colour_choice(editor.document()).range().count() >= least; };
}

Action sorting(ColourOrder order) {
    return [order](Editor& editor) {
        const Range all{0, shown_colour_count(editor.document()) - 1};
        change_palette(editor, "Sort colours", [&](Project& project, Id palette, ColourChoice choice) {
            sort_colours(project, palette, choice.range().count() > 1 ? choice.range() : all, order);
        });
    };
}

/// Asks for another colour's number, and gives that to `change`.
Action with_other_colour(const char* title, const char* action, const char* field, const char* effect,
                         const std::function<void(Project&, Id, ColourChoice, int other)>& change) {
    return [=](Editor& editor) {
        const ColourChoice choice = colour_choice(editor.document());
        const std::string chosen =
            choice.range().count() > 1 ? "colours " + to_text(choice.range()) : text("colour {}", choice.current);
        ask_options(editor, {title,
                             action,
                             {integer_option(field, choice.anchor, 0, shown_colour_count(editor.document()) - 1,
                                             "A colour's number")},
                             {},
                             [=](Editor& owner, const Options& options) {
                                 change_palette(owner, title, [&](Project& project, Id palette, ColourChoice) {
                                     change(project, palette, choice, options.integer(field));
                                 });
                             },
                             text("Chosen: {}. {}", chosen, effect)});
    };
}

void merge_equal(Editor& editor) {
    int freed = 0;
    change_palette(editor, "Merge equal colours",
                   [&](Project& project, Id palette, ColourChoice) { freed = merge_equal_colours(project, palette); });
    editor.notify(freed == 0 ? "No two colours in use are equal."
                             : text("That left {} unused.", counted(freed, "colour")));
}

void add_cycle(Editor& editor) {
    const int last = shown_colour_count(editor.document()) - 1;
    change_palette(editor, "Add a cycling range", [&](Project& project, Id id, ColourChoice choice) {
        const int first = std::min(choice.current, last - 1);
        const Range range = choice.range().count() > 1 ? choice.range() : Range{first, std::min(first + 3, last)};
        set_cycle(project.edit_palette(id), project.palette(id).cycles.size(), {.colours = range});
    });
    editor.show_panel("Cycles");
}

void add_variant(Editor& editor) {
    change_palette(editor, "Add a palette", [&](Project& project, Id palette, ColourChoice) {
        show_in_palette(project, editor.document().where(), add_palette_variant(project, palette));
    });
}

void ask_for_palette_name(Editor& editor) {
    const auto rename = [](Editor& owner, const Options& options) {
        change_palette(owner, "Rename a palette", [&](Project& project, Id palette, ColourChoice) {
            const std::string name(trim(options.text("name")));
            project.edit_palette(palette).name = name.empty() ? project.palette(palette).name : name;
        });
    };
    ask_options(editor, {"Rename the palette",
                         "Rename",
                         {text_option("name", "What maps and exports call it")},
                         {{"name", editor.document().palette().name}},
                         rename});
}

void load_palette_file(Editor& editor, const Path& path) {
    Warnings warnings;
    const Palette loaded = open_palette(path, warnings);
    change_palette(editor, "Load a palette", [&](Project& project, Id palette, ColourChoice) {
        take_colours(project.edit_palette(palette), loaded);
    });
    editor.warn(warnings);
}

void save_palette_file(Editor& editor, const Path& path) {
    const std::optional<PaletteFormat> format = palette_format_of(path);
    if (!format) {
        fail("\"{}\" names no palette format; end it in .iff, .gpl or .pal", to_text(path.filename()));
    }
    Palette palette = editor.document().palette();
    palette.half_brite = is_half_brite(palette, editor.document().project().target);
    write_file(path, encode_palette(palette, *format), Durability::precious);
    editor.notify(text("Saved {}.", to_text(path.filename())));
    if (format == PaletteFormat::jasc && !palette.cycles.empty()) {
        editor.warn({"A JASC palette has no room for cycling ranges; IFF and GIMP palettes keep them."});
    }
}

} // namespace

void add_palette_commands(Editor& editor) {
    const auto add = [&](const char* id, const char* label, int order, Action run, Condition enabled = {}) {
        editor.commands.add({.id = id,
                             .label = label,
                             .menu = "Palette",
                             .order = order,
                             .run = std::move(run),
                             .enabled = std::move(enabled)});
    };
    add("palette.swap", "Swap the colour with...", 520,
        with_other_colour("Swap colours", "Swap", "with", "The two change numbers, and every tile looks as before.",
                          [](Project& project, Id palette, ColourChoice choice, int other) {
                              swap_colours(project, palette, choice.current, other);
                          }));
    add("palette.move", "Move the colours to...", 521,
        with_other_colour("Move colours", "Move", "to",
                          "The colours in between close up, and every tile looks as before.",
                          [](Project& project, Id palette, ColourChoice choice, int other) {
                              move_colours(project, palette, choice.range(), other);
                          }));
    add("palette.sort-brightness", "Sort by brightness", 522, sorting(ColourOrder::brightness));
    add("palette.sort-hue", "Sort by hue", 523, sorting(ColourOrder::hue));
    add("palette.sort-use", "Sort by use", 524, sorting(ColourOrder::use));
    add("palette.merge", "Merge the colours into...", 610,
        with_other_colour("Merge colours", "Merge", "into", "Those pixels take the other colour, in every tile.",
                          [](Project& project, Id palette, ColourChoice choice, int other) {
                              merge_colours(project, palette, choice.range(), other);
                          }));
    add("palette.merge-equal", "Merge equal colours", 620, merge_equal);
    add("palette.ramp", "Make a ramp", 630,
        changing_palette("Make a ramp",
                         [](Project& project, Id palette, ColourChoice choice) {
                             make_ramp(project.edit_palette(palette), project.target, choice.range());
                         }),
        with_colours_chosen(3));
    add("palette.cycle", "Add a cycling range", 640, add_cycle);
    add("palette.add", "Add a copy of this palette", 710, add_variant);
    add("palette.rename", "Rename this palette...", 720, ask_for_palette_name);
    add("palette.remove", "Delete this palette", 730,
        changing_palette("Delete a palette",
                         [](Project& project, Id palette, ColourChoice) { remove_palette(project, palette); }),
        [](const Editor& owner) { return owner.document().project().palettes.size() > 1; });
    add("palette.load", "Load a palette...", 810, [](Editor& owner) {
        choose_file(owner, {.title = "Load a palette",
                            .extensions = {".iff", ".gpl", ".pal", ".col", ".lbm", ".ilbm", ".png"},
                            .on_chosen = load_palette_file});
    });
    add("palette.save", "Save the palette...", 820, [](Editor& owner) {
        choose_file(owner, {"Save the palette as .iff, .gpl or .pal",
                            true,
                            {".iff", ".gpl", ".pal", ".col"},
                            to_path(owner.document().palette().name + ".iff"),
                            save_palette_file});
    });
}

} // namespace plonk::editor
