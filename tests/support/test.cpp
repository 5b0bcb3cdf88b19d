#include "support/test.hpp"

#include "base/text.hpp"

namespace plonk::test {

std::string error_of(const std::function<void()>& work) {
    try {
        work();
    } catch (const Error& error) {
        return error.what();
    }
    return "(no error)";
}

std::string words(ByteView bytes) {
    std::string digits;
    for (std::size_t at = 0; at < bytes.size(); ++at) {
        digits += text("{}{:02X}", at > 0 && at % 2 == 0 ? " " : "", bytes[at]);
    }
    return digits;
}

Bytes from_hex(std::string_view digits) {
    Bytes bytes;
    for (const std::string_view word : split_words(digits)) {
        for (std::size_t at = 0; at < word.size(); at += 2) {
            put_u8(bytes, static_cast<std::uint32_t>(parse_integer(text("${}", word.substr(at, 2))).value()));
        }
    }
    return bytes;
}

} // namespace plonk::test
