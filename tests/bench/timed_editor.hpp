// The editor, run in this process and fed with SDL events. Every frame is waited for until the GPU has drawn it.
#pragma once

#include "bench/bench.hpp"
#include "editor/canvas/canvas.hpp"
#include "editor/commands/files.hpp"
#include "support/in_process_editor.hpp"

#include <glad/gl.h>

namespace plonk::bench {

using Timings = std::vector<std::pair<std::string, double>>;

class TimedEditor : public test::InProcessEditor {
public:
    explicit TimedEditor(const Path& file) {
        editor::open_file(editor, file);
        settle();
        editor.document().drawing.use(Brush::of(Cell::of(7)));
    }

    void settle() {
        application.settle();
        glFinish();
    }

    /// A frame in which the view has moved, so that nothing of the last can be used again.
    double frame_seconds(double zoom) {
        editor::Camera& camera = editor.document().camera();
        const Size size = editor::pixel_size_of(editor.document().project(), editor.document().map());
        camera = {{size.width / 2.0, size.height / 2.0}, zoom};
        return median_seconds([&, step = 16 / zoom]() mutable {
            camera.centre.x += step = -step;
            application.draw_frame();
            glFinish();
        });
    }

    ImVec2 middle() {
        const editor::CanvasFrame& canvas = editor.state<editor::Canvas>().frame();
        return {(canvas.min.x + canvas.max.x) / 2, (canvas.min.y + canvas.max.y) / 2};
    }

    /// A diagonal drag across the middle of the view, and its undo.
    double stroke_seconds() {
        return median_seconds([&] {
            const auto place = [&](float step) { return ImVec2(middle().x + step * 8, middle().y + step * 5); };
            move(place(-4));
            button(SDL_BUTTON_LEFT, true);
            for (int step = -3; step <= 4; ++step) {
                move(place(static_cast<float>(step)));
            }
            button(SDL_BUTTON_LEFT, false);
            settle();
            take_back();
        });
    }

    void take_back() {
        while (!editor.dialogs.empty()) {
            editor.dialogs.back()->cancelled(editor);
            editor.dialogs.back()->close();
            editor.run_pending();
        }
        while (editor.document().can_undo()) {
            editor.document().undo();
        }
        editor.document().cancel();
        editor.document().drawing.selection = {};
        editor.notices.clear();
        editor.redraw();
        settle();
    }
};

} // namespace plonk::bench
