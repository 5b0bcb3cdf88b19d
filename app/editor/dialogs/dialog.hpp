// A dialog holds the window until it is closed. Open one with `editor.open<MyDialog>(...)`.
#pragma once

#include <imgui.h>

#include <string>

namespace plonk::editor {

class Editor;

class Dialog {
public:
    struct Look {
        std::string title;
        ImVec2 size{420, 0};        ///< A height of 0 fits the content. It is kept within the window.
        bool beside_canvas = false; ///< At the right and without dimming the map, for a live preview there.
    };

    explicit Dialog(Look look) : look_(std::move(look)) {}
    Dialog(const Dialog&) = delete;
    Dialog& operator=(const Dialog&) = delete;
    virtual ~Dialog() = default;

    /// An Error that this throws is shown above the buttons until the user tries again; the dialog stays open.
    virtual void draw(Editor& editor) = 0;
    /// The user has backed out, by Cancel or Escape.
    virtual void cancelled(Editor&) {}

    const Look& look() const { return look_; }
    void close() { closed_ = true; }
    bool closed() const { return closed_; }
    void set_failure(std::string message) { failure_ = std::move(message); }

protected:
    struct Footer {
        std::string action;  ///< The main button, which Return also presses. Empty for none.
        std::string problem; ///< If not empty it is shown, and the action is greyed out.
        std::string dismiss = "Cancel";
        std::string other; ///< A third button.
    };
    enum class Answer { none, action, other };

    /// The closing row of buttons. Dismissing closes the dialog; for the other answers, call `close` when done.
    Answer footer(Editor& editor, const Footer& buttons);
    /// The common case: true if the action was chosen.
    bool confirmed(Editor& editor, std::string action, std::string problem = {});
    /// To leave room for the footer in a dialog of fixed height: begin_child("body", {0, -footer_height()}).
    float footer_height() const { return footer_height_; }

private:
    Look look_;
    bool closed_ = false;
    float footer_height_ = 40;
    std::string failure_;
};

} // namespace plonk::editor
