// The File menu.
#include "base/limits.hpp"
#include "editor/commands/files.hpp"
#include "editor/dialogs/file_browser.hpp"
#include "editor/dialogs/new_project.hpp"
#include "editor/editor.hpp"
#include "formats/formats.hpp"

namespace plonk::editor {
namespace {

std::vector<Command> recent_commands(const Editor& editor) {
    std::vector<Command> commands;
    for (const Path& path : recent_files(editor)) {
        commands.push_back({.id = "file.recent." + to_text(path), .label = to_text(path), .run = [path](Editor& owner) {
                                open_file(owner, path);
                            }});
    }
    return commands;
}

std::vector<Command> sample_commands(const Editor&) {
    std::vector<Command> commands;
    for (const std::string& name : sample_names()) {
        commands.push_back(
            {.id = "file.sample." + name, .label = name, .run = [name](Editor& editor) { open_sample(editor, name); }});
    }
    return commands;
}

std::vector<Command> format_commands(const Editor&) {
    std::vector<Command> commands;
    for (const Format& format : all_formats()) {
        if (format.write && format.name != DocumentFile().format) {
            commands.push_back(
                {.id = "file.save-as." + format.name,
                 .label = format.description + "...",
                 .run = [&format](Editor& editor) { save_document_in(editor, editor.document(), format); }});
        }
    }
    return commands;
}

void cycle_documents(Editor& editor) {
    const auto& all = editor.documents();
    const auto current = std::ranges::find(all, &editor.document(), &std::unique_ptr<Document>::get);
    editor.select_document(**(current + 1 == all.end() ? all.begin() : current + 1));
}

} // namespace

void add_file_commands(Editor& editor) {
    CommandTable& table = editor.commands;
    table.add({"file.new", "New project...", "File", 10, {"Ctrl+N"}, ask_for_new_project, false});
    table.add({"file.open",
               "Open...",
               "File",
               30,
               {"Ctrl+O"},
               [](Editor& owner) { choose_file(owner, {.title = "Open", .on_chosen = open_file}); },
               false});
    table.add({.id = "file.recent",
               .label = "Open recent",
               .menu = "File",
               .order = 40,
               .needs_document = false,
               .children = recent_commands});
    table.add({.id = "file.sample",
               .label = "Open sample",
               .menu = "File",
               .order = 50,
               .needs_document = false,
               .children = sample_commands});
    table.add(
        {"file.save", "Save", "File", 110, {"Ctrl+S"}, [](Editor& owner) { save_document(owner, owner.document()); }});
    table.add({"file.save-as", "Save as...", "File", 120, {"Ctrl+Shift+S"}, [](Editor& owner) {
                   save_document_as(owner, owner.document());
               }});
    table.add({.id = "file.save-in",
               .label = "Save in another format",
               .menu = "File",
               .order = 130,
               .children = format_commands});
    table.add({"file.next", "Next project", "", 900, {"Ctrl+Tab"}, cycle_documents});
    table.add({"file.close", "Close", "File", 910, {"Ctrl+W"}, [](Editor& owner) {
                   close_document(owner, owner.document());
               }});
    table.add({"file.quit", "Quit", "File", 920, {"Ctrl+Q"}, quit, false});
}

} // namespace plonk::editor
