#include "model/kit.hpp"

namespace plonk {

bool Kit::operator==(const Kit&) const = default;

} // namespace plonk
