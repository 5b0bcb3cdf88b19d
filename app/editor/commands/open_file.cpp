#include "base/assets.hpp"
#include "base/text.hpp"
#include "editor/commands/files.hpp"
#include "editor/dialogs/prompts.hpp"
#include "editor/dialogs/task.hpp"
#include "editor/ui/option_form.hpp"
#include "editor/ui/widgets.hpp"
#include "editor/workshop/choice.hpp"
#include "formats/formats.hpp"
#include "formats/project/project_file.hpp"

#include <algorithm>

namespace plonk::editor {
namespace {

constexpr std::string_view sample_folder = "samples/";
constexpr std::string_view sample_extension = ".plonk";

struct OpenedFile {
    Path path;
    std::filesystem::file_time_type written_at;
};

void add_opened(Editor& editor, const OpenedFile& file, const plonk::Input& input, const Record& options) {
    Document& document = editor.add_document(input.project, to_text(file.path.stem()));
    if (input.format->write) {
        document.file = {file.path, input.format->name, options, file.written_at};
    }
    remember_recent(editor, file.path);
}

/// For a file whose content does not settle its format, or whose format needs to be told something.
class OpenAsDialog : public Dialog {
public:
    OpenAsDialog(OpenedFile file, const Format* format, std::string failure)
        : Dialog({"Open " + to_text(file.path.filename()), {480, 0}}), file_(std::move(file)), format_(format) {
        set_failure(std::move(failure));
    }

    void draw(Editor& editor) override {
        std::vector<std::string> descriptions;
        std::ranges::transform(all_formats(), std::back_inserter(descriptions), &Format::description);
        int index = format_ ? static_cast<int>(format_ - all_formats().data()) : -1;
        if (!format_) {
            ui::hint("This is not a picture, project or map that Plonk knows by its content. If it is a raw file, say "
                     "which kind.");
        }
        if (ui::combo("Format", index, descriptions)) {
            format_ = &all_formats()[index];
            values_ = {};
            set_failure({});
        }
        const OptionList options = format_ ? format_->read_options : OptionList();
        ui::option_form(editor, options, values_);
        if (confirmed(editor, format_ ? "Open" : "", ui::form_problem(options, values_))) {
            Record chosen = values_;
            chosen.set("from", format_->name);
            Warnings warnings;
            add_opened(editor, file_, open_input(file_.path, Options(input_options(), chosen), warnings), values_);
            editor.warn(warnings);
            close();
        }
    }

private:
    OpenedFile file_;
    const Format* format_;
    Record values_;
};

Action read_opened(const OpenedFile& file, Bytes bytes) {
    const Options defaults(input_options(), {});
    const Format* format = input_format(bytes, file.path, defaults);
    const bool is_empty = bytes.empty();
    try {
        Warnings warnings;
        plonk::Input input = read_input(bytes, file.path, defaults, warnings, [&] { bytes = Bytes(); });
        return [=](Editor& editor) {
            add_opened(editor, file, input, {});
            editor.warn(warnings);
        };
    } catch (const Error& error) {
        if (is_empty || (format && format->read_options.empty())) {
            throw;
        }
        return [file, format, failure = std::string(format ? error.what() : "")](Editor& editor) {
            editor.open<OpenAsDialog>(file, format, failure);
        };
    }
}

} // namespace

void open_file(Editor& editor, const Path& path) {
    std::error_code ignored;
    for (const auto& document : editor.documents()) {
        if (std::filesystem::equivalent(document->file.path, path, ignored)) {
            return editor.select_document(*document);
        }
    }
    const Path whole = std::filesystem::absolute(path).lexically_normal();
    const OpenedFile file{whole, std::filesystem::last_write_time(whole, ignored)};
    Bytes bytes = read_file(path);
    for (const auto& opener : editor.openers) {
        if (in_file(to_text(path), [&] { return opener(editor, whole, bytes); })) {
            return;
        }
    }
    run_task(editor, "Opening " + to_text(path.filename()),
             [file, bytes = std::move(bytes)]() mutable { return read_opened(file, std::move(bytes)); });
}

std::vector<std::string> sample_names() {
    std::vector<std::string> names;
    for (const Asset& asset : editor_assets()) {
        if (asset.name.starts_with(sample_folder) && asset.name.ends_with(sample_extension)) {
            names.push_back(to_text(to_path(asset.name).stem()));
        }
    }
    std::ranges::stable_partition(names, [](const std::string& name) { return name == "meadow"; });
    return names;
}

Project read_sample(const std::string& name) {
    const Asset* asset = find_asset(editor_assets(), text("{}{}{}", sample_folder, name, sample_extension));
    if (!asset) {
        fail("there is no sample named \"{}\"; choose {}", name, list_alternatives(sample_names()));
    }
    Warnings warnings;
    Project project = read_project(asset->bytes, {}, warnings);
    // The pictures that it came from are not on the user's disk.
    for (int index = 0; index < project.tilesets.size(); ++index) {
        project.tilesets.edit(index).source = {};
    }
    return project;
}

void open_sample(Editor& editor, const std::string& name) {
    Document& document = editor.add_document(read_sample(name), name);
    // What is drawn on a lower layer could be hidden, which is no way to start.
    document.select_layer(document.map().layers.back().id);
    step_off_blank_tile(document);
}

std::vector<Path> recent_files(const Editor& editor) {
    std::vector<Path> paths;
    std::ranges::transform(editor.preferences.texts("recent"), std::back_inserter(paths), to_path);
    return paths;
}

void remember_recent(Editor& editor, const Path& path) {
    constexpr std::size_t most_recent = 10;
    Array names{to_text(path)};
    for (const Path& other : recent_files(editor)) {
        if (other != path && names.size() < most_recent) {
            names.emplace_back(to_text(other));
        }
    }
    editor.preferences.set("recent", names);
}

} // namespace plonk::editor
