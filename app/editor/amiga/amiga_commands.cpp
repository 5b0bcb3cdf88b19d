// F5, the disk and the starter project, and the switch for a dual playfield.
#include "base/system.hpp"
#include "base/text.hpp"
#include "edit/playfields.hpp"
#include "editor/dialogs/file_browser.hpp"
#include "editor/dialogs/prompts.hpp"
#include "editor/dialogs/task.hpp"
#include "editor/editor.hpp"
#include "export/amiga/emulator.hpp"
#include "export/amiga/hardware.hpp"
#include "export/amiga/starter.hpp"
#include "export/source/symbols.hpp"

namespace plonk::editor {
namespace {

/// The one that F5 started last, and those that it has asked to end.
struct Emulators {
    std::optional<Program> current;
    std::vector<Program> ending;
};

/// With the current map first, which is the one that the options choose by default.
Project project_for_disk(const Document& document) {
    Project project = document.project();
    project.maps.move(index_of_id(project.maps, document.map().id), 0);
    return project;
}

Record preferred_memory(const Editor& editor) {
    const Value& other_ram = editor.preferences["other-ram"];
    return other_ram.is_null() ? Record() : Record{{"other-ram", other_ram}};
}

/// `work` runs on another thread; `then` follows on this one.
void run_amiga_task(Editor& editor, std::function<void(const Project&, Warnings&)> work, Action then) {
    run_task(
        editor, "Making the Amiga level",
        [project = project_for_disk(editor.document()), work = std::move(work), then = std::move(then)]() -> Action {
            Warnings warnings;
            work(project, warnings);
            return [warnings, then](Editor& owner) {
                owner.warn(warnings);
                then(owner);
            };
        });
}

void write_disk(Editor& editor, const Path& path, const Options& options, Action then) {
    run_amiga_task(
        editor,
        [=](const Project& project, Warnings& warnings) {
            write_file(path, disk_file(project, path, options, warnings));
        },
        std::move(then));
}

void start_emulator(Editor& editor, const Path& disk, const AmigaMachine& machine) {
    auto& emulators = editor.state<Emulators>();
    if (emulators.current) {
        emulators.current->ask_to_end();
        emulators.ending.push_back(*std::exchange(emulators.current, std::nullopt));
    }
    const std::string program = editor.preferences["emulator"].display();
    emulators.current =
        Program::start(emulator_command(program, editor.preferences["emulator-arguments"].display(), disk, machine));
    if (!emulators.current) {
        fail("The emulator \"{}\" could not be started. Install FS-UAE, or name another in Preferences. The disk is {}",
             program, to_text(disk));
    }
    editor.notify(text("Starting an {}. The cursor keys scroll, and Space shows the masks.", machine.model));
}

void watch_emulators(Editor& editor) {
    auto& emulators = editor.state<Emulators>();
    std::erase_if(emulators.ending, [](const Program& program) { return program.take_status().has_value(); });
    if (const std::optional<int> status = emulators.current ? emulators.current->take_status() : std::nullopt) {
        emulators.current.reset();
        if (*status != 0) {
            editor.notify(text("The emulator failed with status {}. See its arguments in Preferences.", *status),
                          Notice::Kind::failure);
        }
    }
}

void show_on_amiga(Editor& editor) {
    Document& document = editor.document();
    const Place centre = document.camera().centre;
    Record values = preferred_memory(editor);
    values.set("at", to_text(Point{std::max(static_cast<int>(centre.x) - amiga_screen.width / 2, 0),
                                   std::max(static_cast<int>(centre.y) - amiga_screen.height / 2, 0)}));
    const Options options(disk_options(), values);
    const Path disk = editor.settings / "preview.adf";
    write_disk(editor, disk, options, [disk, machine = amiga_machine(document.project(), options)](Editor& owner) {
        start_emulator(owner, disk, machine);
    });
}

/// The editor has its own ways to choose the map and hide layers.
OptionList disk_form() {
    OptionList options = disk_options();
    std::erase_if(options, [](const Option& option) { return option.name == "map" || option.name == "layer"; });
    return options;
}

void ask_for_disk(Editor& editor) {
    const auto choose_name = [](Editor& owner, const Options& options) {
        choose_file(owner, {"Write the disk, or with another extension an executable",
                            true,
                            {".adf", ".exe"},
                            to_path(label_symbol(owner.document().map().name) + ".adf"),
                            [options](Editor& writer, const Path& path) {
                                write_disk(writer, path, options,
                                           [path](Editor& done) { done.notify("Wrote " + to_text(path)); });
                            }});
    };
    ask_options(editor, {"Amiga disk", "Choose a name...", disk_form(), preferred_memory(editor), choose_name,
                         "A bootable disk that shows and scrolls this map."});
}

void ask_for_starter_project(Editor& editor) {
    const Document& document = editor.document();
    const Path beside =
        std::filesystem::absolute(document.file.path.empty() ? "untitled" : document.file.path).parent_path();
    Record values = preferred_memory(editor);
    values.set("folder", to_text(beside / "engine"));
    const auto write = [beside](Editor& owner, const Options& options) {
        if (trim(options.text("folder")).empty()) {
            fail("Name a folder for the project.");
        }
        const Path folder = beside / to_path(trim(options.text("folder")));
        run_amiga_task(
            owner,
            [=](const Project& project, Warnings& warnings) {
                write_starter_project(project, folder, options, warnings);
            },
            [folder](Editor& done) { done.notify(text("Wrote {}. Run make there.", to_text(folder))); });
    };
    ask_options(editor,
                {"Amiga starter project", "Write",
                 OptionList{text_option("folder", "It is made if need be. Source files in it are kept")} + disk_form(),
                 values, write,
                 "The viewer's 68000 source, this map's data and a Makefile, to begin your own engine from."});
}

void toggle_dual_playfield(Editor& editor) {
    Document& document = editor.document();
    const bool on = !document.map().dual_playfield;
    document.edit("Change dual playfield",
                  [&](Project& project) { set_dual_playfield(project, document.where().map, on); });
    if (on) {
        editor.preferences.set("view.parallax", true);
    }
}

Option text_setting(std::string name, std::string_view fallback, std::string help) {
    Option option = text_option(std::move(name), std::move(help));
    option.fallback = fallback;
    return option;
}

} // namespace

void add_amiga_commands(Editor& editor) {
    editor.commands.add({"amiga.show", "Show on an Amiga", "Export", 500, {"F5"}, show_on_amiga});
    editor.commands.add({"amiga.disk", "Amiga disk...", "Export", 510, {}, ask_for_disk});
    editor.commands.add({"amiga.starter", "Amiga starter project...", "Export", 520, {}, ask_for_starter_project});
    editor.commands.add({.id = "map.dual-playfield",
                         .label = "Dual playfield",
                         .menu = "Map",
                         .order = 500,
                         .run = toggle_dual_playfield,
                         .checked = [](const Editor& owner) { return owner.document().map().dual_playfield; }});
    editor.preferences.add(
        text_setting("emulator", "fs-uae", "The program that F5 starts: a path, or a name on the PATH"));
    editor.preferences.add(text_setting("emulator-arguments", fs_uae_arguments,
                                        "{disk}, {model}, {chip}, {slow} and {fast} are filled in"));
    editor.preferences.add(other_ram_option());
    editor.timers.push_back({1, watch_emulators});
}

} // namespace plonk::editor
