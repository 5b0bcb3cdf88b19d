#include "editor/platform/imgui_adapter.hpp"

#include "base/assets.hpp"
#include "editor/platform/window.hpp"

#include <glad/gl.h>

#include <SDL_events.h>
#include <imgui_impl_opengl3.h>
#include <imgui_internal.h>
#if __has_include(<imgui_impl_sdl2.h>)
#include <imgui_impl_sdl2.h>
#else
#include <imgui_impl_sdl.h>
#endif

namespace plonk::editor {
namespace {

struct FontFile {
    const char* name;
    float size;
};

/// In the order of Font.
constexpr std::array<FontFile, 5> font_files{{{"fonts/Inter-Regular.otf", 16},
                                              {"fonts/Inter-SemiBold.otf", 16},
                                              {"fonts/Hack-Regular.ttf", 14},
                                              {"fonts/Inter-SemiBold.otf", 40},
                                              {"fonts/Inter-SemiBold.otf", 12}}};

constexpr std::array<ImWchar, 3> ascii_glyphs{0x20, 0x7E, 0};
/// Latin, Greek, Cyrillic, punctuation and arrows.
constexpr std::array<ImWchar, 11> text_glyphs{0x20,   0x17F,  0x391,  0x3CE,  0x400, 0x45F,
                                              0x2010, 0x2026, 0x2190, 0x2193, 0};
constexpr std::array<ImWchar, 3> icon_glyphs{0xF000, 0xF2E0, 0};

void add_font(FontFile file, float scale, const ImWchar* glyphs, ImFontConfig config = {}) {
    const ByteView bytes = find_asset(editor_assets(), file.name)->bytes;
    config.FontDataOwnedByAtlas = false;
    config.OversampleH = scale < 1.5F && !config.MergeMode ? 2 : 1;
    ImGui::GetIO().Fonts->AddFontFromMemoryTTF(const_cast<std::uint8_t*>(bytes.data()), static_cast<int>(bytes.size()),
                                               file.size * scale, &config, glyphs);
}

void add_fonts(float scale) {
    add_font(font_files[0], scale, text_glyphs.data());
    ImFontConfig icons;
    icons.MergeMode = true;
    icons.GlyphMinAdvanceX = 16 * scale;
    add_font({"fonts/forkawesome-webfont.ttf", 14}, scale, icon_glyphs.data(), icons);
    add_font(font_files[1], scale, text_glyphs.data());
    add_font(font_files[2], scale, text_glyphs.data());
    add_font(font_files[3], scale, ascii_glyphs.data());
    add_font(font_files[4], scale, ascii_glyphs.data());
}

void feed_input(const Input& input) {
    ImGuiIO& io = ImGui::GetIO();
    // The back end would give the devices' state as it is now, which may be several clicks ahead of this frame.
#if IMGUI_VERSION_NUM >= 18700
    io.ConfigInputTrickleEventQueue = false;
    io.AddMousePosEvent(input.mouse.x, input.mouse.y);
    for (int button = 0; button < 3; ++button) {
        io.AddMouseButtonEvent(button, input.buttons[button]);
    }
#else
    io.MousePos = input.mouse;
    std::ranges::copy(input.buttons, io.MouseDown);
    io.KeyCtrl = input.modifiers.ctrl && !io.KeySuper;
    io.KeyShift = input.modifiers.shift;
    io.KeyAlt = input.modifiers.alt;
#endif
}

} // namespace

ImGuiSession::ImGuiSession(Window& window) : window_(window) {
    ImGui::CreateContext();
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    // A blinking cursor would need frames while nothing changes.
    io.ConfigInputTextCursorBlink = false;
    ImGui_ImplSDL2_InitForOpenGL(window.handle(), window.gl_context());
    ImGui_ImplOpenGL3_Init("#version 330 core");
}

ImGuiSession::~ImGuiSession() {
    ImGui_ImplOpenGL3_Shutdown();
    ImGui_ImplSDL2_Shutdown();
    ImGui::DestroyContext();
}

void ImGuiSession::load_fonts(float scale) {
#if IMGUI_VERSION_NUM >= 19200
    // Glyphs are drawn on demand, at the density of the frame.
    if (font_scale_ == 0) {
        add_fonts(1);
    }
#else
    ImGui::GetIO().Fonts->Clear();
    ImGui::GetIO().FontGlobalScale = 1 / scale;
    add_fonts(scale);
    if (font_scale_ != 0) {
        ImGui_ImplOpenGL3_DestroyFontsTexture();
        ImGui_ImplOpenGL3_CreateFontsTexture();
    }
#endif
    font_scale_ = scale;
}

void ImGuiSession::begin_frame(const Input& input, float scale) {
    if (scale != font_scale_) {
        load_fonts(scale);
    }
    ImGui_ImplOpenGL3_NewFrame();
    ImGui_ImplSDL2_NewFrame();
    ImGuiIO& io = ImGui::GetIO();
    const Size pixels = window_.pixel_size();
    io.DisplaySize = ImVec2(static_cast<float>(pixels.width), static_cast<float>(pixels.height)) * (1 / scale);
    io.DisplayFramebufferScale = {scale, scale};
    // Time follows the events, so that a slow frame neither repeats a key nor splits a double click.
    io.DeltaTime = static_cast<float>(std::max(input.seconds - seconds_, 0.001));
    seconds_ += io.DeltaTime;
    feed_input(input);
    ImGui::NewFrame();
}

void ImGuiSession::end_frame() {
    ImGui::GetCurrentContext()->DimBgRatio = 1;
    ImGui::Render();
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    const ImVec4 backdrop = ImGui::GetStyleColorVec4(ImGuiCol_WindowBg);
    glClearColor(backdrop.x, backdrop.y, backdrop.z, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

void pass_to_imgui(const SDL_Event& event) {
    // Outside a field or a dialog Tab is a shortcut, and ImGui would give the keyboard to the first field.
    const bool is_tab = event.type == SDL_KEYDOWN && event.key.keysym.sym == SDLK_TAB;
    if (!is_tab || ImGui::GetIO().WantTextInput || is_popup_open(0)) {
        ImGui_ImplSDL2_ProcessEvent(&event);
    }
}

UseFont::UseFont(Font font) {
    ImFont* face = ImGui::GetIO().Fonts->Fonts[static_cast<int>(font)];
#if IMGUI_VERSION_NUM >= 19200
    ImGui::PushFont(face, face->LegacySize);
#else
    ImGui::PushFont(face);
#endif
}

UseFont::~UseFont() {
    ImGui::PopFont();
}

float ui_scale() {
    return ImGui::GetIO().DisplayFramebufferScale.x;
}

void draw_texture(ImDrawList& list, unsigned texture, ImVec2 min, ImVec2 max, ImU32 tint) {
    // ImTextureID is a pointer in older versions and a number in newer ones.
    const auto id = std::bit_cast<ImTextureID>(std::uintptr_t{texture});
#if IMGUI_VERSION_NUM >= 19280
    list.AddCallback(ImGui::GetPlatformIO().DrawCallback_SetSamplerNearest, nullptr);
    list.AddImage(id, min, max, {0, 0}, {1, 1}, tint);
    list.AddCallback(ImGui::GetPlatformIO().DrawCallback_SetSamplerLinear, nullptr);
#else
    list.AddImage(id, min, max, {0, 0}, {1, 1}, tint);
#endif
}

void stroke_path(ImDrawList& list, ImU32 colour, float thickness, ImDrawFlags flags) {
#if IMGUI_VERSION_NUM >= 19280
    list.PathStroke(colour, thickness, flags);
#else
    list.PathStroke(colour, flags, thickness);
#endif
}

void stroke_rect(ImDrawList& list, ImVec2 min, ImVec2 max, ImU32 colour, float thickness, float rounding) {
    list.PathRect(min + ImVec2(0.5F, 0.5F), max - ImVec2(0.5F, 0.5F), rounding);
    stroke_path(list, colour, thickness, ImDrawFlags_Closed);
}

bool begin_child(const char* id, ImVec2 size, bool padded, ImGuiWindowFlags flags) {
#if IMGUI_VERSION_NUM >= 19000
    return ImGui::BeginChild(id, size, padded ? ImGuiChildFlags_AlwaysUseWindowPadding : 0, flags);
#else
    return ImGui::BeginChild(id, size, false, flags | (padded ? ImGuiWindowFlags_AlwaysUseWindowPadding : 0));
#endif
}

void forget_left_field() {
#if IMGUI_VERSION_NUM >= 18950
    ImGui::GetCurrentContext()->InputTextDeactivatedState.ID = 0;
#endif
}

bool is_widget_active() {
    return ImGui::IsAnyItemActive();
}

void release_widget() {
    ImGui::ClearActiveID();
}

bool is_popup_open(int dialogs) {
    return ImGui::GetCurrentContext()->OpenPopupStack.Size > dialogs;
}

void close_popups(int dialogs) {
    if (is_popup_open(dialogs)) {
        ImGui::ClosePopupToLevel(dialogs, true);
    }
}

void draw_unwinding(const std::function<void()>& draw) {
#if IMGUI_VERSION_NUM >= 19130
    ImGuiErrorRecoveryState state;
    ImGui::ErrorRecoveryStoreState(&state);
    const auto unwind = [&] {
        ImGui::GetIO().ConfigErrorRecoveryEnableAssert = ImGui::GetIO().ConfigErrorRecoveryEnableTooltip = false;
        ImGui::ErrorRecoveryTryToRecoverState(&state);
    };
#else
    const ImGuiContext& context = *ImGui::GetCurrentContext();
    const auto unwind = [&, depth = context.CurrentWindowStack.Size] {
        for (ImGui::ErrorCheckEndWindowRecover(nullptr); context.CurrentWindowStack.Size > depth;
             ImGui::ErrorCheckEndWindowRecover(nullptr)) {
            const ImGuiWindowFlags flags = context.CurrentWindow->Flags;
            (flags & ImGuiWindowFlags_ChildWindow && !(flags & ImGuiWindowFlags_Popup) ? ImGui::EndChild
                                                                                       : ImGui::End)();
        }
    };
#endif
    try {
        draw();
    } catch (...) {
        unwind();
        throw;
    }
}

} // namespace plonk::editor
