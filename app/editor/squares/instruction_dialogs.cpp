// The list of instructions, and the form for one instruction's values.
#include "base/text.hpp"
#include "editor/squares/script_view.hpp"
#include "editor/ui/widgets.hpp"
#include "script/script_edits.hpp"

namespace plonk::editor {
namespace {

/// The start of a choice will do for it.
std::string_view completed_choice(const ScriptArgument& argument, std::string_view typed) {
    const auto begins_so = [&](const std::string& choice) {
        return equal_ignoring_case(std::string_view(choice).substr(0, typed.size()), typed);
    };
    return std::ranges::count_if(argument.choices, begins_so) == 1
               ? std::string_view(*std::ranges::find_if(argument.choices, begins_so))
               : typed;
}

class InstructionDialog : public Dialog {
public:
    InstructionDialog(const Document& document, InstructionSlot slot, const Instruction& instruction, bool is_new)
        : Dialog({instruction.type->name, {560, 0}}), kit_(document.project().kit), slot_(std::move(slot)),
          instruction_(instruction), is_new_(is_new) {
        for_each_argument(instruction, [&](const ScriptArgument& argument, int value) {
            typed_.push_back(value_text(argument, value));
        });
    }

    void draw(Editor& editor) override {
        Document& document = editor.document();
        const InstructionType& type = *instruction_.type;
        ui::hint(type.help);
        if (ImGui::IsWindowAppearing()) {
            ImGui::SetKeyboardFocusHere();
        }
        std::string problem;
        for (std::size_t index = 0; index < typed_.size(); ++index) {
            ImGui::PushID(static_cast<int>(index));
            draw_argument(editor, index, problem);
            ImGui::PopID();
        }
        problem = problem.empty() ? range_fault(instruction_).value_or("") : problem;
        ui::text_field("Comment", instruction_.comment);
        if (confirmed(editor, is_new_ ? "Insert" : "Change", problem)) {
            apply(document);
            close();
        }
    }

private:
    Listing changed_listing(const Document& document, int& index) const {
        Listing listing = listing_at_cursor(document, slot_.kind);
        index = slot_.index;
        if (is_new_) {
            index = insert_instruction(kit_->instructions, listing, index, instruction_);
        } else {
            listing.at(index) = to_text(instruction_);
        }
        return listing;
    }

    void draw_argument(Editor& editor, std::size_t index, std::string& problem) {
        const Project& project = editor.document().project();
        const ScriptArgument& argument = instruction_.type->arguments[index];
        const std::string id = ui::begin_field(label_of({argument.name}));
        ImGui::SetNextItemWidth(110);
        ui::text_field(id, typed_[index]);
        int& value = instruction_.values[index];
        try {
            value = parse_argument(*instruction_.type, argument, completed_choice(argument, trim(typed_[index])));
        } catch (const Error& error) {
            problem = problem.empty() ? error.cause() : problem;
        }
        ImGui::SameLine();
        if (argument.kind == ArgumentKind::choice) {
            int choice = std::min(value, static_cast<int>(argument.choices.size()) - 1);
            ImGui::SetNextItemWidth(-FLT_MIN);
            if (ui::combo(id + " choices", choice, argument.choices)) {
                typed_[index] = argument.choices[choice];
            }
        } else if (argument.kind == ArgumentKind::item || argument.kind == ArgumentKind::message) {
            const std::pair key{argument.kind, value};
            std::string words = texts_.contains(key) ? texts_[key] : meaning_of(project, argument.kind, value);
            ImGui::SetNextItemWidth(-FLT_MIN);
            if (ui::text_field(id + " words", words, argument.kind == ArgumentKind::item ? "Its name" : "Its words")) {
                texts_[key] = words;
            }
        } else {
            if (argument.kind == ArgumentKind::wall ||
                (instruction_.type->action == ScriptAction::message && index == 0)) {
                wall_item(editor, project, value, ImGui::GetFrameHeight());
                ImGui::SameLine();
            }
            ui::label(ui::elided(remark_on(editor.document(), argument, value), ImGui::GetContentRegionAvail().x),
                      theme::faint_ink);
        }
    }

    std::string remark_on(const Document& document, const ScriptArgument& argument, int value) const {
        if (argument.kind == ArgumentKind::line) {
            int index = 0;
            const Listing listing = changed_listing(document, index);
            return value >= 1 && value <= std::ssize(listing) ? "to " + listing[value - 1] : "no such line yet";
        }
        if (argument.kind == ArgumentKind::bit) {
            return value < local_script_bits ? "this map's own" : "for the whole game";
        }
        const std::string meaning = meaning_of(document.project(), argument.kind, value);
        std::string allowed = text("0 to {}", argument.max);
        for (const Member& named : argument.value_names) {
            allowed += " or " + named.name;
        }
        return meaning.empty() ? allowed : meaning;
    }

