#include "editor/dialogs/new_project.hpp"

#include "base/limits.hpp"
#include "base/text.hpp"
#include "editor/editor.hpp"
#include "editor/ui/option_form.hpp"
#include "editor/ui/widgets.hpp"
#include "formats/kit_file.hpp"

namespace plonk::editor {
namespace {

class NewProjectDialog : public Dialog {
public:
    NewProjectDialog() : Dialog({"New project"}) {
        for (const std::string& name : built_in_kit_names()) {
            const Kit& kit = kits_.emplace_back(open_kit(name)).kit;
            titles_.push_back(kit.title.empty() ? kit.name : kit.title);
        }
    }

    void draw(Editor& editor) override {
        const int step = editor.input.take("Down") ? 1 : (editor.input.take("Up") ? -1 : 0);
        chosen_ = floor_mod(chosen_ + step, static_cast<int>(kits_.size()));
        if (ui::combo("Kit", chosen_, titles_) || step != 0) {
            values_ = {};
        }
        const KitFile& file = kits_[chosen_];
        ui::hint(file.kit.description);
        const OptionList options = options_for(file);
        ui::option_form(editor, options, values_);
        const std::string problem = ui::form_problem(options, values_);
        if (problem.empty() && !file.tiles) {
            describe_result(Options(options, values_));
        }
        if (confirmed(editor, "Create", problem)) {
            editor.add_document(create(file, Options(options, values_)), "untitled");
            close();
        }
    }

private:
    static OptionList options_for(const KitFile& file) {
        OptionList options;
        if (!file.kit.fixed_size) {
            options = {integer_option("width", file.kit.map_size.width, 1, max_map_side, "Of the map, in tiles"),
                       integer_option("height", file.kit.map_size.height, 1, max_map_side, "Of the map, in tiles")};
        }
        if (!file.tiles) {
            options.push_back(size_option("tile-size", Size{16, 16}, 1, max_tile_side, "In pixels"));
            options.push_back(integer_option("depth", 4, 1, max_depth, "Bitplanes: 4 give 16 colours, 5 give 32"));
        }
        return options;
    }

    static Size map_size(const KitFile& file, const Options& options) {
        return options.has("width") ? Size{options.integer("width"), options.integer("height")} : file.kit.map_size;
    }

    void describe_result(const Options& options) const {
        const Size cells = map_size(kits_[chosen_], options);
        const Size tile = options.size("tile-size");
        ui::hint(text("{}x{} pixels in {} colours.", cells.width * tile.width, cells.height * tile.height,
                      1 << options.integer("depth")));
    }

    static Project create(KitFile file, const Options& options) {
        if (!file.tiles) {
            const Project blank = blank_project({1, 1}, options.size("tile-size"), options.integer("depth"));
            file.tiles = {blank.tilesets.front(), blank.palettes.front()};
        }
        return new_project(file, map_size(file, options));
    }

    std::vector<KitFile> kits_;
    std::vector<std::string> titles_;
    int chosen_ = 0;
    Record values_;
};

} // namespace

void ask_for_new_project(Editor& editor) {
    editor.open<NewProjectDialog>();
}

} // namespace plonk::editor
