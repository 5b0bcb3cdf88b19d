// Keeps a copy of unsaved work in the background, and offers it back after a crash.
#include "base/text.hpp"
#include "editor/dialogs/prompts.hpp"
#include "editor/dialogs/task.hpp"
#include "editor/editor.hpp"
#include "editor/platform/window.hpp"
#include "formats/recovery.hpp"

#include <future>

namespace plonk::editor {
namespace {

using FileTime = std::filesystem::file_time_type;

Path recovery_root(const Editor& editor) {
    return editor.settings / "recovery";
}

Record about_document(const Document& document) {
    return {{"name", document.name()},
            {"path", to_text(document.file.path)},
            {"format", document.file.format},
            {"options", document.file.options},
            {"written_at", static_cast<std::int64_t>(document.file.written_at.time_since_epoch().count())}};
}

void restore_document(Editor& editor, const UnsavedWork& work) {
    const Record& about = work.about;
    Document& document = editor.add_document(work.project, about["name"].text());
    document.file = {to_path(about["path"].text()), about["format"].text(), about["options"].record(),
                     FileTime(FileTime::duration(about["written_at"].integer()))};
    document.mark_unsaved();
}

struct RecoveryNumber {
    int value = 0;
};

class Autosave {
public:
    /// Starts a write if the work has changed and none is under way. It never waits.
    void tick(Editor& editor) {
        if (writing_.valid() && writing_.wait_for(std::chrono::seconds(0)) == std::future_status::ready) {
            collect(editor);
        }
        std::map<int, int> revisions;
        UnsavedWorks works = unsaved_works(editor, revisions);
        if (writing_.valid() || revisions == revisions_ || seconds_now() < resting_until_) {
            return;
        }
        revisions_ = revisions;
        writing_ = std::async(std::launch::async, [this, root = recovery_root(editor), works = std::move(works)] {
            const double start = seconds_now();
            folder(root).keep(works);
            return seconds_now() - start;
        });
    }

    /// The same without resting, so that work which has just been saved is not offered back.
    void hurry(Editor& editor) {
        tick(editor);
        resting_until_ = 0;
        tick(editor);
    }

    /// Waits until the work is kept.
    void keep_now(Editor& editor) {
        finish_writing();
        revisions_.clear();
        folder(recovery_root(editor)).keep(unsaved_works(editor, revisions_));
    }

    void discard() {
        finish_writing();
        if (folder_) {
            folder_->discard();
        }
    }

private:
    UnsavedWorks unsaved_works(const Editor& editor, std::map<int, int>& revisions) {
        UnsavedWorks works;
        for (const auto& document : editor.documents()) {
            int& number = document->state<RecoveryNumber>().value;
            number = number == 0 ? ++last_number_ : number;
            if (document->history().modified()) {
                works[number] = {document->history().committed(), about_document(*document)};
                revisions[number] = document->history().revision();
            }
        }
        return works;
    }

    RecoveryFolder& folder(const Path& root) {
        return folder_ ? *folder_ : folder_.emplace(RecoveryFolder::create(root));
    }

    void collect(Editor& editor) {
        // Resting for a multiple of the time taken keeps a huge project from tying up a core and the disk.
        constexpr double rest_factor = 10;
        constexpr double rest_after_failure = 60;
        try {
            resting_until_ = seconds_now() + rest_factor * writing_.get();
        } catch (const std::exception& error) {
            editor.notify(text("Autosave failed, so save your work soon: {}", failure_text(error)),
                          Notice::Kind::failure);
            resting_until_ = seconds_now() + rest_after_failure;
            revisions_.clear();
        }
    }

    void finish_writing() {
        if (writing_.valid()) {
            writing_.wait();
        }
    }

    std::optional<RecoveryFolder> folder_; ///< The writing thread's, while there is one.
    std::map<int, int> revisions_;
    int last_number_ = 0;
    double resting_until_ = 0;
    std::future<double> writing_;
};

using Abandoned = std::shared_ptr<std::vector<RecoveryFolder>>;

void discard_abandoned(const Abandoned& folders) {
    for (RecoveryFolder& folder : *folders) {
        folder.discard();
    }
}

void offer_work_back(Editor& editor, const Abandoned& folders, const std::vector<UnsavedWork>& works) {
    std::vector<std::string> names;
    for (const UnsavedWork& work : works) {
        names.push_back(work.about["path"].text().empty() ? work.about["name"].text() : work.about["path"].text());
    }
    const Action recover = [folders, works](Editor& owner) {
        for (const UnsavedWork& work : works) {
            const Path path = to_path(work.about["path"].text());
            const auto is_older_self = [&](const auto& open) {
                return !path.empty() && open->file.path == path && !open->modified();
            };
            if (const auto older = std::ranges::find_if(owner.documents(), is_older_self);
                older != owner.documents().end()) {
                owner.remove_document(**older);
            }
            restore_document(owner, work);
        }
        // The old copies go only once there are new ones.
        owner.state<Autosave>().keep_now(owner);
        discard_abandoned(folders);
    };
    ask(editor, {.title = "Recover unsaved work?",
                 .message = text("Plonk ended while this had changes that were not saved:\n\n\u2022 {}\n\nCancel keeps "
                                 "them to be offered next time.",
                                 join(names, "\n\u2022 ")),
                 .action = "Recover",
                 .on_action = recover,
                 .other = "Discard",
                 .on_other = [folders](Editor&) { discard_abandoned(folders); }});
}

void look_for_abandoned_work(Editor& editor) {
    const Abandoned folders =
        std::make_shared<std::vector<RecoveryFolder>>(RecoveryFolder::claim_abandoned(recovery_root(editor)));
    if (folders->empty()) {
        return;
    }
    run_task(editor, "Looking at unsaved work", [folders]() -> Action {
        std::vector<UnsavedWork> works;
        Warnings problems;
        // A folder that cannot be read, perhaps a newer Plonk's, is left alone.
        std::erase_if(*folders, [&](const RecoveryFolder& folder) {
            try {
                for (const Path& file : folder.files()) {
                    works.push_back(read_unsaved_work(file, problems));
                }
                return false;
            } catch (const Error& error) {
                problems.push_back(text("Some unsaved work cannot be recovered: {}", error.what()));
                return true;
            }
        });
        return [=](Editor& owner) {
            owner.warn(problems);
            if (!works.empty()) {
                offer_work_back(owner, folders, works);
            }
        };
    });
}

} // namespace

void add_autosave(Editor& editor) {
    editor.timers.push_back({1, [](Editor& owner) { owner.state<Autosave>().tick(owner); }});
    editor.after_save.emplace_back([](Editor& owner, Document&) { owner.state<Autosave>().hurry(owner); });
    editor.on_quit.emplace_back([](Editor& owner) { owner.state<Autosave>().discard(); });
    editor.later(look_for_abandoned_work);
}

} // namespace plonk::editor
