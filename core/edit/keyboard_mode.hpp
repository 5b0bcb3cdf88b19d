// Editing a map with a cursor and single keys, in any kit. The wall that it draws is the drawing's foreground tile.
#pragma once

#include "edit/clip.hpp"
#include "edit/registers.hpp"
#include "script/walls.hpp"

namespace plonk {

enum class CursorMode { move, draw, erase };

constexpr auto names_of(CursorMode) {
    return std::array{"Move", "Draw", "Erase"};
}

/// What a key leaves for the editor to do.
enum class KeyRequest {
    none,
    unknown,
    go_to,
    wall_number,
    scripts,
    help,
    save,
    save_as,
    print,
    quit,
    name,
    flags,
    resize
};

struct KeyTarget {
    Project& project;
    LayerRef where;
    Drawing& drawing;
    Registers& registers;
};

struct KeyHelp {
    std::string_view keys;
    std::string_view meaning;
};

std::span<const KeyHelp> keyboard_mode_help();

/// For 8, 6, 2, 4 and h, j, k, l.
std::optional<Heading> heading_for_key(char key);

class KeyboardMode {
public:
    static constexpr char escape = 27;

    /// The arrow keys come as 8, 4, 6 and 2. Throws an Error for what cannot be done, such as drawing on a locked
    /// layer.
    KeyRequest press(char key, const KeyTarget& target);

    /// Of the wall under the cursor if there is one, otherwise of the drawing wall.
    int wall_number(const Project& project, LayerRef where, const Drawing& drawing) const;
    void set_wall_number(int number, const KeyTarget& target) const;

    /// Always within the map, though that may have shrunk.
    Point cursor(const Map& map) const;
    /// Draws and erases nothing. Throws an Error for a square outside the map.
    void go_to(Point square, const Map& map);
    CursorMode mode() const { return mode_; }

    /// The cursor's square, or the rectangle that is being sized or stamped.
    Rect outline(const Map& map) const;
    /// The copy that Space would put down; null if there is none.
    const Clip* stamp() const { return waiting_ == Waiting::to_stamp ? &clip_ : nullptr; }
    bool wants_register() const { return waiting_ == Waiting::to_copy || waiting_ == Waiting::to_paste; }
    /// What the next key is expected to be; empty if it can be any command.
    std::string_view prompt() const;

private:
    enum class Waiting { for_command, to_copy, to_paste, to_size, to_stamp };

    KeyRequest command(char key, const KeyTarget& target);
    void use_register(char letter, const KeyTarget& target);
    void rectangle_key(char key, const KeyTarget& target);
    void move(Point by, const KeyTarget& target);

    Point cursor_;
    Point anchor_; ///< The other corner of a rectangle that is being sized.
    CursorMode mode_ = CursorMode::move;
    Waiting waiting_ = Waiting::for_command;
    Clip clip_;
};

/// A square as "3,4"; "3 4" will do too.
Point parse_square(std::string_view typed);

} // namespace plonk
