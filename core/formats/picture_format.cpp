#include "formats/picture_format.hpp"

#include "picture/grab.hpp"
#include "picture/picture_file.hpp"

namespace plonk {
namespace {

Project grab_input(const ReadRequest& request, Warnings& warnings) {
    const Options& options = request.options;
    return grabbed_project(grab(read_for_grab(request.bytes, options, warnings), options, warnings), request.path,
                           options);
}

} // namespace

Format picture_format() {
    return {.name = "picture",
            .description = "Picture",
            .extensions = picture_extensions(),
            .read_options = grab_options(),
            .recognise = is_picture,
            .read = grab_input};
}

} // namespace plonk
