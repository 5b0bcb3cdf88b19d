#include "amiga/emulator.hpp"

#include "base/text.hpp"
#include "export/amiga/hardware.hpp"
#include "picture/picture_file.hpp"
#include "support/test.hpp"

#include <chrono>
#include <thread>

namespace plonk::test {
namespace {

using Clock = std::chrono::steady_clock;
using namespace std::chrono_literals;

/// Only a failure takes this long.
constexpr auto patience = 120s;

// In order: none of the user's settings and no links to the outside; as fast as it can, in silence; the emulator's
// own cropped screenshots, which its messages never cover; and a window under the pointer, since with no window
// manager that is where keys go.
constexpr std::string_view emulator_settings = R"([fs-uae]
end_config = 1
kickstart_file = internal
bsdsocket_library = 0
network_card = 0
serial_port = none
parallel_port = none
game_mode = 0

warp_mode = 1
floppy_drive_speed = 0
floppy_drive_volume = 0
audio_driver = dummy

low_resolution = 1
line_doubling = 0
zoom = 640x512
screenshots_output_mask = 2

window_x = 0
window_y = 0
window_width = 320
window_height = 256
initial_input_grab = 0
automatic_input_grab = 0
)";

Screen screen_from_png(ByteView png) {
    Warnings warnings;
    const Picture picture = read_picture(png, warnings);
    const Bytes rgba = to_rgba(picture);
    Screen screen;
    for (std::size_t at = 0; picture.size == amiga_screen && at < picture.size.area(); ++at) {
        screen.insert(screen.end(), &rgba[at * 4], &rgba[at * 4 + 3]);
    }
    return screen;
}

std::string describe_difference(const Screen& shown, const Screen& wanted) {
    if (shown.size() != wanted.size()) {
        return "the display is not 320x256";
    }
    std::vector<std::string> places;
    int count = 0;
    for (int at = 0; at * 3 < std::ssize(shown); ++at) {
        const auto colour = [&](const Screen& screen) {
            return Rgb{screen[at * 3], screen[at * 3 + 1], screen[at * 3 + 2]};
        };
        if (colour(shown) != colour(wanted) && ++count <= 5) {
            places.push_back(text("{},{} is {} for {}", at % amiga_screen.width, at / amiga_screen.width,
                                  to_text(colour(shown)), to_text(colour(wanted))));
        }
    }
    return text("{} differ: {}", counted(count, "pixel"), join(places, "; "));
}

} // namespace

bool have_amiga() {
    return have_program("fs-uae") && have_program("Xvfb") && have_program("xdotool") &&
           have_program("m68k-linux-gnu-as");
}

Emulator::Emulator(const Path& disk, const Setting& setting) : display_(amiga_screen) {
    const std::string home = to_text(folder_.path());
    folder_.write(
        "amiga.fs-uae",
        text("{}amiga_model = {}\njoystick_port_1 = {}\n{} = {}\nbase_dir = {}\nscreenshots_output_dir = {}\n",
             emulator_settings, setting.model, setting.joystick ? "keyboard" : "none",
             std::filesystem::is_directory(disk) ? "hard_drive_0" : "floppy_drive_0", to_text(disk), home, home));
    emulator_.emplace(Arguments{"fs-uae", "amiga.fs-uae"},
                      Child::Setting{folder_.path(),
                                     {display_.variable(), "HOME=" + home, "SDL_AUDIODRIVER=dummy"},
                                     folder_ / "log",
                                     folder_ / "log"});
}

void Emulator::xdotool(const std::string& action, const Arguments& keys) {
    Arguments command{"xdotool", action, "--"};
    command.insert(command.end(), keys.begin(), keys.end());
    if (!keys.empty() && run(folder_, command, {display_.variable()}).status != 0) {
        FAIL("xdotool failed");
    }
}

void Emulator::hold(const Arguments& keys) {
    xdotool("keyup", held_);
    held_ = keys;
    xdotool("keydown", held_);
}

void Emulator::tap(const std::string& key) {
    hold({key});
    // The Amiga looks at the keys once a frame.
    for (int frame = 0; frame < 3; ++frame) {
        screenshot();
    }
    hold({});
}

Screen Emulator::screenshot() {
    constexpr std::string_view png_end = "IEND\xAE\x42\x60\x82";
    for (const auto deadline = Clock::now() + patience; emulator_->running() && Clock::now() < deadline;) {
        xdotool("key", {"Print"});
        std::this_thread::sleep_for(60ms);
        std::map<std::filesystem::file_time_type, Bytes> finished;
        for (const auto& entry : std::filesystem::directory_iterator(folder_.path())) {
            if (Bytes png = extension_of(entry) == ".png" ? read_file(entry) : Bytes();
                as_text(png).ends_with(png_end)) {
                finished[entry.last_write_time()] = std::move(png);
                std::filesystem::remove(entry);
            }
        }
        if (!finished.empty()) {
            return screen_from_png(finished.rbegin()->second);
        }
    }
    FAIL("the emulator takes no screenshots: " << folder_.read_text("log"));
    return {};
}

void Emulator::expect(const Screen& wanted, const std::function<void(const Screen&)>& each) {
    const auto deadline = Clock::now() + patience;
    Screen shown = screenshot();
    for (; shown != wanted && Clock::now() < deadline; shown = screenshot()) {
        if (each) {
            each(shown);
        }
    }
    const bool is_shown = shown == wanted;
    INFO(describe_difference(shown, wanted));
    REQUIRE(is_shown);
}

} // namespace plonk::test
