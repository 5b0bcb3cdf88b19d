#include "editor/canvas/map_renderer.hpp"

#include "editor/platform/imgui_adapter.hpp"
#include "picture/compose.hpp"
#include "rules/appearance.hpp"

#include <glad/gl.h>

#include <algorithm>
#include <cmath>

namespace plonk::editor {
namespace {

/// With fewer screen pixels to a cell's side than this, a tile shows as its overview colour.
constexpr double smallest_detailed_cell = 4;

/// In the order of `sampler_names`. Unit 0 is left for uploading.
enum Unit { columns_unit = 1, pixels_unit = 4, frames_unit, overviews_unit, palette_unit };
constexpr std::array sampler_names{"columns", "rows", "cells", "pixels", "frames", "overviews", "palette"};

struct LayerShader {
    GlObject program = build_program("layer");
    GlObject no_vertices{GlKind::vertex_array};

    GLint location(const char* name) const { return glGetUniformLocation(program.name(), name); }
    void set(const char* name, int value) const { glUniform1i(location(name), value); }
    void set(const char* name, int x, int y) const { glUniform2i(location(name), x, y); }

    void use() const {
        glUseProgram(program.name());
        glBindVertexArray(no_vertices.name());
        for (int unit = columns_unit; const char* name : sampler_names) {
            set(name, unit++);
        }
    }
};

bool looks_the_same(const Project& a, const Project& b) {
    return a.target == b.target && a.kit.shares(b.kit) && a.palettes.shares(b.palettes) &&
           a.tilesets.shares(b.tilesets) && a.maps.shares(b.maps);
}

} // namespace

const Texture& MapRenderer::draw(const States& shared, const Project& project, const MapView& view) {
    if (view.size.empty() || (view == view_ && looks_the_same(project, project_))) {
        return target_;
    }
    project_ = project;
    view_ = view;
    moving_ = false;
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.name());
    if (target_.size() != view.size) {
        target_.assign(view.size, TexelFormat::rgba, nullptr);
        glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, target_.name(), 0);
    }
    glViewport(0, 0, view.size.width, view.size.height);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    shared.state<LayerShader>().use();

    const Map& map = project_.map(view.map);
    std::erase_if(layers_, [&](const auto& cached) { return !find_id(map.layers, cached.first); });
    bool is_first = true;
    for (const Layer& layer : map.layers) {
        // With every layer hidden, the last still draws the checkers.
        if (layer.visible || (is_first && &layer == &map.layers.back())) {
            draw_layer(shared, map, layer, std::exchange(is_first, false));
        }
    }
    glActiveTexture(GL_TEXTURE0);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    return target_;
}

void MapRenderer::draw_layer(const States& shared, const Map& map, const Layer& layer, bool is_first) {
    const Size cell = cell_size(project_, map);
    const bool from_afar = view_.scale < 1 && std::max(cell.width, cell.height) * view_.scale < smallest_detailed_cell;
    const Tileset& tileset = from_afar ? project_.tileset(layer.tileset) : shown_tileset(project_, layer);
    const Palette& palette = palette_of(project_, map, tileset);
    const LayerLook look = look_of(project_, map, layer);
    const auto shifted = [&](double start, double factor) {
        return view_.parallax && start > 0 ? std::floor(start * factor * view_.scale) / view_.scale : start;
    };

    LayerCache& cache = layers_[layer.id];
    cache.cells.update(
        project_, map, layer,
        {view_.size.width, shifted(view_.origin.x, layer.parallax_x), view_.scale, cell.width, map.size.width,
         map.wraps && view_.repeats},
        {view_.size.height, shifted(view_.origin.y, layer.parallax_y), view_.scale, cell.height, map.size.height},
        from_afar);
    shared.state<TileAtlases>().fetch(tileset, cache.atlas);
    load_palette(map, view_.seconds ? cycled(palette, *view_.seconds) : palette, cache.palette);
    const bool animated = view_.seconds && cache.atlas->is_animated();
    moving_ = moving_ || cache.atlas->is_animated() || std::ranges::any_of(palette.cycles, is_running);
    if (animated) {
        cache.atlas->frames_at(*view_.seconds).bind(frames_unit);
    }
    if (from_afar) {
        ColourTable colours = colours_on_line(palette, map.copper, changing_lines(map.copper) / 2, project_.target);
        std::ranges::rotate(colours, colours.begin() + look.offset);
        cache.atlas->overviews(colours).bind(overviews_unit);
    }
    cache.cells.bind(columns_unit);
    cache.atlas->pixels().bind(pixels_unit);
    cache.palette.bind(palette_unit);

    const LayerShader& shader = shared.state<LayerShader>();
    shader.set("tile_size", cell.width, cell.height);
    shader.set("offsets", look.offset, look.backdrop_offset);
    shader.set("last_palette_row", cache.palette.size().height - 1);
    shader.set("see_through", look.see_through);
    shader.set("animated", animated);
    shader.set("from_afar", from_afar);
    shader.set("show_pixels", layer.visible);
    shader.set("show_mask", layer.id == view_.mask_layer);
    shader.set("checker_side", is_first && view_.checkers ? 8 : 0);
    const bool has_sky = std::ranges::contains(map.copper, tileset.transparent, &Gradient::colour);
    shader.set("sky", is_first && view_.checkers && has_sky ? tileset.transparent : -1);
    (is_first ? glDisable : glEnable)(GL_BLEND);
    glDrawArrays(GL_TRIANGLES, 0, 3);
    glDisable(GL_BLEND);
}

void MapRenderer::load_palette(const Map& map, const Palette& palette, Texture& texture) const {
    const int lines = changing_lines(map.copper);
    const Size size{static_cast<int>(ColourTable().size()), lines > 0 ? view_.size.height : 1};
    std::vector<std::array<std::uint8_t, 4>> texels(size.area());
    int last_line = -1;
    for (int y = 0; y < size.height; ++y) {
        const auto line = static_cast<int>(std::clamp<double>(view_.origin.y + (y + 0.5) / view_.scale, 0, lines));
        const auto row = texels.begin() + static_cast<std::ptrdiff_t>(size.index({0, y}));
        if (std::exchange(last_line, line) == line) {
            std::copy_n(row - size.width, size.width, row);
            continue;
        }
        std::ranges::transform(colours_on_line(palette, map.copper, line, project_.target), row, [](Rgb colour) {
            return std::array<std::uint8_t, 4>{colour.red, colour.green, colour.blue, 255};
        });
    }
    texture.assign(size, TexelFormat::rgba, texels.data());
}

void MapRenderer::show(const States& shared, const Project& project, const MapView& view, ImVec2 corner) {
    const ImVec2 size(static_cast<float>(view.size.width), static_cast<float>(view.size.height));
    draw_texture(*ImGui::GetWindowDrawList(), draw(shared, project, view).name(), corner,
                 corner + size * (1 / ui_scale()));
}

Size to_pixels(ImVec2 units) {
    return {static_cast<int>(units.x * ui_scale()), static_cast<int>(units.y * ui_scale())};
}

} // namespace plonk::editor
