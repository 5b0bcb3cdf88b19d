#include "editor/grabbing/grab_dialog.hpp"

#include "base/progress.hpp"
#include "base/text.hpp"
#include "editor/commands/files.hpp"
#include "editor/dialogs/task.hpp"
#include "editor/editor.hpp"
#include "editor/grabbing/grab_view.hpp"
#include "editor/ui/option_form.hpp"
#include "editor/ui/widgets.hpp"
#include "editor/workshop/choice.hpp"
#include "picture/picture_file.hpp"

#include <future>

namespace plonk::editor {
namespace {

struct PictureFile {
    Path path;
    Bytes bytes;
    Picture picture;
    Warnings warnings;
};

struct GrabPreview {
    std::optional<GrabResult> result;
    Warnings warnings;
    std::string problem;
    std::string summary;
};

std::string summary_of(const GrabResult& result) {
    const Tileset& tileset = result.project.tileset(result.tileset);
    const std::int64_t bytes = std::int64_t{ceil_div(tileset.tile_size.width, 16)} * 2 * tileset.tile_size.height *
                               tileset.depth * tileset.tiles.size();
    std::string summary = text("{} cells, {}", to_text(result.cells.size()), counted(tileset.tiles.size(), "tile"));
    if (result.first_new_tile > 0) {
        summary += text(" ({} new)", tileset.tiles.size() - result.first_new_tile);
    }
    summary += text(", {}, {}, {}", counted(tileset.depth, "plane"), upper_case(name_of(result.project.target)),
                    byte_size_text(bytes));
    const std::int64_t merged = std::count(result.merged.begin(), result.merged.end(), true);
    return merged == 0 ? summary : text("{}; {} changed to meet the budget", summary, counted(merged, "cell"));
}

/// Messages name options as the command line does.
std::string with_field_names(std::string message, const OptionList& options) {
    for (const Option& option : options) {
        if (const std::size_t at = message.find("--" + option.name); at != std::string::npos) {
            message.replace(at, option.name.size() + 2, label_of(option));
        }
    }
    return as_sentence(message);
}

class GrabDialog : public Dialog {
public:
    GrabDialog(Editor& editor, std::shared_ptr<const PictureFile> file, GrabPurpose purpose)
        : Dialog({"Grab " + to_text(file->path.filename()), {1120, 680}}), file_(std::move(file)) {
        if (editor.has_document()) {
            project_ = editor.document().project();
            tileset_ = editor.document().tileset().id;
            into_ = purpose == GrabPurpose::open_tileset ? GrabInto::more_tiles : into_;
            if (const Size tile = editor.document().tileset().tile_size; into_ != GrabInto::new_project) {
                values_.set("tile", to_text(tile));
            }
        }
    }

    ~GrabDialog() override { progress_.cancelled = true; }

    void draw(Editor& editor) override {
        begin_child("panes", {ImGui::GetContentRegionAvail().x - 310, -footer_height()}, false,
                    ImGuiWindowFlags_NoScrollWithMouse | ImGuiWindowFlags_NoScrollbar);
        draw_panes(editor);
        ImGui::EndChild();
        ImGui::SameLine(0, 16);
        begin_child("options", {0, -footer_height()});
        draw_options(editor);
        ImGui::EndChild();
        keep_preview_fresh(editor);
        is_confirmed_ = confirmed(editor, "Grab", working_.valid() ? "" : preview_.problem) || is_confirmed_;
        if (is_confirmed_ && !working_.valid() && std::exchange(is_confirmed_, false) && preview_.result) {
            finish(editor);
        }
    }

private:
    enum class Pane { picture, map, tiles };

    /// The options that make sense for this picture.
    OptionList offered() const {
        OptionList options = options_for(into_);
        const bool is_animation = file_->bytes.size() > 12 && as_text(file_->bytes).substr(8, 4) == "ANIM";
        std::erase_if(options, [&](const Option& option) {
            return (option.name == "frames" && !is_animation) ||
                   (option.name == "stored-colours" && !file_->picture.palette.half_brite) ||
                   (option.name == "keep-indices" && !file_->picture.is_indexed()) ||
                   (option.name == "dither" && !values_.contains("reduce") && !values_.contains("palette")) ||
                   (option.name == "tile" && adds()) || (option.name == "target" && into_ != GrabInto::new_project);
        });
        return options;
    }

