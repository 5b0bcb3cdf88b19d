// The script editor: both scripts of the square under the cursor, as lists or as text. Each change is an undo step.
#include "base/text.hpp"
#include "editor/squares/script_view.hpp"
#include "editor/ui/widgets.hpp"
#include "script/listing.hpp"
#include "script/script_edits.hpp"

namespace plonk::editor {
namespace {

class ScriptTextDialog : public Dialog {
public:
    ScriptTextDialog(std::string typed, ScriptKind unheaded)
        : Dialog({"Scripts as text", {820, 520}}), typed_(std::move(typed)), unheaded_(unheaded) {}

    void draw(Editor& editor) override {
        Document& document = editor.document();
        ui::hint("Jumps go by the lines' numbers, so leave new lines without. Ctrl+Return keeps the text.");
        const bool keyed = editor.input.take("Ctrl+Return");
        {
            const UseFont font(Font::mono);
            if (ImGui::IsWindowAppearing()) {
                ImGui::SetKeyboardFocusHere();
            }
            ui::text_area("Listing", typed_, {-FLT_MIN, -footer_height()});
        }
        std::string problem;
        SquareScripts scripts;
        try {
            scripts = parse_scripts(document.project().kit->instructions, typed_, unheaded_);
        } catch (const Error& error) {
            problem = error.what();
        }
        if (confirmed(editor, "Keep", problem) || (keyed && problem.empty())) {
            edit_at_cursor(document, "Type scripts", [&](SquareScripts& stored) { stored = scripts; });
            close();
        }
    }

private:
    std::string typed_;
    ScriptKind unheaded_;
};

struct ScriptButton {
    const char* label;
    char key;
    const char* help;
};

constexpr std::array<ScriptButton, 8> script_buttons{{{"Add", '.', "After this line (.)"},
                                                      {"Insert", 'i', "Before this line (i)"},
                                                      {"Change", '\n', "This line's values (Return)"},
                                                      {"Delete", 'd', "This line (d)"},
                                                      {"Move up", 'K', "Jumps follow it (K)"},
                                                      {"Move down", 'J', "Jumps follow it (J)"},
                                                      {"Delete script", 'D', "All of this script (D)"},
                                                      {"As text", 't', "Type or paste both scripts (t, Ctrl+V)"}}};

class ScriptEditorDialog : public Dialog {
public:
    explicit ScriptEditorDialog(const Document& document)
        : Dialog({text("Scripts of {}", to_text(cursor_of(document))), {940, 560}}),
          first_revision_(document.history().revision()) {}

    void draw(Editor& editor) override {
        Document& document = editor.document();
        const bool has_keys = editor.dialogs.back().get() == this;
        char key = has_keys ? plain_key(editor.input) : '\0';
        for (const ScriptButton& button : script_buttons) {
            key = ui::button(button.label) ? button.key : key;
            ui::tooltip(button.help);
            ImGui::SameLine();
        }
        ImGui::NewLine();
        const float width = (ImGui::GetContentRegionAvail().x - ImGui::GetStyle().ItemSpacing.x) / 2;
        const float height =
            ImGui::GetContentRegionAvail().y - footer_height() - 2 * ImGui::GetTextLineHeightWithSpacing();
        std::string fault;
        for (const ScriptKind kind : script_kinds) {
            key = draw_script(document, kind, {width, height}, fault) ? '\n' : key;
            ImGui::SameLine();
        }
        ImGui::NewLine();
        ui::label(ui::elided(fault.empty() ? " " : fault, ImGui::GetContentRegionAvail().x), theme::warning);
        ui::note("script fault", fault);
        ui::label("Arrows choose a line, Tab the other script. Keys: . add, i insert, Return change, d delete, t text, "
                  "q close",
                  theme::faint_ink);
        footer(editor, {.dismiss = "Close"});
        scrolls_ = key != 0;
        if (has_keys) {
            handle_shortcuts(editor, document);
        }
        act(editor, document, key);
    }

private:
    /// True if a line was double-clicked.
    bool draw_script(const Document& document, ScriptKind kind, ImVec2 size, std::string& fault) {
        const Listing& listing = listing_at_cursor(document, kind);
        const std::vector<ScriptFault> faults =
            check_script(document.project(), document.map(), cursor_of(document), kind);
        if (kind == kind_) {
            line_ = std::clamp(line_, 0, std::max(static_cast<int>(listing.size()) - 1, 0));
        }
        for (const ScriptFault& found : faults) {
            if (fault.empty() || (kind == kind_ && found.where.line == line_ + 1)) {
                fault = text("{}: {}", line_text(found.where), found.message);
            }
        }
        bool opened = false;
        ui::begin_well(name_of(kind).c_str(), size);
        ui::label(upper_case(name_of(kind)) + " SCRIPT", kind == kind_ ? theme::accent : theme::faint_ink);
        ui::tooltip(kind == ScriptKind::motion ? "Runs when the party steps on the square or bumps into it"
                                               : "Runs whenever the square is drawn");
        const Listing none{end_instruction(document.project().kit->instructions).name};
        for (int index = 0; index < std::max<std::ptrdiff_t>(std::ssize(listing), 1); ++index) {
            const bool is_current = kind == kind_ && index == line_;
            if (script_line(document.project(), listing.empty() ? none : listing, index, faults, is_current)) {
                kind_ = kind;
                line_ = index;
                opened = ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left);
            }
            if (is_current && scrolls_) {
                ImGui::SetScrollHereY();
            }
        }
        ImGui::EndChild();
        return opened;
    }

