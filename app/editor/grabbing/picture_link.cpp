// Watches the pictures that tilesets came from, and takes in what the artist saves.
#include "base/text.hpp"
#include "edit/pictures/grab_into.hpp"
#include "edit/pictures/live_link.hpp"
#include "editor/dialogs/file_browser.hpp"
#include "editor/dialogs/prompts.hpp"
#include "editor/dialogs/task.hpp"
#include "editor/editor.hpp"
#include "editor/grabbing/grab_dialog.hpp"
#include "editor/ui/widgets.hpp"
#include "editor/workshop/choice.hpp"
#include "picture/picture_file.hpp"

namespace plonk::editor {
namespace {

constexpr const char* follows_pictures = "tiles.follow-pictures";

struct FileStamp {
    Path path;
    std::filesystem::file_time_type written_at;
    std::uintmax_t size = 0;

    bool operator==(const FileStamp&) const = default;
};

FileStamp stamp_of(const Path& path) {
    std::error_code missing;
    return {path, std::filesystem::last_write_time(path, missing), std::filesystem::file_size(path, missing)};
}

struct PictureWatch {
    FileStamp seen;
    FileStamp handled;
    std::string trouble; ///< Why the tileset is behind its picture.
};

/// By tileset.
struct PictureWatches : std::map<Id, PictureWatch> {};

struct PictureChange {
    Id tileset = 0;
    SourceChanges changes;
    Warnings warnings;

    std::string name() const { return to_text(changes.after.picture.filename()); }
};

using SharedChange = std::shared_ptr<const PictureChange>;

void take_change(Editor& editor, const PictureChange& change, const Options& answers) {
    Warnings warnings = change.warnings;
    std::string done;
    keeping_brush(editor.document(), [&] {
        editor.document().edit("Update from " + change.name(), [&](Project& project) {
            done = follow_source(project, change.tileset, change.changes, answers, warnings);
        });
    });
    editor.document().state<PictureWatches>()[change.tileset].trouble.clear();
    editor.notify(text("{}: {}.", change.name(), done));
    editor.warn(warnings);
}

class PictureChangeDialog : public Dialog {
public:
    explicit PictureChangeDialog(SharedChange change)
        : Dialog({change->name() + " has changed", {560, 0}}), change_(std::move(change)) {}

    void draw(Editor& editor) override {
        if (std::exchange(is_stale_, false)) {
            questions_ = update_questions(editor.document().project(), change_->tileset, change_->changes,
                                          {update_options(), answers_});
        }
        for (const LinkQuestion& question : questions_) {
            ImGui::Dummy({0, 2});
            ui::paragraph(as_sentence(question.situation));
            ui::note(question.option, question.situation);
            if (!answers_.contains(question.option)) {
                answers_.set(question.option, question.answers[0].value);
            }
            for (const LinkAnswer& answer : question.answers) {
                if (ImGui::RadioButton(answer.label.c_str(), answers_[question.option] == Value(answer.value))) {
                    answers_.set(question.option, answer.value);
                    is_stale_ = true;
                }
                ui::mark(question.option + ":" + answer.value);
            }
        }
        if (footer(editor, {.action = "Update", .dismiss = "Not now"}) == Answer::action) {
            take_change(editor, *change_, {update_options(), answers_});
            close();
        }
    }

