#include "editor/dialogs/file_browser.hpp"

#include "base/text.hpp"
#include "editor/dialogs/prompts.hpp"
#include "editor/editor.hpp"
#include "editor/ui/widgets.hpp"

#include <algorithm>
#include <cstdlib>

namespace plonk::editor {
namespace {

namespace fs = std::filesystem;

struct FolderEntry {
    bool is_file = false;
    std::string sort_key;
    std::string name;
    std::int64_t size = 0;

    auto operator<=>(const FolderEntry&) const = default;
};

bool is_folder(const Path& path) {
    std::error_code ignored;
    return fs::is_directory(path, ignored);
}

Path home_folder() {
    const char* home = std::getenv("HOME");
    return home ? to_path(home) : fs::current_path();
}

class FileBrowser : public Dialog {
public:
    FileBrowser(FileQuestion question, const Path& last_folder)
        : Dialog({question.title, {680, 500}}), question_(std::move(question)),
          name_(to_text(question_.suggestion.filename())) {
        const Path suggested = question_.suggestion.parent_path();
        go_to(is_folder(suggested) ? suggested : is_folder(last_folder) ? last_folder : fs::current_path());
    }

    void draw(Editor& editor) override {
        draw_location();
        const bool picked = draw_entries();
        if (std::exchange(wants_keyboard_, false)) {
            ImGui::SetKeyboardFocusHere();
        }
        ImGui::SetNextItemWidth(question_.extensions.empty() ? -FLT_MIN : -100);
        ui::text_field("##File name", name_, "File name, or a path");
        if (!question_.extensions.empty()) {
            ImGui::SameLine();
            if (ui::checkbox("All files", all_files_)) {
                go_to(folder_);
            }
        }
        if (confirmed(editor, question_.saving ? "Save" : "Open") || picked) {
            wants_keyboard_ = true;
            accept(editor);
        }
    }

private:
    void go_to(const Path& folder) {
        folder_ = fs::absolute(folder / "").lexically_normal().parent_path();
        entries_.clear();
        std::error_code code;
        for (fs::directory_iterator item(folder_, code); !code && item != fs::directory_iterator();
             item.increment(code)) {
            const std::string name = to_text(item->path().filename());
            const bool is_file = !is_folder(item->path());
            const bool wanted = all_files_ || question_.extensions.empty() ||
                                std::ranges::contains(question_.extensions, extension_of(item->path()));
            std::error_code unknown;
            if (!name.starts_with('.') && (!is_file || wanted)) {
                entries_.push_back(
                    {is_file, lower_case(name), name, static_cast<std::int64_t>(item->file_size(unknown))});
            }
        }
        std::sort(entries_.begin(), entries_.end());
        set_failure(code ? text("Cannot list this folder: {}", lower_case(code.message())) : "");
    }

    void draw_location() {
        if (ui::icon_button(icon::level_up, "Parent folder")) {
            go_to(folder_.parent_path());
        }
        ImGui::SameLine();
        if (ui::icon_button(icon::home, "Home folder")) {
            go_to(home_folder());
        }
        ImGui::SameLine();
        ImGui::SetNextItemWidth(-FLT_MIN);
        if (std::string typed = to_text(folder_); ui::text_field("##Folder", typed) && is_folder(to_path(typed))) {
            go_to(to_path(typed));
        }
    }

    /// True on a double click.
    bool draw_entries() {
        bool picked = false;
        ui::begin_well("entries", {0, -footer_height() - ImGui::GetFrameHeightWithSpacing()});
        ImGuiListClipper clipper;
        clipper.Begin(static_cast<int>(entries_.size()));
        while (clipper.Step()) {
            for (int index = clipper.DisplayStart; index < clipper.DisplayEnd; ++index) {
                const FolderEntry& entry = entries_[index];
                ui::label(entry.is_file ? icon::file_o : icon::folder,
                          entry.is_file ? theme::faint_ink : theme::accent);
                ImGui::SameLine();
                if (ui::list_item(entry.name, entry.name == name_, ImGui::GetContentRegionAvail().x - 90)) {
                    name_ = entry.name;
                }
                picked = picked || (ImGui::IsItemHovered() && ImGui::IsMouseDoubleClicked(0) && entry.name == name_);
                if (entry.is_file && entry.size >= 0) {
                    ImGui::SameLine();
                    ui::align_right(ImGui::CalcTextSize(byte_size_text(entry.size).c_str()).x);
                    ui::label(byte_size_text(entry.size), theme::faint_ink);
                }
            }
        }
        if (entries_.empty()) {
            ui::hint("There is nothing suitable in this folder.");
        }
        ImGui::EndChild();
        return picked;
    }

    void accept(Editor& editor) {
        if (trim(name_).empty()) {
            fail("Choose a file, or type its name.");
        }
        Path path = (name_.starts_with("~/") ? home_folder() / to_path(name_.substr(2)) : folder_ / to_path(name_))
                        .lexically_normal();
        if (is_folder(path)) {
            name_ = to_text(question_.suggestion.filename());
            return go_to(path);
        }
        if (question_.saving && !path.has_extension() && !question_.extensions.empty()) {
            path += question_.extensions[0];
        }
        std::error_code ignored;
        const bool exists = fs::exists(path, ignored);
        if (!exists && (!question_.saving || !is_folder(path.parent_path()))) {
            fail("{} does not exist.", to_text(question_.saving ? path.parent_path() : path));
        }
        const Action finish = [this, path](Editor& owner) {
            close();
            owner.preferences.set("folder", to_text(path.parent_path()));
            owner.later([chosen = question_.on_chosen, path](Editor& same) { chosen(same, path); });
        };
        if (exists && question_.saving) {
            return ask(editor, {"Replace the file?", text("{} already exists.", to_text(path)), "Replace", finish});
        }
        finish(editor);
    }

    FileQuestion question_;
    Path folder_;
    std::string name_;
    std::vector<FolderEntry> entries_;
    bool all_files_ = false;
    bool wants_keyboard_ = true;
};

} // namespace

void choose_file(Editor& editor, FileQuestion question) {
    editor.open<FileBrowser>(std::move(question), to_path(editor.preferences["folder"].display()));
}

} // namespace plonk::editor
