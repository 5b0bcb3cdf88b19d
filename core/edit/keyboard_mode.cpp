#include "edit/keyboard_mode.hpp"

#include "base/text.hpp"
#include "edit/floating.hpp"
#include "model/validate.hpp"
#include "rules/cell_flags.hpp"
#include "rules/new_map.hpp"
#include "script/script_edits.hpp"

namespace plonk {
namespace {

const Tileset& walls_of(const Project& project, LayerRef where) {
    return project.tileset(layer_of(project, where).tileset);
}

bool holds_wall(const Project& project, LayerRef where, Point square) {
    const Layer& layer = layer_of(project, where);
    const Cell cell = layer.cells.at(square);
    const Tileset& walls = walls_of(project, where);
    return !cell.empty() && cell.tile() != background_cell(project, project.map(where.map), layer).tile() &&
           !is_blank(walls, walls.tiles[cell.tile()]);
}

/// Through the kit's rules, but not the drawing's pattern, mirror or selection.
void put_square(const KeyTarget& target, Point square, Cell cell) {
    draw(target.project, target.where, Drawing{}, Region::of(square), cell_ink(cell));
}

void put_wall(const KeyTarget& target, Point square, Cell cell) {
    const Tileset& walls = walls_of(target.project, target.where);
    const bool exists = !cell.empty() && cell.tile() < walls.tiles.size();
    put_square(target, square, exists ? with_tile_defaults(*target.project.kit, walls, cell) : cell);
}

void erase_square(const KeyTarget& target, Point square) {
    put_square(
        target, square,
        background_cell(target.project, target.project.map(target.where.map), layer_of(target.project, target.where)));
    set_scripts(target.project.edit_map(target.where.map), square, {});
}

const CellFlag& flag_for_key(const Kit& kit, char key) {
    if (key == 'b' && blocking_flag(kit)) {
        return *blocking_flag(kit);
    }
    return cell_flag_named(kit, key == 'b' ? "blocking" : (key == 'B' ? "building" : "facing"));
}

void change_flag(const KeyTarget& target, Point square, char key) {
    const CellFlag flag = flag_for_key(*target.project.kit, key);
    const Cell cell = layer_of(target.project, target.where).cells.at(square);
    int value = flag_value(cell, flag) == 0 ? 1 : 0;
    if (key != 'b' && key != 'B') {
        const auto choice = std::ranges::find_if(flag.choices, [&](const auto& name) { return name.starts_with(key); });
        if (choice == flag.choices.end()) {
            fail("the cell flag \"facing\" has no choice that starts with {}", key);
        }
        value = static_cast<int>(choice - flag.choices.begin());
    }
    put_square(target, square, with_flag(cell, flag, value));
}

KeyRequest request_for_key(char key) {
    using enum KeyRequest;
    constexpr std::string_view keys = "GW.?SApqNfR";
    constexpr std::array requests{go_to, wall_number, scripts, help, save, save_as, print, quit, name, flags, resize};
    const std::size_t at = keys.find(key);
    return at == std::string_view::npos ? unknown : requests[at];
}

} // namespace

std::span<const KeyHelp> keyboard_mode_help() {
    static constexpr auto help = std::to_array<KeyHelp>({
        {"Arrows, 8 4 6 2, h j k l", "Move the cursor"},
        {"M  D  E", "Move, Draw or Erase as the cursor goes"},
        {"G", "Go to a square"},
        {"x", "Place the drawing wall"},
        {"Space", "Erase the square and its scripts"},
        {"g", "Get the wall under the cursor to draw with"},
        {"+  -  W", "Next, previous or typed wall number"},
        {"n  e  s  w", "Face the wall that way"},
        {"b  B", "Blocking or building, on or off"},
        {".", "Edit the square's scripts"},
        {"c, then a letter", "Copy the square into a register"},
        {"v, then a letter", "Paste a register"},
        {"C", "Size a rectangle; c copies it, Space stamps it"},
        {"N  f  R", "The map's name, flags and size"},
        {"S  A", "Save, save as"},
        {"p", "Write a text report"},
        {"q", "Quit"},
        {"?", "These keys"},
    });
    return help;
}

std::optional<Heading> heading_for_key(char key) {
    const std::size_t at = std::string_view("8624kljh").find(key);
    return at == std::string_view::npos ? std::nullopt : std::optional(static_cast<Heading>(at % 4));
}

KeyRequest KeyboardMode::press(char key, const KeyTarget& target) {
    cursor_ = cursor(target.project.map(target.where.map));
    switch (waiting_) {
    case Waiting::for_command: return command(key, target);
    case Waiting::to_copy:
    case Waiting::to_paste: use_register(key, target); break;
    case Waiting::to_size:
    case Waiting::to_stamp: rectangle_key(key, target); break;
    }
    return KeyRequest::none;
}

KeyRequest KeyboardMode::command(char key, const KeyTarget& target) {
    if (const std::optional<Heading> heading = heading_for_key(key)) {
        move(step_towards(*heading), target);
        return KeyRequest::none;
    }
    const int walls = std::max(walls_of(target.project, target.where).tiles.size(), 1);
    switch (key) {
    case 'M': mode_ = CursorMode::move; break;
    case 'D': mode_ = CursorMode::draw; break;
    case 'E': mode_ = CursorMode::erase; break;
    case 'x': put_wall(target, cursor_, target.drawing.brush.first()); break;
    case ' ': erase_square(target, cursor_); break;
    case 'g': target.drawing.use(Brush::of(layer_of(target.project, target.where).cells.at(cursor_))); break;
    case '+':
    case '-':
        set_wall_number(
            floor_mod(wall_number(target.project, target.where, target.drawing) + (key == '+' ? 1 : -1), walls),
            target);
        break;
    case 'n':
    case 'e':
    case 's':
    case 'w':
    case 'b':
    case 'B': change_flag(target, cursor_, key); break;
    case 'c': waiting_ = Waiting::to_copy; break;
    case 'v': waiting_ = Waiting::to_paste; break;
    case 'C':
        waiting_ = Waiting::to_size;
        anchor_ = cursor_;
        break;
    case escape:
        return std::exchange(mode_, CursorMode::move) == CursorMode::move ? KeyRequest::unknown : KeyRequest::none;
    default: return request_for_key(key);
    }
    return KeyRequest::none;
}

void KeyboardMode::move(Point by, const KeyTarget& target) {
    const Map& map = target.project.map(target.where.map);
    const Point to = waiting_ == Waiting::to_size ? cursor_ + by : across_seam(map, cursor_ + by);
    if (!map.size.contains(to)) {
        return;
    }
    cursor_ = to;
    if (waiting_ == Waiting::for_command && mode_ == CursorMode::draw) {
        put_wall(target, to, target.drawing.brush.first());
    } else if (waiting_ == Waiting::for_command && mode_ == CursorMode::erase) {
        erase_square(target, to);
    }
}

void KeyboardMode::use_register(char letter, const KeyTarget& target) {
    const bool copying = std::exchange(waiting_, Waiting::for_command) == Waiting::to_copy;
    letter = lower_case({&letter, 1})[0];
    if (letter < 'a' || letter > 'z') {
        return;
    }
    const Project& project = target.project;
    if (copying) {
        target.registers[letter] = {layer_of(project, target.where).cells.at(cursor_),
                                    scripts_at(project.map(target.where.map), cursor_)};
        return;
    }
    if (!target.registers.contains(letter)) {
        fail("register {0} is empty; press c and then {0} to copy a square into it", letter);
    }
    const HeldSquare& held = target.registers.at(letter);
    if (!held.scripts.empty() && project.kit->instructions.empty()) {
        fail("register {} holds scripts, but this project's kit has none", letter);
    }
    unsigned known_flags = 0;
    for (const CellFlag& flag : project.kit->cell_flags) {
        known_flags |= flag_mask(flag);
    }
    put_square(target, cursor_, held.cell.with_flags(held.cell.flags() & known_flags));
    set_scripts(target.project.edit_map(target.where.map), cursor_, held.scripts);
}

void KeyboardMode::rectangle_key(char key, const KeyTarget& target) {
    const Rect area = outline(target.project.map(target.where.map));
    if (const std::optional<Heading> heading = heading_for_key(key)) {
        move(step_towards(*heading), target);
    } else if (key == 'q' || key == escape) {
        waiting_ = Waiting::for_command;
    } else if (key == 'c' && waiting_ == Waiting::to_size) {
        clip_ = copy_selection(target.project, target.where, Drawing{.selection = area});
        cursor_ = area.origin();
        waiting_ = Waiting::to_stamp;
    } else if (key == ' ' && waiting_ == Waiting::to_stamp) {
        Layer& copied = clip_.map.layers.front();
        if (copied.tileset != layer_of(target.project, target.where).tileset ||
            highest_tile(copied.cells) >= walls_of(target.project, target.where).tiles.size()) {
            fail("the rectangle holds tiles that this layer does not have");
        }
        copied.id = target.where.layer;
        Map& map = target.project.edit_map(target.where.map);
        const Shared<ScriptsBySquare> covered = map.scripts;
        for (const auto& [square, scripts] : *covered) {
            if (area.contains(square) || (map.wraps && area.contains(square + Point{map.size.width, 0}))) {
                set_scripts(map, square, {});
            }
        }
        Floating::of_copy(target.project, target.where.map, clip_, cursor_).lay_down(target.project);
    }
}

int KeyboardMode::wall_number(const Project& project, LayerRef where, const Drawing& drawing) const {
    const Point square = cursor(project.map(where.map));
    return (holds_wall(project, where, square) ? layer_of(project, where).cells.at(square) : drawing.brush.first())
        .tile();
}

void KeyboardMode::set_wall_number(int number, const KeyTarget& target) const {
    const Tileset& walls = walls_of(target.project, target.where);
    if (number < 0 || number >= walls.tiles.size()) {
        fail("there is no wall {}; they run from 0 to {}", number, walls.tiles.size() - 1);
    }
    const Point square = cursor(target.project.map(target.where.map));
    if (holds_wall(target.project, target.where, square)) {
        put_wall(target, square, layer_of(target.project, target.where).cells.at(square).with_tile(number));
    } else {
        target.drawing.use(Brush::of(with_tile_defaults(*target.project.kit, walls, Cell::of(number))));
    }
}

Point KeyboardMode::cursor(const Map& map) const {
    return {std::min(cursor_.x, map.size.width - 1), std::min(cursor_.y, map.size.height - 1)};
}

void KeyboardMode::go_to(Point square, const Map& map) {
    if (!map.size.contains(square)) {
        fail("{} is outside the map, whose last square is {},{}", to_text(square), map.size.width - 1,
             map.size.height - 1);
    }
    cursor_ = square;
}

Rect KeyboardMode::outline(const Map& map) const {
    if (waiting_ == Waiting::to_size) {
        return Rect::spanning(anchor_, cursor(map)).intersected(Rect::of(map.size));
    }
    return Rect::at(cursor(map), stamp() ? clip_.map.size : Size{1, 1});
}

std::string_view KeyboardMode::prompt() const {
    switch (waiting_) {
    case Waiting::for_command: break;
    case Waiting::to_copy: return "Copy into which register? a to z";
    case Waiting::to_paste: return "Paste which register? a to z";
    case Waiting::to_size: return "Move to size the rectangle; c copies it";
    case Waiting::to_stamp: return "Space stamps the copy; q or Escape ends";
    }
    return "";
}

Point parse_square(std::string_view typed) {
    const std::vector<std::string_view> words = split_words(typed);
    if (const std::optional<Point> point = parse_point(typed)) {
        return *point;
    }
    const std::optional<Point> spaced =
        words.size() == 2 ? parse_point(text("{},{}", words[0], words[1])) : std::nullopt;
    if (!spaced) {
        fail("\"{}\" is not a square; type x and y, as in 3,4", typed);
    }
    return *spaced;
}

} // namespace plonk
