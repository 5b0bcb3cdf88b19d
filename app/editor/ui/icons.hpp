// Characters of the icon font, to put in any text. Every Fork Awesome icon up to U+F2E0 can be added here.
#pragma once

namespace plonk::editor::icon {

inline constexpr const char* adjust = "\uF042";
inline constexpr const char* arrow_down = "\uF063";
inline constexpr const char* arrow_left = "\uF060";
inline constexpr const char* arrow_right = "\uF061";
inline constexpr const char* arrow_up = "\uF062";
inline constexpr const char* arrows = "\uF047";
inline constexpr const char* arrows_h = "\uF07E";
inline constexpr const char* arrows_v = "\uF07D";
inline constexpr const char* caret_down = "\uF0D7";
inline constexpr const char* check = "\uF00C";
inline constexpr const char* circle = "\uF111";
inline constexpr const char* circle_o = "\uF10C";
inline constexpr const char* clipboard = "\uF0EA";
inline constexpr const char* clone = "\uF24D";
inline constexpr const char* cog = "\uF013";
inline constexpr const char* compress = "\uF066";
inline constexpr const char* crosshairs = "\uF05B";
inline constexpr const char* cube = "\uF1B2";
inline constexpr const char* desktop = "\uF108";
inline constexpr const char* ellipsis_h = "\uF141";
inline constexpr const char* eraser = "\uF12D";
inline constexpr const char* exclamation_triangle = "\uF071";
inline constexpr const char* expand = "\uF065";
inline constexpr const char* eye = "\uF06E";
inline constexpr const char* eye_slash = "\uF070";
inline constexpr const char* eyedropper = "\uF1FB";
inline constexpr const char* file = "\uF15B";
inline constexpr const char* file_o = "\uF016";
inline constexpr const char* flag = "\uF024";
inline constexpr const char* floppy_o = "\uF0C7";
inline constexpr const char* folder = "\uF07B";
inline constexpr const char* folder_open = "\uF07C";
inline constexpr const char* font = "\uF031";
inline constexpr const char* gamepad = "\uF11B";
inline constexpr const char* hand_paper_o = "\uF256";
inline constexpr const char* home = "\uF015";
inline constexpr const char* keyboard_o = "\uF11C";
inline constexpr const char* level_up = "\uF148";
inline constexpr const char* link = "\uF0C1";
inline constexpr const char* lock = "\uF023";
inline constexpr const char* magic = "\uF0D0";
inline constexpr const char* minus = "\uF068";
inline constexpr const char* pencil = "\uF040";
inline constexpr const char* picture_o = "\uF03E";
inline constexpr const char* play = "\uF04B";
inline constexpr const char* plus = "\uF067";
inline constexpr const char* print = "\uF02F";
inline constexpr const char* random = "\uF074";
inline constexpr const char* refresh = "\uF021";
inline constexpr const char* repeat = "\uF01E";
inline constexpr const char* search = "\uF002";
inline constexpr const char* search_minus = "\uF010";
inline constexpr const char* search_plus = "\uF00E";
inline constexpr const char* square = "\uF0C8";
inline constexpr const char* square_o = "\uF096";
inline constexpr const char* stop = "\uF04D";
inline constexpr const char* th = "\uF00A";
inline constexpr const char* times = "\uF00D";
inline constexpr const char* tint = "\uF043";
inline constexpr const char* trash = "\uF1F8";
inline constexpr const char* undo = "\uF0E2";
inline constexpr const char* unlock_alt = "\uF13E";

} // namespace plonk::editor::icon