    void handle_shortcuts(Editor& editor, Document& document) const {
        if (editor.input.take("Ctrl+Z") && document.history().revision() != first_revision_) {
            document.undo();
        } else if (editor.input.take("Ctrl+Y") || editor.input.take("Ctrl+Shift+Z")) {
            document.redo();
        } else if (editor.input.take("Ctrl+C")) {
            ImGui::SetClipboardText(scripts_text(scripts_at(document.map(), cursor_of(document))).c_str());
        } else if (editor.input.take("Ctrl+V")) {
            const char* pasted = ImGui::GetClipboardText();
            editor.open<ScriptTextDialog>(pasted ? pasted : "", kind_);
        }
    }

    void act(Editor& editor, Document& document, char key) {
        const InstructionSet& instructions = document.project().kit->instructions;
        const int last = static_cast<int>(listing_at_cursor(document, kind_).size()) - 1;
        const auto slot = [&](int index) {
            return InstructionSlot{kind_, index, [this](int placed) { line_ = placed; }};
        };
        const auto change = [&](const char* label, const std::function<void(Listing&)>& edit) {
            edit_at_cursor(document, label, [&](SquareScripts& scripts) { edit(scripts.of(kind_)); });
        };
        if (key == '8' || key == 'k' || key == '2' || key == 'j') {
            line_ += key == '2' || key == 'j' ? 1 : -1;
        } else if (std::string_view("\t46hl").contains(key)) {
            kind_ = kind_ == ScriptKind::motion ? ScriptKind::display : ScriptKind::motion;
        } else if (key == '.' || key == 'i' || (key == '\n' && line_ >= last)) {
            ask_to_insert_instruction(editor, slot(key == '.' ? line_ + 1 : line_));
        } else if (key == '\n') {
            ask_to_change_instruction(editor, slot(line_));
        } else if (key == 'd') {
            change("Delete an instruction",
                   [&](Listing& listing) { delete_instruction(instructions, listing, line_); });
        } else if (key == 'D') {
            change("Delete a script", [](Listing& listing) { listing.clear(); });
        } else if (const int to = line_ + (key == 'J' ? 1 : -1);
                   (key == 'J' || key == 'K') && to >= 0 && std::max(to, line_) < last) {
            change("Move an instruction",
                   [&](Listing& listing) { swap_instructions(instructions, listing, std::min(to, line_)); });
            line_ = to;
        } else if (key == 't') {
            editor.open<ScriptTextDialog>(scripts_text(scripts_at(document.map(), cursor_of(document))), kind_);
        } else if (key == 'q') {
            close();
        }
    }

    int first_revision_; ///< Undoing stops here, since what came before is out of sight.
    ScriptKind kind_ = ScriptKind::motion;
    int line_ = 0;
    bool scrolls_ = false;
};

} // namespace

void edit_square_scripts(Editor& editor) {
    Document& document = editor.document();
    end_instruction(document.project().kit->instructions);
    document.commit();
    editor.open<ScriptEditorDialog>(document);
}

} // namespace plonk::editor