    void cancelled(Editor& editor) override {
        editor.document().state<PictureWatches>()[change_->tileset].trouble = "It has changes that were not taken in.";
    }

private:
    SharedChange change_;
    Record answers_;
    std::vector<LinkQuestion> questions_;
    bool is_stale_ = true;
};

void offer_change(Editor& editor, const SharedChange& change, bool was_asked_for) {
    const Options no_answers(update_options(), {});
    if (change->changes.is_unchanged()) {
        editor.document().state<PictureWatches>()[change->tileset].trouble.clear();
        if (was_asked_for) {
            editor.notify(text("{} has not changed.", change->name()));
        }
    } else if (open_questions(editor.document().project(), change->tileset, change->changes, no_answers).empty()) {
        take_change(editor, *change, no_answers);
    } else {
        editor.open<PictureChangeDialog>(change);
    }
}

void look_at_picture(Editor& editor, Id tileset, bool was_asked_for) {
    const Project project = editor.document().project();
    const TileSource source = **project.tileset(tileset).source;
    editor.document().state<PictureWatches>()[tileset].handled = stamp_of(source.picture);
    run_task(editor, "Reading " + to_text(source.picture.filename()), [=]() -> Action {
        const auto change = std::make_shared<PictureChange>(PictureChange{tileset});
        bool was_read = false;
        try {
            // A project from elsewhere may name a pipe or a device, which would never end.
            for (const Path& path : {source.picture, source.palette_file}) {
                if (std::error_code missing; std::filesystem::is_other(path, missing)) {
                    fail("{} is not an ordinary file", to_text(path));
                }
            }
            const Options options = options_of(source);
            std::vector<Picture> frames = read_for_grab(read_file(source.picture), options, change->warnings);
            was_read = true;
            change->changes = compare_source(project, tileset, std::move(frames), options, change->warnings);
            return [=](Editor& owner) { offer_change(owner, change, was_asked_for); };
        } catch (Error& error) {
            error.set_file(to_text(source.picture.filename()));
            return [=, message = std::string(error.what())](Editor& owner) {
                owner.document().state<PictureWatches>()[tileset].trouble = message;
                // A file that cannot be read is most likely still being written.
                if (was_read || was_asked_for) {
                    owner.notify(message, Notice::Kind::failure);
                }
            };
        }
    });
}

void watch_pictures(Editor& editor) {
    if (!editor.has_document() || !editor.preferences[follows_pictures].flag()) {
        return;
    }
    const Document& document = editor.document();
    const bool is_busy = !editor.dialogs.empty() || document.has_gesture() || is_widget_active();
    for (const Tileset& tileset : document.project().tilesets) {
        if (!*tileset.source) {
            continue;
        }
        // A file is read only once it has stood still between two looks.
        PictureWatch& watch = document.state<PictureWatches>()[tileset.id];
        const FileStamp stamp = stamp_of((*tileset.source)->picture);
        if (std::exchange(watch.seen, stamp) == stamp && stamp != watch.handled && !is_busy) {
            look_at_picture(editor, tileset.id, false);
            return;
        }
    }
}

bool is_linked(const Editor& editor) {
    return editor.document().tileset().source->has_value();
}

void draw_link_status(Editor& editor, Document& document) {
    if (!is_linked(editor)) {
        return;
    }
    const Path& path = (*document.tileset().source)->picture;
    const std::string& trouble = document.state<PictureWatches>()[document.tileset().id].trouble;
    ui::label(text("{} {}", icon::link, ui::elided(to_text(path.filename()), 140)),
              trouble.empty() ? theme::faint_ink : theme::warning);
    ui::note("link trouble", trouble);
    ui::tooltip(
        text("The tileset follows {}\n{}{}Click to update now.", to_text(path), trouble, trouble.empty() ? "" : "\n"));
    if (ImGui::IsItemClicked()) {
        editor.run("tiles.update");
    }
}

void link_to_picture(Editor& editor, const Path& path) {
    const Tileset& tileset = editor.document().tileset();
    TileSource source = tileset.source->value_or(TileSource{.options = {{"tile", to_text(tileset.tile_size)}}});
    source.picture = std::filesystem::absolute(path).lexically_normal();
    editor.document().edit("Link to picture",
                           [&](Project& project) { project.edit_tileset(tileset.id).source = std::optional(source); });
    look_at_picture(editor, tileset.id, true);
}

void save_sheet(Editor& editor, const Path& path) {
    run_task(editor, "Saving " + to_text(path.filename()),
             [path, project = editor.document().project(), id = editor.document().tileset().id]() -> Action {
                 Warnings losses;
                 const Bytes file = encode_artwork(tileset_sheet(project, id), path, losses);
                 Project linked = project;
                 link_to_sheet(linked, id, path, file);
                 write_file(path, file, Durability::precious);
                 const Action link = [=](Editor& owner) {
                     owner.document().edit("Link to picture", [&](Project& own) { own = linked; });
                 };
                 const std::optional<TileSource> source = *project.tileset(id).source;
                 std::error_code missing;
                 const bool was_linked = source && std::filesystem::equivalent(source->picture, path, missing);
                 return [=](Editor& owner) {
                     owner.warn(losses);
                     if (was_linked) {
                         return link(owner);
                     }
                     ask(owner, {.title = "Follow this sheet?",
                                 .message = text("{} is saved. If the tileset follows it{}, what you paint there comes "
                                                 "back here each time you save.",
                                                 to_text(path.filename()),
                                                 source ? " instead of " + to_text(source->picture.filename()) : ""),
                                 .action = "Follow it",
                                 .on_action = link});
                 };
             });
}

} // namespace

void add_picture_link(Editor& editor) {
    editor.preferences.add(labelled("Follow pictures", Option{follows_pictures, OptionType::flag, true,
                                                              "Take in a tileset's picture whenever it is saved"}));
    editor.timers.push_back({0.25, watch_pictures});
    editor.add_status_item({120, draw_link_status});
    const std::string menu = "Tiles/Source picture";
    editor.commands.add({.id = "tiles.update",
                         .label = "Update from picture",
                         .menu = menu,
                         .order = 810,
                         .shortcuts = {"Ctrl+U"},
                         .run = [](Editor& owner) { look_at_picture(owner, owner.document().tileset().id, true); },
                         .enabled = is_linked});
    editor.commands.add(toggle_command(follows_pictures, "Update whenever it is saved", menu, 811));
    editor.commands.add(
        {.id = "tiles.link", .label = "Link to picture...", .menu = menu, .order = 812, .run = [](Editor& owner) {
             choose_file(
                 owner, {.title = "Link to picture", .extensions = picture_extensions(), .on_chosen = link_to_picture});
         }});
    editor.commands.add({.id = "tiles.unlink",
                         .label = "Unlink",
                         .menu = menu,
                         .order = 813,
                         .run =
                             [](Editor& owner) {
                                 const Id id = owner.document().tileset().id;
                                 owner.document().edit("Unlink picture",
                                                       [=](Project& project) { project.edit_tileset(id).source = {}; });
                             },
                         .enabled = is_linked});
    editor.commands.add({.id = "tiles.save-sheet",
                         .label = "Save as a sheet...",
                         .menu = "Tiles",
                         .order = 805,
                         .run = [](Editor& owner) {
                             choose_file(owner, {.title = "Save the tileset as a sheet",
                                                 .saving = true,
                                                 .extensions = {".iff", ".png"},
                                                 .suggestion = to_path(owner.document().tileset().name + ".iff"),
                                                 .on_chosen = save_sheet});
                         }});
}

} // namespace plonk::editor
