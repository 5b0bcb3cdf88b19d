#include "base/random.hpp"
#include "base/text.hpp"
#include "editor/commands/files.hpp"
#include "editor/ui/marks.hpp"
#include "model/validate.hpp"
#include "support/in_process_editor.hpp"
#include "support/test.hpp"

#include <cstdlib>

namespace plonk::test {
namespace {

/// Clicks, drags, types and runs commands at random, short of leaving the document or touching a file.
class Monkey {
public:
    Monkey(const std::string& sample, std::uint64_t seed) : random_(seed) {
        editor::ui::collect_marks(&marks_);
        editor::open_sample(editor_, sample);
        document_ = &editor_.document();
        settle();
    }

    ~Monkey() { editor::ui::collect_marks(nullptr); }

    editor::Document& document() { return *document_; }

    void act() {
        const int choice = random_.below(10);
        if (choice < 2) {
            run_command();
        } else if (choice < 5) {
            drag(editor_.dialogs.empty() ? "canvas" : any_mark());
        } else if (choice < 8) {
            drag(any_mark());
        } else {
            press_key();
        }
        settle();
    }

    void close_dialogs() {
        while (!editor_.dialogs.empty()) {
            editor_.dialogs.back()->cancelled(editor_);
            editor_.dialogs.back()->close();
            editor_.run_pending();
        }
    }

private:
    void settle() {
        marks_ = {};
        editor_.redraw();
        running_.application.settle();
        for (const char* note : {"message", "notices", "problem"}) {
            INFO(marks_[note].display());
            REQUIRE(!marks_[note].display().contains("A fault in Plonk"));
        }
        if (marks_.contains("File name") || (!editor_.dialogs.empty() && random_.percent(10))) {
            close_dialogs();
        }
        editor_.select_document(*document_);
    }

    void run_command() {
        const std::vector<editor::Command> commands = editor_.commands.listed(editor_);
        const editor::Command& command = commands[random_.below(static_cast<int>(commands.size()))];
        const bool leaves = command.id.starts_with("file.") || command.id == "edit.preferences" ||
                            command.id.starts_with("help.") || command.menu.starts_with("Export");
        if (!leaves && editor_.dialogs.empty()) {
            UNSCOPED_INFO(command.id);
            editor_.run(command);
        }
    }

    std::string any_mark() {
        const Member& mark = marks_.begin()[random_.below(static_cast<int>(marks_.size()))];
        const bool leaves =
            mark.name.starts_with("menu:") || mark.name == "Close project" || mark.name.starts_with("layout.");
        return mark.value.is_array() && !leaves ? mark.name : "canvas";
    }

    void drag(const std::string& mark) {
        const Array box = marks_[mark].array();
        const auto move_within = [&] {
            const double x = box[0].real() + box[2].real() * random_.between(5, 95) / 100;
            running_.move(
                {static_cast<float>(x),
                 static_cast<float>(std::max(32.0, box[1].real() + box[3].real() * random_.between(5, 95) / 100))});
        };
        const Uint8 button = random_.percent(85) ? SDL_BUTTON_LEFT : SDL_BUTTON_RIGHT;
        move_within();
        running_.button(button, true);
        if (random_.percent(50)) {
            move_within();
        }
        running_.button(button, false);
    }

    void press_key() {
        constexpr std::array<SDL_Keycode, 9> named{SDLK_RETURN,    SDLK_RETURN, SDLK_ESCAPE, SDLK_TAB, SDLK_DELETE,
                                                   SDLK_BACKSPACE, SDLK_LEFT,   SDLK_DOWN,   SDLK_UP};
        constexpr std::string_view typed = "0123456789bcdefgijklmnorstuvwxz.-";
        if (random_.percent(50)) {
            return running_.key(named[random_.below(named.size())]);
        }
        const char character = typed[random_.below(typed.size())];
        running_.key(character);
        running_.type(character);
    }

    Record marks_;
    InProcessEditor running_;
    editor::Editor& editor_ = running_.editor;
    editor::Document* document_ = nullptr;
    Random random_;
};

/// PLONK_MONKEY_STEPS asks for a longer run.
int monkey_steps() {
    const char* asked = std::getenv("PLONK_MONKEY_STEPS");
    return asked ? static_cast<int>(parse_integer(asked).value()) : 120;
}

} // namespace

TEST_CASE("after any input at all the project is sound, and undo leads back to the start", "[monkey]") {
    for (std::uint64_t seed = monkey_steps(); const std::string& sample : editor::sample_names()) {
        INFO(sample);
        Monkey monkey(sample, ++seed);
        const Project start = monkey.document().project();
        for (int step = 0; step < monkey_steps(); ++step) {
            INFO("step " << step);
            monkey.act();
        }
        monkey.close_dialogs();
        validate(monkey.document().project());
        while (monkey.document().can_undo()) {
            monkey.document().undo();
            validate(monkey.document().project());
        }
        CHECK(monkey.document().project() == start);
        CHECK(monkey.document().history().can_redo());
    }
}

} // namespace plonk::test
