// A PAL Amiga in FS-UAE, on its built-in AROS ROM, whose screen and keys a test can reach.
//
// Tests wait for the picture that they expect, never for a length of time, so a busy machine only makes them slower.
#pragma once

#include "support/display.hpp"

#include <functional>
#include <optional>

namespace plonk::test {

/// 320x256 pixels of red, green and blue.
using Screen = Bytes;

/// Whether the emulator and the 68000 tools are installed. If not, it reports the test as skipped.
bool have_amiga();

class Emulator {
public:
    struct Setting {
        std::string model = "A500";
        bool joystick = true; ///< The cursor keys and `fire` are a joystick, not part of the keyboard.
    };

    /// The right Ctrl key, by its code: given its name, xdotool presses the left one too.
    static constexpr const char* fire = "105";

    /// `disk` is an ADF, or a folder with S/Startup-Sequence.
    Emulator(const Path& disk, const Setting& setting);

    /// Lets go of all other keys.
    void hold(const Arguments& keys);
    void tap(const std::string& key);

    /// Fails the test unless this comes to be shown. `each` sees every other screen on the way.
    void expect(const Screen& wanted, const std::function<void(const Screen&)>& each = {});

private:
    void xdotool(const std::string& action, const Arguments& keys);
    /// Of a frame that began after the call. Empty while the display has another size.
    Screen screenshot();

    Scratch folder_;
    Display display_;
    std::optional<Child> emulator_;
    Arguments held_;
};

} // namespace plonk::test
