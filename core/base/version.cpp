#include "base/version.hpp"

namespace plonk {

std::string_view version() {
    return PLONK_VERSION;
}

} // namespace plonk