    bool adds() const { return into_ == GrabInto::more_tiles || into_ == GrabInto::new_map; }

    /// Throws an Error if something that was typed is not valid.
    Options chosen() const {
        Record values;
        for (const Option& option : offered()) {
            values.set(option.name, values_[option.name]);
        }
        if (adds()) {
            values.set("tile", to_text(project_.tileset(tileset_).tile_size));
        } else if (into_ == GrabInto::replacement && values_.contains("reduce") && !values_.contains("depth")) {
            values.set("target", name_of(project_.target));
        }
        return {options_for(into_), values};
    }

    std::optional<SheetGrid> chosen_grid() const {
        try {
            return grid_for(file_->picture.size, chosen());
        } catch (const Error&) {
            return std::nullopt;
        }
    }

    void draw_panes(Editor& editor) {
        for (const auto& [pane, name] :
             {std::pair(Pane::picture, "Picture"), {Pane::map, "Result"}, {Pane::tiles, "Tiles"}}) {
            pane_ = ui::tab(name, pane == pane_) ? pane : pane_;
            ImGui::SameLine();
        }
        const std::string help = pane_ == Pane::picture ? "Wheel zooms, drag pans, Shift+drag crops"
                                 : pane_ == Pane::map
                                     ? "Red: another tile stands in. White: a new tile. Press to hide the marks"
                                     : "Wheel zooms, drag pans";
        ImGui::AlignTextToFramePadding();
        ui::align_right(ImGui::CalcTextSize(help.c_str()).x);
        ui::label(help, theme::faint_ink);
        begin_child("view", {0, -status_height_}, false,
                    ImGuiWindowFlags_NoScrollWithMouse | ImGuiWindowFlags_NoScrollbar);
        if (pane_ == Pane::picture || !preview_.result) {
            if (const auto crop = view_.show_picture(editor, file_->picture, chosen_grid());
                crop && values_["crop"] != Value(to_text(*crop))) {
                values_.set("crop", to_text(*crop));
                is_stale_ = true;
            }
        } else if (pane_ == Pane::map) {
            view_.show_map(editor, *preview_.result);
        } else {
            view_.show_tiles(editor, *preview_.result);
        }
        ImGui::EndChild();
        const float top = ImGui::GetCursorPosY();
        ui::label(text("{} pixels{}{}", to_text(file_->picture.size), preview_.result ? ": " : "", preview_.summary));
        ui::note("summary", preview_.summary);
        if (working_.valid()) {
            ImGui::SameLine();
            ImGui::ProgressBar(progress_.fraction, {80, ImGui::GetTextLineHeight()}, "");
        }
        for (const std::string& warning : preview_.warnings) {
            ui::paragraph(with_field_names(warning, options_for(into_)), theme::warning);
        }
        status_height_ = ImGui::GetCursorPosY() - top;
    }

    void draw_options(Editor& editor) {
        if (tileset_ != 0) {
            const std::array<std::string, 4> names{"A new project", "More tiles", "A new map", "Replace the tiles"};
            int index = static_cast<int>(into_);
            if (ui::combo("Into", index, names)) {
                into_ = static_cast<GrabInto>(index);
                is_stale_ = true;
                if (into_ == GrabInto::new_map) {
                    values_.set("unique", true);
                }
            }
            const std::string& name = project_.tileset(tileset_).name;
            const std::array hints{
                std::string("The open project stays as it is."),
                text("The tiles go at the end of \"{}\", in its colours.", name),
                text("A map of the picture, made of the tiles of \"{}\" and any that it lacks.", name),
                text("Each tile of \"{}\" gets the art of its number. Masks, properties and maps stay.", name)};
            ui::hint(hints.at(index));
            ImGui::Separator();
        }
        for (const Option& option : offered()) {
            if (option.name == "unique" || option.name == "crop") {
                ImGui::Separator();
            }
            if (ui::option_field(editor, option, values_)) {
                is_stale_ = true;
                const bool changes_art =
                    option.name == "max-tiles" || option.name == "reduce" || option.name == "palette";
                pane_ = changes_art && values_.contains(option.name) ? Pane::map : pane_;
            }
        }
    }

