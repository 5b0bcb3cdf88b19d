// plonk-editor [FILE...] [--sample NAME]
#include "base/version.hpp"
#include "editor/application.hpp"
#include "editor/commands/files.hpp"

#include <SDL_main.h>

#include <cstdio>

namespace plonk::editor {
namespace {

constexpr const char* usage =
    "Usage: plonk-editor [FILE...] [--sample NAME]\n\n"
    "Opens projects, maps and pictures in a window. `plonk` does the same jobs without one.\n";

int run_editor(std::span<char*> arguments) {
    std::vector<Action> openings;
    for (std::size_t at = 0; at < arguments.size(); ++at) {
        const std::string argument = arguments[at];
        if (argument == "--sample" && at + 1 < arguments.size()) {
            openings.emplace_back([name = std::string(arguments[++at])](Editor& editor) { open_sample(editor, name); });
        } else if (argument == "--help" || argument == "-h" || argument == "--version") {
            std::fputs(argument == "--version" ? text("plonk-editor {}\n", version()).c_str() : usage, stdout);
            return 0;
        } else if (argument.starts_with("-")) {
            std::fputs(usage, stderr);
            return 2;
        } else {
            openings.emplace_back([argument](Editor& editor) { open_file(editor, to_path(argument)); });
        }
    }
    Application application(settings_folder());
    for (Action& opening : openings) {
        application.editor().later(std::move(opening));
    }
    application.run();
    return 0;
}

} // namespace
} // namespace plonk::editor

int main(int argc, char** argv) {
    try {
        return plonk::editor::run_editor({argv + 1, argv + argc});
    } catch (const std::exception& error) {
        std::fprintf(stderr, "plonk-editor: %s\n", error.what());
        return 1;
    }
}
