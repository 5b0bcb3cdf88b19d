#include "editor/workshop/tile_commands.hpp"

#include "base/limits.hpp"
#include "base/text.hpp"
#include "edit/clip.hpp"
#include "edit/colours/squeeze.hpp"
#include "edit/depth.hpp"
#include "edit/tile_references.hpp"
#include "edit/tiles/arrange.hpp"
#include "edit/tiles/flags.hpp"
#include "editor/dialogs/prompts.hpp"
#include "editor/workshop/choice.hpp"
#include "rules/tile_list.hpp"

namespace plonk::editor {
namespace {

void add_blank_tile(Document& document, int before) {
    const Tileset& tileset = document.tileset();
    std::vector<int> added;
    rearrange_tiles(document, "Add a tile", [&](Project& project) {
        added = insert_tiles(project, tileset.id, before, std::array{blank_tile(tileset)});
    });
    choose_tiles(document, added);
}

void duplicate_chosen_tiles(Editor& editor) {
    Document& document = editor.document();
    std::vector<int> added;
    document.edit("Duplicate tiles", [&](Project& project) {
        added = duplicate_tiles(project, document.tileset().id, chosen_tiles(document));
    });
    choose_tiles(document, added);
}

void delete_chosen_tiles(Editor& editor) {
    const std::vector<int> tiles = chosen_tiles(editor.document());
    const Action remove = [tiles](Editor& owner) {
        const Id id = owner.document().tileset().id;
        rearrange_tiles(owner.document(), "Delete tiles", [&](Project& project) { delete_tiles(project, id, tiles); });
    };
    const std::span<const std::int64_t> uses = tile_uses(editor.document());
    std::int64_t cells = 0;
    for (const int tile : tiles) {
        cells += uses[tile];
    }
    if (cells == 0) {
        return remove(editor);
    }
    ask(editor, {text("Delete {}?", counted(std::ssize(tiles), "tile")),
                 text("That leaves {} of the maps empty.", counted(cells, "cell")), "Delete", remove});
}

Option tile_number_option(std::string name, const Document& document, std::string help) {
    Option option = integer_option(std::move(name), 0, 0, document.tileset().tiles.size() - 1, std::move(help));
    option.type = OptionType::tile;
    return option;
}

void ask_where_to_move(Editor& editor) {
    ask_options(editor, {"Move tiles",
                         "Move",
                         {tile_number_option("to", editor.document(), "The number that the first of them gets")},
                         {},
                         [](Editor& owner, const Options& options) {
                             move_chosen_tiles(owner.document(), options.integer("to"));
                         },
                         "The tiles in between close up, and every map follows."});
}

void ask_for_replacement(Editor& editor) {
    const auto replace = [](Editor& owner, const Options& options) {
        Document& document = owner.document();
        std::int64_t cells = 0;
        document.edit("Replace tiles", [&](Project& project) {
            cells = replace_tiles(project, document.tileset().id, chosen_tiles(document), options.integer("with"));
        });
        owner.notify(text("Changed {}.", counted(cells, "cell")));
    };
    ask_options(editor, {"Replace in all maps",
                         "Replace",
                         {tile_number_option("with", editor.document(), "The tile to put there")},
                         {},
                         replace,
                         text("Wherever a layer that is not locked holds tile {}.",
                              tile_list_text(chosen_tiles(editor.document())))});
}

/// `remove` gives how many tiles it removed.
void tidy_tileset(Editor& editor, const std::string& label, const std::function<int(Project&, Id)>& remove) {
    const Id id = editor.document().tileset().id;
    int removed = 0;
    rearrange_tiles(editor.document(), label, [&](Project& project) { removed = remove(project, id); });
    editor.notify(removed == 0 ? "There were none."
                               : text("Removed {}; {} left.", counted(removed, "tile"),
                                      editor.document().tileset().tiles.size()));
}

Action merging(Duplicates kind) {
    return [kind](Editor& editor) {
        tidy_tileset(editor, "Merge duplicates",
                     [&](Project& project, Id id) { return merge_duplicate_tiles(project, id, kind); });
    };
}

void drop_unused(Editor& editor) {
    // Being in the brush is no use.
    editor.document().drawing.use(Brush::of({}));
    tidy_tileset(editor, "Drop unused tiles", drop_unused_tiles);
}

void ask_what_to_lock(Editor& editor) {
    const auto lock = [](Editor& owner, const Options& options) {
        const Tileset& tileset = owner.document().tileset();
        const std::vector<int> tiles = existing_tiles(tileset, parse_tile_list(options.text("locked")));
        owner.document().edit("Lock tiles", [&](Project& project) {
            project.edit_tileset(tileset.id).locked.clear();
            set_locked(project.edit_tileset(tileset.id), tiles, true);
        });
    };
    std::vector<std::string> ranges;
    for (const Range range : editor.document().tileset().locked) {
        ranges.push_back(to_text(range));
    }
    ask_options(editor, {"Locked numbers",
                         "OK",
                         {text_option("locked", "Numbers and ranges, such as 0 16-31")},
                         {{"locked", join(ranges, " ")}},
                         lock,
                         "Nothing moves or removes these tiles; the others flow around them. Type numbers and ranges, "
                         "such as 0 16-31."});
}

bool is_current_tile_locked(const Editor& editor) {
    return is_locked(editor.document().tileset(), current_tile(editor.document()));
}

void toggle_lock(Editor& editor) {
    Document& document = editor.document();
    const bool locks = !is_current_tile_locked(editor);
    document.edit(locks ? "Lock tiles" : "Unlock tiles", [&](Project& project) {
        set_locked(project.edit_tileset(document.tileset().id), chosen_tiles(document), locks);
    });
}

void animate_chosen_tiles(Editor& editor) {
    Document& document = editor.document();
    std::vector<AnimationFrame> frames;
    for (const int tile : chosen_tiles(document)) {
        frames.push_back({tile});
    }
    document.edit("Animate tiles", [&](Project& project) {
        project.edit_tileset(document.tileset().id).tiles.edit(frames[0].tile).animation = frames;
    });
    choose_tiles(document, std::array{frames[0].tile});
    editor.show_panel("Details");
}

void ask_for_tileset_settings(Editor& editor) {
    const Tileset& tileset = editor.document().tileset();
    const auto apply = [](Editor& owner, const Options& options) {
        owner.document().edit("Change the tileset", [&](Project& project) {
            Tileset& changed = project.edit_tileset(owner.document().tileset().id);
            changed.name = options.has("name") ? options.text("name") : changed.name;
            changed.columns = options.integer("columns");
            changed.transparent = options.integer("transparent");
            changed.see_through = options.choice<SeeThrough>("see-through");
        });
    };
    ask_options(
        editor,
        {"Tileset settings",
         "OK",
         {text_option("name", "What layers and exports call it"),
          integer_option("columns", tileset.columns, 1, max_map_side, "How wide its sheet is, in tiles"),
          labelled("Transparent colour", integer_option("transparent", tileset.transparent, 0, (1 << tileset.depth) - 1,
                                                        "The colour that is not opaque")),
          choice_option<SeeThrough>("see-through", tileset.see_through,
                                    "When pixels that are not opaque are left undrawn")},
         {{"name", tileset.name}},
         apply});
}

Action setting_depth(int depth, Target target) {
    return [=](Editor& editor) {
        const Id id = editor.document().tileset().id;
        editor.document().edit("Change depth", [&](Project& project) {
            project.target = target;
            set_depth(project, id, depth);
        });
    };
}

} // namespace

void move_chosen_tiles(Document& document, int to) {
    const std::vector<int> tiles = chosen_tiles(document);
    const Id id = document.tileset().id;
    rearrange_tiles(document, "Move tiles", [&](Project& project) { move_tiles(project, id, tiles, to); });
}

void change_depth(Editor& editor, int depth) {
    const Tileset& tileset = editor.document().tileset();
    const Target target = editor.document().project().target;
    if (depth > tileset.depth && depth == max_depth_of(Target::ehb) && target == Target::ocs) {
        return ask(editor,
                   {"Six planes on which machine?",
                    "On OCS the upper 32 colours are the lower ones at half brightness. On AGA all 64 are your own.",
                    "OCS, half-brite", setting_depth(depth, Target::ehb), "AGA", setting_depth(depth, Target::aga)});
    }
    if (depth >= tileset.depth) {
        return setting_depth(depth, target)(editor);
    }
    Project squeezed = editor.document().project();
    const int merged = squeeze_depth(squeezed, tileset.id, depth);
    const Action take = [squeezed](Editor& owner) {
        owner.document().edit("Change depth", [&](Project& project) { project = squeezed; });
    };
    if (merged == 0) {
        return take(editor);
    }
    ask(editor, {"Merge colours?",
                 text("In {} there is no room for {} that the tiles use. Each will become the nearest that is left.",
                      counted(depth, "plane"), counted(merged, "colour")),
                 "Merge", take});
}

void add_tile_commands(Editor& editor) {
    const auto add = [&](const char* id, const char* label, int order, Action run, Condition enabled = {}) {
        editor.commands.add({.id = id,
                             .label = label,
                             .menu = "Tiles",
                             .order = order,
                             .run = std::move(run),
                             .enabled = std::move(enabled)});
    };
    add("tiles.add", "Add a tile", 10, [](Editor& owner) { add_blank_tile(owner.document(), max_tiles); });
    add(
        "tiles.insert", "Insert a tile here", 20,
        [](Editor& owner) { add_blank_tile(owner.document(), current_tile(owner.document())); }, has_current_tile);
    add("tiles.duplicate", "Duplicate the chosen tiles", 30, duplicate_chosen_tiles, has_current_tile);
    add("tiles.move", "Move the chosen tiles to...", 40, ask_where_to_move, has_current_tile);
    add("tiles.delete", "Delete the chosen tiles", 50, delete_chosen_tiles, has_current_tile);
    add("tiles.animate", "Animate the chosen tiles", 130, animate_chosen_tiles,
        [](const Editor& owner) { return chosen_tiles(owner.document()).size() > 1; });
    add("tiles.replace", "Replace in all maps...", 210, ask_for_replacement, has_current_tile);
    editor.commands.add(toggle_command("tiles.counts", "Show use counts", "Tiles", 230));
    add("tiles.merge", "Merge duplicates", 310, merging(Duplicates::exact));
    add("tiles.merge-mirrored", "Merge mirrored duplicates too", 320, merging(Duplicates::mirrored_too),
        [](const Editor& owner) { return can_flip_tiles(owner.document().project(), owner.document().layer()); });
    add("tiles.drop-unused", "Drop unused tiles", 330, drop_unused);
    editor.commands.add({.id = "tiles.lock",
                         .label = "Lock the chosen tiles' numbers",
                         .menu = "Tiles",
                         .order = 410,
                         .run = toggle_lock,
                         .enabled = has_current_tile,
                         .checked = is_current_tile_locked});
    add("tiles.locks", "Locked numbers...", 420, ask_what_to_lock);
    add("tiles.settings", "Tileset settings...", 430, ask_for_tileset_settings);
}

} // namespace plonk::editor