    GrabPreview make_preview(GrabInto into, const Options& options) {
        const ProgressScope watched(progress_);
        GrabPreview preview;
        try {
            preview.warnings = options.flag("frames") || options.flag("stored-colours") ? Warnings() : file_->warnings;
            std::vector<Picture> frames = options.flag("frames") ? read_frames(file_->bytes, preview.warnings)
                                                                 : std::vector<Picture>(1, file_->picture);
            preview.result =
                grab_into(into, project_, tileset_, std::move(frames), file_->path, options, preview.warnings);
            preview.summary = summary_of(*preview.result);
        } catch (const std::exception& error) {
            preview.problem = with_field_names(failure_text(error), options.list());
        }
        return preview;
    }

    void keep_preview_fresh(Editor& editor) {
        using namespace std::chrono_literals;
        progress_.cancelled = is_stale_;
        if (is_stale_ && (!working_.valid() || working_.wait_for(10ms) == std::future_status::ready)) {
            working_ = {};
            is_stale_ = progress_.cancelled = false;
            if (const std::string problem = ui::form_problem(offered(), values_); !problem.empty()) {
                preview_ = {.problem = problem};
            } else {
                working_ = std::async(std::launch::async, &GrabDialog::make_preview, this, into_, chosen());
            }
            editor.redraw();
        }
        if (working_.valid()) {
            if (!is_stale_ && working_.wait_for(20ms) == std::future_status::ready) {
                preview_ = working_.get();
            }
            ui::note("busy", true);
            editor.redraw();
        }
    }

    void finish(Editor& editor) {
        editor.later([into = into_, result = *preview_.result, path = file_->path](Editor& owner) {
            if (into == GrabInto::new_project) {
                owner.add_document(result.project, to_text(path.stem())).mark_unsaved();
                step_off_blank_tile(owner.document());
                remember_recent(owner, path);
                return;
            }
            owner.document().edit("Grab " + to_text(path.filename()),
                                  [&](Project& project) { project = result.project; });
            if (result.map != 0) {
                owner.document().select_map(result.map);
            }
            if (result.first_new_tile > 0) {
                owner.notify(
                    text("Added {}.",
                         counted(result.project.tileset(result.tileset).tiles.size() - result.first_new_tile, "tile")));
            }
        });
        close();
    }

    // The preview's thread reads the first three, which never change.
    std::shared_ptr<const PictureFile> file_;
    Project project_;
    Id tileset_ = 0;
    GrabInto into_ = GrabInto::new_project;
    Record values_;
    Pane pane_ = Pane::picture;
    GrabView view_;
    float status_height_ = 24;
    GrabPreview preview_;
    bool is_stale_ = true;
    bool is_confirmed_ = false; ///< Grab was pressed, perhaps before the preview was ready.
    Progress progress_;
    std::future<GrabPreview> working_;
};

} // namespace

std::string as_sentence(const std::string& message) {
    return upper_case(message.substr(0, 1)) + message.substr(1) + (message.ends_with('.') ? "" : ".");
}

void start_grab(Editor& editor, const Path& path, Bytes bytes, GrabPurpose purpose) {
    const auto file = std::make_shared<PictureFile>(
        PictureFile{std::filesystem::absolute(path).lexically_normal(), std::move(bytes)});
    run_task(editor, "Reading " + to_text(path.filename()), [file, purpose]() -> Action {
        file->picture = in_file(to_text(file->path), [&] { return read_picture(file->bytes, file->warnings); });
        return [file, purpose](Editor& owner) { owner.open<GrabDialog>(owner, file, purpose); };
    });
}

} // namespace plonk::editor
