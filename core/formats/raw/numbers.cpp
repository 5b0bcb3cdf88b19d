#include "formats/raw/numbers.hpp"

#include "base/error.hpp"

namespace plonk {

Option endian_option() {
    return labelled("Byte order", choice_option<Endian>("endian", Endian::big, "The byte order of words and longs"));
}

Endian endian_of(const Options& options) {
    return options.has("endian") ? options.choice<Endian>("endian") : Endian::big;
}

void put_number(Bytes& out, std::int64_t value, Width width, Endian endian, std::string_view what) {
    if (!fits(value, width)) {
        fail("{} is {}, which does not fit in a {}", what, value, name_of(width));
    }
    out.resize(out.size() + bytes_in(width));
    store_number(&out[out.size() - bytes_in(width)], static_cast<std::uint32_t>(value), width, endian);
}

} // namespace plonk
