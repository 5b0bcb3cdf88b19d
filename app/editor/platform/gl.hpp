// OpenGL objects that free themselves.
#pragma once

#include "base/bytes.hpp"
#include "base/geometry.hpp"

#include <string_view>
#include <utility>

namespace plonk::editor {

enum class GlKind { texture, buffer, framebuffer, vertex_array, program };

/// Made when it is first used.
class GlObject {
public:
    explicit GlObject(GlKind kind) : kind_(kind) {}
    GlObject(GlObject&& other) noexcept : kind_(other.kind_), name_(std::exchange(other.name_, 0)) {}
    GlObject(const GlObject&) = delete;
    GlObject& operator=(const GlObject&) = delete;
    ~GlObject();

    unsigned name() const;

private:
    GlKind kind_;
    mutable unsigned name_ = 0;
};

enum class TexelFormat { rgba, u16, u32 };

/// A picture on the GPU, top row first.
class Texture {
public:
    unsigned name() const { return texture_.name(); }
    Size size() const { return size_; }

    /// `texels` may be null, to leave the content undefined.
    void assign(Size size, TexelFormat format, const void* texels);
    void update(Rect area, TexelFormat format, const void* texels);
    void bind(int unit) const;
    Bytes read_rgba() const;

private:
    GlObject texture_{GlKind::texture};
    Size size_;
};

/// A long array that a shader can index.
class TexelArray {
public:
    void assign(std::size_t count, TexelFormat format, const void* texels);
    void update(std::size_t byte_offset, std::size_t byte_count, const void* texels);
    void bind(int unit) const;

private:
    GlObject buffer_{GlKind::buffer};
    GlObject texture_{GlKind::texture};
};

/// Compiles shaders/NAME.vert and shaders/NAME.frag from the assets.
GlObject build_program(std::string_view name);

} // namespace plonk::editor