    void apply(Document& document) {
        int index = 0;
        SquareScripts scripts = scripts_at(document.map(), cursor_of(document));
        scripts.of(slot_.kind) = changed_listing(document, index);
        document.edit(is_new_ ? "Insert an instruction" : "Change an instruction", [&](Project& project) {
            set_scripts(project.edit_map(document.where().map), cursor_of(document), scripts);
            for_each_argument(instruction_, [&](const ScriptArgument& argument, int value) {
                if (const auto typed = texts_.find({argument.kind, value}); typed != texts_.end()) {
                    ScriptTables& tables = project.tables.edit();
                    (argument.kind == ArgumentKind::item ? tables.items : tables.messages)[value] = typed->second;
                }
            });
        });
        slot_.on_placed(index);
    }

    Shared<Kit> kit_; ///< Keeps the instruction's type alive.
    InstructionSlot slot_;
    Instruction instruction_;
    bool is_new_;
    std::vector<std::string> typed_;
    std::map<std::pair<ArgumentKind, int>, std::string> texts_; ///< Messages and item names that were typed here.
};

class InstructionListDialog : public Dialog {
public:
    explicit InstructionListDialog(InstructionSlot slot)
        : Dialog({"Instructions", {720, 520}}), slot_(std::move(slot)) {}

    void draw(Editor& editor) override {
        const bool moved = read_keys(editor);
        const std::vector<const InstructionType*> offered = offered_types(editor.document().project());
        chosen_ = std::clamp(chosen_, 0, std::max(static_cast<int>(offered.size()) - 1, 0));
        ui::label(filter_.empty() ? "Type to narrow the list" : filter_,
                  filter_.empty() ? theme::faint_ink : theme::accent);
        bool picked = false;
        ui::begin_well("instructions", {0, -footer_height()});
        for (int index = 0; index < std::ssize(offered); ++index) {
            if (ui::list_item(offered[index]->name, index == chosen_)) {
                chosen_ = index;
                picked = true;
            }
            if (moved && index == chosen_) {
                ImGui::SetScrollHereY();
            }
            ImGui::SameLine(160);
            ui::label(ui::elided(offered[index]->help, ImGui::GetContentRegionAvail().x), theme::faint_ink);
        }
        ImGui::EndChild();
        if ((confirmed(editor, "Choose", offered.empty() ? "No instruction has that name." : "") || picked) &&
            !closed()) {
            choose(editor, *offered[chosen_]);
            close();
        }
    }

private:
    bool read_keys(Editor& editor) {
        const char key = plain_key(editor.input);
        if (key == '8' || key == '2') {
            chosen_ += key == '2' ? 1 : -1;
        } else if (key == 'q' && filter_.empty()) {
            close();
        } else if (editor.input.take("Backspace") && !filter_.empty()) {
            filter_.pop_back();
        } else if (key >= ' ') {
            filter_ += upper_case({&key, 1});
            chosen_ = 0;
        }
        return key != 0;
    }

    /// Those whose names begin with the filter come first.
    std::vector<const InstructionType*> offered_types(const Project& project) const {
        std::vector<const InstructionType*> offered;
        for (const InstructionType& type : project.kit->instructions) {
            if ((slot_.kind == ScriptKind::motion ? type.motion : type.display) && type.action != ScriptAction::end &&
                type.name.contains(filter_)) {
                offered.push_back(&type);
            }
        }
        std::ranges::sort(offered, {}, [&](const InstructionType* type) {
            return std::pair(!type->name.starts_with(filter_), type->name);
        });
        return offered;
    }

    void choose(Editor& editor, const InstructionType& type) const {
        Document& document = editor.document();
        const int closing_line = std::max(static_cast<int>(listing_at_cursor(document, slot_.kind).size()), 1) + 1;
        const Instruction instruction = new_instruction(type, closing_line);
        if (!type.arguments.empty()) {
            return editor.open<InstructionDialog>(document, slot_, instruction, true);
        }
        edit_at_cursor(document, "Insert an instruction", [&](SquareScripts& scripts) {
            slot_.on_placed(insert_instruction(document.project().kit->instructions, scripts.of(slot_.kind),
                                               slot_.index, instruction));
        });
    }

    InstructionSlot slot_;
    std::string filter_;
    int chosen_ = 0;
};

} // namespace

void ask_to_insert_instruction(Editor& editor, InstructionSlot slot) {
    editor.open<InstructionListDialog>(std::move(slot));
}

void ask_to_change_instruction(Editor& editor, InstructionSlot slot) {
    const Document& document = editor.document();
    const Instruction instruction =
        parse_instruction(document.project().kit->instructions, listing_at_cursor(document, slot.kind).at(slot.index));
    editor.open<InstructionDialog>(document, std::move(slot), instruction, false);
}

} // namespace plonk::editor
