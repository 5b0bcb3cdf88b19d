#include "editor/window.hpp"

#include "base/json.hpp"
#include "base/text.hpp"
#include "formats/project/project_file.hpp"
#include "support/test.hpp"

namespace plonk::test {
namespace {

Arguments moving_to(Point place) {
    return {"mousemove", std::to_string(place.x), std::to_string(place.y)};
}

Arguments with_button(const char* action, Mouse button) {
    return {action, std::to_string(static_cast<int>(button))};
}

} // namespace

Window::Window(const Scratch& folder, const Arguments& arguments, Size screen) : folder_(folder), display_(screen) {
    restart(arguments);
}

std::unique_ptr<Child> Window::start_another(const Arguments& arguments) {
    std::unique_ptr<Child> first = std::move(editor_);
    restart(arguments);
    return first;
}

void Window::restart(const Arguments& arguments) {
    editor_.reset();
    std::filesystem::remove(private_ / "window.json");
    private_.write("log", "");
    asked_ = 0;
    editor_ = std::make_unique<Child>(
        Arguments{to_text(program_path("plonk-editor"))} + arguments,
        Child::Setting{.folder = folder_.path(),
                       .environment = {display(), "SDL_VIDEODRIVER=x11", "PLONK_PROBE=" + to_text(private_.path()),
                                       "XDG_DATA_HOME=" + to_text(folder_ / ".settings")},
                       .out = private_.write("remarks", ""),
                       .err = private_ / "log"});
    await_answer();
    // With no window manager, keys go to the window under the pointer.
    move({640, 2});
}

void Window::reopen(const Arguments& arguments) {
    send({"key", "--delay", "0", "ctrl+q"});
    REQUIRE(eventually([&] { return !editor_->running(); }));
    restart(arguments);
}

void Window::await_answer() {
    const std::string wanted = text("\"answer\": {},", asked_);
    const bool answered = eventually([&] {
        return (private_.has("window.json") && private_.read_text("window.json").contains(wanted)) ||
               !editor_->running();
    });
    INFO("the editor said: " << private_.read_text("log"));
    REQUIRE(editor_->running());
    REQUIRE(answered);
    // Newer versions of Dear ImGui report misuse there, and carry on.
    REQUIRE(private_.read_text("remarks") == "");
    state_ = parse_json(private_.read_text("window.json"));
}

void Window::send(const Arguments& xdotool_arguments) {
    const Outcome outcome = run(folder_, Arguments{"xdotool"} + xdotool_arguments, {display()});
    INFO("xdotool " << join(xdotool_arguments, " ") << ": " << outcome.err);
    REQUIRE((outcome.status == 0 && outcome.err.empty()));
}

Window& Window::act(Arguments xdotool_arguments, const char* sync_key) {
    ++asked_;
    send(std::move(xdotool_arguments) + Arguments{"key", "--delay", "0", sync_key});
    await_answer();
    return *this;
}

Window& Window::sync() {
    return act({});
}

Window& Window::wait_until(const std::function<bool()>& happened) {
    REQUIRE(eventually([&] { return sync(), happened(); }));
    return *this;
}

Window& Window::keys(std::string_view names) {
    for (const std::string_view name : split_words(names)) {
        act({"key", "--delay", "0", std::string(name)});
    }
    return *this;
}

Window& Window::type(std::string_view characters) {
    // xdotool types a newline as the Linefeed key, and a carriage return as Return.
    std::string typed(characters);
    std::ranges::replace(typed, '\n', '\r');
    send({"type", "--delay", "0", "--", typed});
    return sync();
}

Window& Window::hold(std::string_view key) {
    return act({"keydown", std::string(key)});
}

Window& Window::let_go(std::string_view key) {
    return act({"keyup", std::string(key)});
}

Window& Window::move(Point to) {
    return act(moving_to(to));
}

Window& Window::press(Mouse button) {
    return act(with_button("mousedown", button));
}

Window& Window::release(Mouse button) {
    return act(with_button("mouseup", button));
}

Window& Window::click(Point at, Mouse button) {
    return act(moving_to(at) + with_button("mousedown", button) + with_button("mouseup", button));
}

Window& Window::double_click(Point at) {
    const Arguments once = with_button("mousedown", Mouse::left) + with_button("mouseup", Mouse::left);
    return act(moving_to(at) + once + once);
}

Window& Window::drag(Point from, Point to, Mouse button) {
    return act(moving_to(from) + with_button("mousedown", button)).move(to).release(button);
}

Window& Window::wheel(Point at, int steps) {
    return move(at).act({"click", "--delay", "0", "--repeat", std::to_string(std::abs(steps)), steps > 0 ? "4" : "5"});
}

Window& Window::fill(std::string_view field, std::string_view characters) {
    click(field).keys("ctrl+a");
    return characters.empty() ? keys("BackSpace") : type(characters);
}

Window& Window::command(std::string_view id) {
    INFO("command " << id);
    REQUIRE(is_enabled(id));
    const Array row = state_["commands"][id].array();
    if (row[0].text().empty()) {
        return click(id);
    }
    for (const std::string_view menu : split(row[0].text(), '/')) {
        click(text("menu:{}", menu));
    }
    return click(row[1].text());
}

bool Window::is_enabled(std::string_view command_id) const {
    const Value& row = state_["commands"][command_id];
    return row.is_array() && row.array()[2].flag();
}

Rect Window::place(std::string_view mark) const {
    if (!state_["marks"][mark].is_array()) {
        std::string names;
        for (const Member& member : state_["marks"].record()) {
            names += member.name + (member.value.is_array() ? "; " : " = " + member.value.display() + "; ");
        }
        FAIL("the window shows nothing named \"" << mark << "\", only: " << names);
    }
    const auto part = [&](std::size_t index) { return static_cast<int>(state_["marks"][mark].array()[index].real()); };
    return {part(0), part(1), part(2), part(3)};
}

Point Window::middle(std::string_view mark) const {
    return grid_point(mark, {});
}

Point Window::grid_point(std::string_view mark, Point square) const {
    place(mark);
    const Array& box = state_["marks"][mark].array();
    return {static_cast<int>(box[0].real() + (square.x + 0.5) * box[2].real()),
            static_cast<int>(box[1].real() + (square.y + 0.5) * box[3].real())};
}

Point Window::tile(int number) const {
    const auto columns = static_cast<int>(state_["marks"]["sheet columns"].integer());
    return grid_point("sheet cell", {number % columns, number / columns});
}

Project Window::project() {
    act({}, "Scroll_Lock");
    Warnings warnings;
    Project current = read_project(private_.read("project.plonk"), private_ / "project.plonk", warnings);
    CHECK(warnings.empty());
    return current;
}

} // namespace plonk::test
