#include "editor/probe.hpp"

#include "base/json.hpp"
#include "editor/ui/marks.hpp"
#include "formats/project/project_file.hpp"

#include <cstdlib>

namespace plonk::editor {

Probe::Probe() {
    if (const char* folder = std::getenv("PLONK_PROBE")) {
        folder_ = to_path(folder);
        ui::collect_marks(&marks_);
    }
}

void Probe::listen(Input& input) {
    const std::string name = input.key && !folder_.empty() ? shortcut_name({input.key->key}) : "";
    if (name == "Pause" || name == "ScrollLock") {
        input.key.reset();
        wants_project_ = name == "ScrollLock";
        ++asked_;
    }
}

void Probe::begin_frame() {
    marks_ = {};
    ++frames_;
}

void Probe::answer(const Editor& editor) {
    if (folder_.empty() || answered_ == asked_) {
        return;
    }
    answered_ = asked_;
    if (wants_project_ && editor.has_document()) {
        write_file(folder_ / "project.plonk", write_project(editor.document().project(), folder_ / "project.plonk"));
    }
    Record menus;
    for (const Command& command : editor.commands.listed(editor)) {
        menus.set(command.id, Array{command.menu, command.label, is_enabled(command, editor)});
    }
    marks_.set("frames", frames_);
    marks_.set("tool", editor.tool() ? editor.tool()->id : "");
    marks_.set("document", editor.has_document() ? editor.document().name() : "");
    write_file(folder_ / "window.json",
               json_document(Record{{"answer", answered_}, {"marks", marks_}, {"commands", menus}}));
}

} // namespace plonk::editor
