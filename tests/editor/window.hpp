// Drives the real editor in a real window (Xvfb) with real input events (xdotool).
//
//     const Scratch folder;
//     Window window(folder, {"level.plonk"});
//     window.click_tile(5).drag_cells({2, 3}, {9, 3}).command("file.save");
//     CHECK(layer_of(window.project(), {1, 1}).cells.at({4, 3}).tile() == 5);
//
// Widgets are found by the names that they mark themselves with. Each step waits until the editor has dealt with it.
#pragma once

#include "base/value.hpp"
#include "model/project.hpp"
#include "support/display.hpp"
#include "support/programs.hpp"

#include <memory>

namespace plonk::test {

enum class Mouse { left = 1, middle, right };

class Window {
public:
    /// The editor runs in `folder`, and keeps its preferences under it.
    explicit Window(const Scratch& folder, const Arguments& arguments = {}, Size screen = {1280, 720});

    /// Kills this editor, however it stands, and starts another.
    void restart(const Arguments& arguments);
    /// The same, but this one quits as a user would have it, so its work must be saved.
    void reopen(const Arguments& arguments);
    /// Starts another over it, which is driven from now on, and hands this one over.
    std::unique_ptr<Child> start_another(const Arguments& arguments);
    Child& process() { return *editor_; }
    /// "DISPLAY=:n".
    const std::string& display() const { return display_.variable(); }

    /// Keys as xdotool names them, with spaces between: "ctrl+z Return".
    Window& keys(std::string_view names);
    Window& type(std::string_view characters);
    Window& hold(std::string_view key);
    Window& let_go(std::string_view key);

    Window& move(Point to);
    Window& press(Mouse button = Mouse::left);
    Window& release(Mouse button = Mouse::left);
    Window& click(Point at, Mouse button = Mouse::left);
    Window& double_click(Point at);
    Window& drag(Point from, Point to, Mouse button = Mouse::left);
    /// Positive steps are away from the user.
    Window& wheel(Point at, int steps);

    Window& click(std::string_view mark, Mouse button = Mouse::left) { return click(middle(mark), button); }
    Window& click_cell(Point square, Mouse button = Mouse::left) { return click(cell(square), button); }
    Window& drag_cells(Point from, Point to, Mouse button = Mouse::left) { return drag(cell(from), cell(to), button); }
    /// In the tileset browser.
    Window& click_tile(int number) { return click(tile(number)); }
    /// Replaces the text of a field, and leaves the keyboard there.
    Window& fill(std::string_view field, std::string_view characters);
    Window& choose(std::string_view combo, std::string_view item) { return click(combo).click(item); }
    Window& show_panel(const std::string& title) { return click("tab:" + title); }
    /// Clicks its way through the menus to the command, or on its toolbar button.
    Window& command(std::string_view id);
    /// Answers the file browser.
    Window& choose_file(std::string_view name) { return fill("File name", name).keys("Return"); }

    bool has(std::string_view mark) const { return state_["marks"].record().contains(mark); }
    Rect place(std::string_view mark) const;
    Point middle(std::string_view mark) const;
    /// The middle of a cell of the map, or of a tile in the browser, on the screen.
    Point cell(Point square) const { return grid_point("cell", square); }
    Point tile(int number) const;
    /// The middle of a square of a grid whose first square is the mark.
    Point grid_point(std::string_view mark, Point square) const;

    /// What ui::note recorded, as text: "dialog", "problem", "message", "notices", "tool", "saved" and so on.
    std::string note(std::string_view name) const { return state_["marks"][name].display(); }
    bool is_enabled(std::string_view command_id) const;
    /// The current document as it stands, saved or not.
    Project project();

    /// Waits for the editor to settle, as every step does.
    Window& sync();
    /// For what happens by itself; fails the test if it has not after a long while.
    Window& wait_until(const std::function<bool()>& happened);
    /// Sends input without waiting, for when the editor is about to end.
    void send(const Arguments& xdotool_arguments);
    void screenshot(const Path& png) { display_.screenshot(png); }

private:
    Window& act(Arguments xdotool_arguments, const char* sync_key = "Pause");
    void await_answer();

    const Scratch& folder_;
    Scratch private_;
    Display display_;
    std::unique_ptr<Child> editor_;
    int asked_ = 0;
    Value state_;
};

} // namespace plonk::test
