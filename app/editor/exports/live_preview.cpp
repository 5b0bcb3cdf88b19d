#include "editor/exports/live_preview.hpp"

#include "base/text.hpp"
#include "editor/editor.hpp"
#include "editor/ui/widgets.hpp"
#include "export/recipes/allowed_paths.hpp"

#include <algorithm>

namespace plonk::editor {
namespace {

constexpr std::size_t bytes_a_row = 16;
/// Past this, a scroll position is no longer exact in a float.
constexpr std::size_t most_rows = 1 << 19;

std::string hex_words(ByteView bytes) {
    std::string words;
    for (std::size_t at = 0; at < bytes.size(); ++at) {
        words += text("{}{:02X}", at > 0 && at % 2 == 0 ? " " : "", bytes[at]);
    }
    return words;
}

std::string with_tabs_as_spaces(std::string_view line) {
    std::string spaced;
    for (const char letter : line) {
        spaced.append(letter == '\t' ? 4 - spaced.size() % 4 : 1, letter == '\t' ? ' ' : letter);
    }
    return spaced;
}

} // namespace

LivePreview::~LivePreview() {
    if (progress_) {
        progress_->cancelled = true;
    }
}

void LivePreview::request(Work work) {
    waiting_ = std::move(work);
    if (progress_) {
        progress_->cancelled = true;
    }
}

LivePreview::Result LivePreview::result_of(const Work& work) {
    Result result;
    try {
        result.delivery = work(result.warnings);
        if (result.delivery.is_source) {
            result.lines = split_lines(as_text(result.delivery.files[0].bytes));
        }
    } catch (const PathRefused& refusal) {
        result.failure = refusal.reason();
        result.refused = refusal.needed();
    } catch (const std::exception& error) {
        result.failure = failure_text(error);
    }
    return result;
}

void LivePreview::poll(Editor& editor) {
    using namespace std::chrono_literals;
    do {
        if (waiting_ && !running_.valid()) {
            progress_ = std::make_shared<Progress>();
            running_ = std::async(std::launch::async, [progress = progress_, work = std::exchange(waiting_, {})] {
                const ProgressScope watched(*progress);
                return result_of(work);
            });
        }
        if (running_.valid() && running_.wait_for(10ms) == std::future_status::ready) {
            Result result = running_.get();
            if (!waiting_) {
                result_ = std::move(result);
            }
            editor.redraw();
        }
    } while (waiting_ && !running_.valid());
    if (running_.valid()) {
        editor.redraw();
    }
}

void LivePreview::draw_sizes() const {
    const Delivery& made = result_.delivery;
    const UseFont bold(Font::bold);
    ImGui::AlignTextToFramePadding();
    std::string sizes = counted(static_cast<std::int64_t>(made.raw_size), "byte");
    if (made.is_packed) {
        sizes += text(", packed to {} ({}%)", made.size, made.size * 100 / std::max<std::size_t>(made.raw_size, 1));
    } else if (made.raw_size >= 1024) {
        sizes += " (" + byte_size_text(static_cast<std::int64_t>(made.raw_size)) + ")";
    }
    sizes = running_.valid() ? "Working..." : made.files.empty() ? "Nothing to write" : sizes;
    ui::label(sizes);
    ui::note("export size", sizes);
}

void LivePreview::draw_content() const {
    const ByteView bytes = result_.delivery.files[0].bytes;
    const bool is_source = result_.delivery.is_source;
    const std::size_t rows = is_source ? result_.lines.size() : (bytes.size() + bytes_a_row - 1) / bytes_a_row;
    const auto row_of = [&](std::size_t row) {
        return bytes.subspan(row * bytes_a_row, std::min(bytes_a_row, bytes.size() - row * bytes_a_row));
    };
    const ImU32 ink = running_.valid() ? theme::faint_ink : theme::ink;
    const UseFont mono(Font::mono);
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2(12, 1));
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(std::min(rows, most_rows)));
    while (clipper.Step()) {
        for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row) {
            if (is_source) {
                ui::label(with_tabs_as_spaces(result_.lines[row]) + " ", ink);
            } else {
                ui::label(text("{:06X}", row * bytes_a_row), theme::faint_ink);
                ImGui::SameLine();
                ui::label(hex_words(row_of(row)), ink);
            }
        }
    }
    ImGui::PopStyleVar();
    if (rows > most_rows) {
        ui::label("... and more", theme::faint_ink);
    }
    ui::note("export start", rows == 0 ? "" : is_source ? std::string(result_.lines[0]) : hex_words(row_of(0)));
}

void LivePreview::draw(Editor& editor) {
    poll(editor);
    draw_sizes();
    for (const std::string& warning : result_.warnings) {
        ui::paragraph(warning, theme::warning);
    }
    ui::begin_well("preview", {}, ImGuiWindowFlags_HorizontalScrollbar);
    if (!result_.delivery.files.empty()) {
        draw_content();
    } else if (!failure().empty()) {
        ui::paragraph(failure(), theme::danger);
        ui::note("export failure", failure());
    }
    ImGui::EndChild();
}

} // namespace plonk::editor
