// Catch2, in either of its major versions, and the checks that Plonk's tests share.
#pragma once

#if __has_include(<catch2/catch_test_macros.hpp>)
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/generators/catch_generators_range.hpp>
#include <catch2/interfaces/catch_interfaces_capture.hpp>
#else
#include <catch2/catch.hpp>
#endif

#include "base/bytes.hpp"
#include "base/error.hpp"

#include <functional>
#include <string>

namespace plonk::test {

/// The message of the Error that `work` throws, or "(no error)".
std::string error_of(const std::function<void()>& work);

/// Bytes as hex words: "0F0F FF00".
std::string words(ByteView bytes);
/// Hex digits as bytes; spaces are ignored.
Bytes from_hex(std::string_view digits);

/// Says that a test was skipped, and why; the caller then returns.
void report_skipped(std::string_view reason);

} // namespace plonk::test

#define CHECK_CONTAINS(haystack, needle)                                                                               \
    do {                                                                                                               \
        const std::string searched_text{std::string_view(haystack)};                                                   \
        INFO("in: " << searched_text);                                                                                 \
        CHECK(searched_text.contains(needle));                                                                         \
    } while (false)

/// Checks that the statement throws an Error whose message holds `part`.
#define CHECK_REFUSED(statement, part) CHECK_CONTAINS(plonk::test::error_of([&] { statement; }), part)
