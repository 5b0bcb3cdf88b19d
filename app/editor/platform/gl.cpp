#include "editor/platform/gl.hpp"

#include "base/assets.hpp"
#include "base/error.hpp"

#include <glad/gl.h>

#include <array>

namespace plonk::editor {
namespace {

struct GlFormat {
    GLenum internal;
    GLenum layout;
    GLenum type;
    std::size_t bytes;
};

GlFormat gl_format(TexelFormat format) {
    switch (format) {
    case TexelFormat::u16: return {GL_R16UI, GL_RED_INTEGER, GL_UNSIGNED_SHORT, 2};
    case TexelFormat::u32: return {GL_R32UI, GL_RED_INTEGER, GL_UNSIGNED_INT, 4};
    case TexelFormat::rgba: break;
    }
    return {GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE, 4};
}

void attach_shader(GLuint program, GLenum stage, const std::string& asset) {
    const std::string_view source = as_text(find_asset(editor_assets(), asset)->bytes);
    const char* start = source.data();
    const auto length = static_cast<GLint>(source.size());
    const GLuint shader = glCreateShader(stage);
    glShaderSource(shader, 1, &start, &length);
    glCompileShader(shader);
    GLint compiled = 0;
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    std::array<char, 1024> log{};
    glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
    glAttachShader(program, shader);
    glDeleteShader(shader);
    if (!compiled) {
        fail("the graphics driver refused {}: {}", asset, log.data());
    }
}

} // namespace

GlObject::~GlObject() {
    if (name_ == 0) {
        return;
    }
    switch (kind_) {
    case GlKind::texture: glDeleteTextures(1, &name_); break;
    case GlKind::buffer: glDeleteBuffers(1, &name_); break;
    case GlKind::framebuffer: glDeleteFramebuffers(1, &name_); break;
    case GlKind::vertex_array: glDeleteVertexArrays(1, &name_); break;
    case GlKind::program: glDeleteProgram(name_); break;
    }
}

unsigned GlObject::name() const {
    if (name_ != 0) {
        return name_;
    }
    switch (kind_) {
    case GlKind::texture: glGenTextures(1, &name_); break;
    case GlKind::buffer: glGenBuffers(1, &name_); break;
    case GlKind::framebuffer: glGenFramebuffers(1, &name_); break;
    case GlKind::vertex_array: glGenVertexArrays(1, &name_); break;
    case GlKind::program: name_ = glCreateProgram(); break;
    }
    return name_;
}

void Texture::assign(Size size, TexelFormat format, const void* texels) {
    const GlFormat gl = gl_format(format);
    size_ = size;
    bind(0);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    glTexImage2D(GL_TEXTURE_2D, 0, static_cast<GLint>(gl.internal), size.width, size.height, 0, gl.layout, gl.type,
                 texels);
}

void Texture::update(Rect area, TexelFormat format, const void* texels) {
    const GlFormat gl = gl_format(format);
    bind(0);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    glTexSubImage2D(GL_TEXTURE_2D, 0, area.x, area.y, area.width, area.height, gl.layout, gl.type, texels);
}

void Texture::bind(int unit) const {
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(GL_TEXTURE_2D, name());
}

Bytes Texture::read_rgba() const {
    Bytes rgba(size_.area() * 4);
    bind(0);
    glGetTexImage(GL_TEXTURE_2D, 0, GL_RGBA, GL_UNSIGNED_BYTE, rgba.data());
    return rgba;
}

void TexelArray::assign(std::size_t count, TexelFormat format, const void* texels) {
    const GlFormat gl = gl_format(format);
    glBindBuffer(GL_TEXTURE_BUFFER, buffer_.name());
    glBufferData(GL_TEXTURE_BUFFER, static_cast<GLsizeiptr>(count * gl.bytes), texels, GL_DYNAMIC_DRAW);
    bind(0);
    glTexBuffer(GL_TEXTURE_BUFFER, gl.internal, buffer_.name());
}

void TexelArray::update(std::size_t byte_offset, std::size_t byte_count, const void* texels) {
    glBindBuffer(GL_TEXTURE_BUFFER, buffer_.name());
    glBufferSubData(GL_TEXTURE_BUFFER, static_cast<GLintptr>(byte_offset), static_cast<GLsizeiptr>(byte_count), texels);
}

void TexelArray::bind(int unit) const {
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(GL_TEXTURE_BUFFER, texture_.name());
}

GlObject build_program(std::string_view name) {
    GlObject program(GlKind::program);
    attach_shader(program.name(), GL_VERTEX_SHADER, text("shaders/{}.vert", name));
    attach_shader(program.name(), GL_FRAGMENT_SHADER, text("shaders/{}.frag", name));
    glLinkProgram(program.name());
    GLint linked = 0;
    glGetProgramiv(program.name(), GL_LINK_STATUS, &linked);
    if (!linked) {
        fail("the graphics driver could not link the {} shader", name);
    }
    return program;
}

} // namespace plonk::editor
