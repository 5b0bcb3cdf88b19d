#include "base/text.hpp"
#include "editor/commands/files.hpp"
#include "editor/dialogs/file_browser.hpp"
#include "editor/dialogs/prompts.hpp"
#include "editor/dialogs/task.hpp"
#include "formats/formats.hpp"

#include <algorithm>

namespace plonk::editor {
namespace {

/// A dialog holds the window from the start of a save to its end, so the document cannot go meanwhile.
struct Saving {
    Document* document = nullptr;
    DocumentFile file;
    Action then;
    int revision = 0;
    std::vector<OutputFile> output;
    Warnings losses;
};

using SharedSaving = std::shared_ptr<Saving>;

void finish_saving(Editor& editor, Saving& saving) {
    std::error_code ignored;
    saving.file.written_at = std::filesystem::last_write_time(saving.file.path, ignored);
    if (!saving.losses.empty()) {
        if (saving.file.path == saving.document->file.path) {
            saving.document->file = saving.file;
            saving.document->mark_unsaved();
        }
        return editor.notify(text("Wrote {}. The rest of the work is still unsaved; a .plonk project holds it all.",
                                  to_text(saving.file.path.filename())),
                             Notice::Kind::warning);
    }
    saving.document->file = saving.file;
    saving.document->mark_saved(saving.revision);
    remember_recent(editor, saving.file.path);
    for (const DocumentView& follower : editor.after_save) {
        follower(editor, *saving.document);
    }
    editor.later(saving.then);
}

void write_saving(Editor& editor, const SharedSaving& saving) {
    run_task(editor, "Saving " + to_text(saving->file.path.filename()), [saving]() -> Action {
        write_files(saving->output, Durability::precious);
        return [saving](Editor& owner) { finish_saving(owner, *saving); };
    });
}

void confirm_losses(Editor& editor, const SharedSaving& saving) {
    if (saving->losses.empty()) {
        return write_saving(editor, saving);
    }
    ask(editor, {.title = "This format cannot hold everything",
                 .message = text("{} would lack some of the work:\n\n\u2022 {}", to_text(saving->file.path.filename()),
                                 join(saving->losses, "\n\u2022 ")),
                 .action = "Save as a project...",
                 .on_action = [saving](Editor& owner) { save_document_as(owner, *saving->document, saving->then); },
                 .other = "Write it anyway",
                 .on_other = [saving](Editor& owner) { write_saving(owner, saving); }});
}

void start_saving(Editor& editor, Document& document, DocumentFile file, Action then) {
    document.commit();
    Record values = Options(input_options(), file.options).restricted_to(output_options()).values();
    values.set("map", document.map().name);
    values.set("layer", document.layer().name);
    const auto saving =
        std::make_shared<Saving>(Saving{&document, std::move(file), std::move(then), document.history().revision()});
    run_task(editor, "Saving " + to_text(saving->file.path.filename()),
             [saving, values, project = document.project()]() -> Action {
                 saving->output = encode_project(project, format_named(saving->file.format), saving->file.path,
                                                 Options(output_options(), values), saving->losses);
                 return [saving](Editor& owner) { confirm_losses(owner, saving); };
             });
}

void choose_destination(Editor& editor, Document& document, const Format& format, const Action& then) {
    Path suggestion = document.file.path.empty() ? to_path(document.name()) : document.file.path;
    const bool is_project = format.name == DocumentFile().format;
    choose_file(editor, {.title = is_project ? "Save project" : "Save as " + format.description,
                         .saving = true,
                         .extensions = format.extensions,
                         .suggestion = format.extensions.empty() ? suggestion
                                                                 : suggestion.replace_extension(format.extensions[0]),
                         .on_chosen = [&document, &format, is_project, then](Editor& owner, const Path& path) {
                             // A name that is typed with another format's extension asks for that format.
                             const std::string chosen =
                                 is_project ? output_format(document.project(), path, {}).name : format.name;
                             start_saving(owner, document, {path, chosen}, then);
                         }});
}

} // namespace

void save_document(Editor& editor, Document& document, Action then) {
    if (document.file.path.empty()) {
        return save_document_as(editor, document, std::move(then));
    }
    const Action save = [&document, then](Editor& owner) { start_saving(owner, document, document.file, then); };
    std::error_code missing;
    if (std::filesystem::last_write_time(document.file.path, missing) == document.file.written_at || missing) {
        return save(editor);
    }
    ask(editor, {.title = "The file has changed on disk",
                 .message = text("Another program has written {} since it was opened here. Overwriting it loses that "
                                 "program's changes.",
                                 document.name()),
                 .action = "Save as...",
                 .on_action = [&document, then](Editor& owner) { save_document_as(owner, document, then); },
                 .other = "Overwrite",
                 .on_other = save});
}

void save_document_as(Editor& editor, Document& document, Action then) {
    choose_destination(editor, document, format_named(DocumentFile().format), then);
}

void save_document_in(Editor& editor, Document& document, const Format& format) {
    choose_destination(editor, document, format, {});
}

void close_document(Editor& editor, Document& document, Action then) {
    const Action close = [&document, then](Editor& owner) {
        owner.remove_document(document);
        owner.later(then);
    };
    if (!document.modified()) {
        return close(editor);
    }
    editor.select_document(document);
    ask(editor, {.title = "Save the changes?",
                 .message = text("{} has changes that are not saved.", document.name()),
                 .action = "Save",
                 .on_action = [&document, close](Editor& owner) { save_document(owner, document, close); },
                 .other = "Discard",
                 .on_other = close});
}

void quit(Editor& editor) {
    const auto unsaved = std::ranges::find_if(editor.documents(), &Document::modified);
    if (unsaved == editor.documents().end()) {
        editor.quitting = true;
    } else {
        close_document(editor, **unsaved, quit);
    }
}

} // namespace plonk::editor
