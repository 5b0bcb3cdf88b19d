// Shows what an export would write. It is made on another thread, so typing never waits for a packer.
#pragma once

#include "base/progress.hpp"
#include "export/export.hpp"

#include <functional>
#include <future>
#include <memory>

namespace plonk::editor {

class Editor;

class LivePreview {
public:
    /// It must use only its own copies.
    using Work = std::function<Delivery(Warnings&)>;

    LivePreview() = default;
    LivePreview(const LivePreview&) = delete;
    LivePreview& operator=(const LivePreview&) = delete;
    ~LivePreview();

    /// Drops whatever was asked for before.
    void request(Work work);
    /// The sizes, then the bytes as hex or the source as text, in the rest of the window.
    void draw(Editor& editor);

    /// Why the export cannot be made; empty if it can, or if that is not known yet.
    std::string failure() const { return running_.valid() ? "" : result_.failure; }
    /// What a recipe would need to be allowed; empty if that is not why it failed.
    Path refused() const { return running_.valid() ? Path() : result_.refused; }

private:
    struct Result {
        Delivery delivery;
        std::vector<std::string_view> lines; ///< Of source text.
        Warnings warnings;
        std::string failure;
        Path refused;
    };

    static Result result_of(const Work& work);
    void poll(Editor& editor);
    void draw_sizes() const;
    void draw_content() const;

    Work waiting_;
    std::shared_ptr<Progress> progress_;
    std::future<Result> running_;
    Result result_;
};

} // namespace plonk::editor
