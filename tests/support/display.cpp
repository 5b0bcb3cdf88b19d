#include "support/display.hpp"

#include "base/error.hpp"
#include "base/text.hpp"

#include <csignal>

namespace plonk::test {

// Without auto-repeat (-r), a key that is held on a slow machine is still one press.
Display::Display(Size size)
    : server_({"Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-r", "-dpi", "96", "-fbdir",
               to_text(folder_.path()), "-screen", "0", to_text(size) + "x24"},
              {.out = folder_.write("number", "")}) {
    eventually([&] { return folder_.read_text("number").ends_with('\n') || !server_.running(); });
    if (!server_.running()) {
        fail("Xvfb did not start; is it installed?");
    }
    variable_ = text("DISPLAY=:{}", trim(folder_.read_text("number")));
}

Display::~Display() {
    // Xvfb sleeps through a signal that comes just as it starts to wait, so one may not be enough.
    eventually([&] {
        server_.signal(SIGTERM);
        return !server_.running();
    });
}

void Display::screenshot(const Path& png) const {
    folder_.write("screen.pnm", run(folder_, {"xwdtopnm", "Xvfb_screen0"}).out);
    write_file(png, as_bytes(run(folder_, {"pnmtopng", "screen.pnm"}).out));
}

} // namespace plonk::test
