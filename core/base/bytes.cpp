#include "base/bytes.hpp"

#include "base/error.hpp"

namespace plonk {

void ByteReader::fail_cut_short(std::size_t wanted) const {
    fail("{} is cut short: it has {} bytes and needs at least {}", what_, bytes_.size(), position_ + wanted);
}

} // namespace plonk
