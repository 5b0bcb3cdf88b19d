// The one error type for bad input, and warnings as values.
#pragma once

#include "base/format.hpp"

#include <exception>
#include <string>
#include <vector>

namespace plonk {

/// Reads "file: place: cause". The cause should end with the way out where there is one.
class Error : public std::exception {
public:
    enum class Kind { input, usage };

    explicit Error(std::string cause, std::string place = {}, Kind kind = Kind::input);

    const char* what() const noexcept override { return message_.c_str(); }
    const std::string& file() const { return file_; }
    const std::string& place() const { return place_; }
    const std::string& cause() const { return cause_; }
    Kind kind() const { return kind_; }

    /// Names the file, unless an inner reader already has.
    void set_file(std::string file);

private:
    void compose_message();

    std::string file_;
    std::string place_;
    std::string cause_;
    std::string message_;
    Kind kind_;
};

using Warnings = std::vector<std::string>;

template <class... Args>
[[noreturn]] void fail(std::format_string<const Args&...> cause, const Args&... arguments) {
    throw Error(format_arguments(cause.get(), std::make_format_args(arguments...)));
}

/// `place` is a line, a byte offset, a cell or a key: "line 12".
template <class... Args>
[[noreturn]] void fail_at(const std::string& place, std::format_string<const Args&...> cause,
                          const Args&... arguments) {
    throw Error(format_arguments(cause.get(), std::make_format_args(arguments...)), place);
}

/// For options that are malformed or cannot go together; the command line exits with 2.
template <class... Args>
[[noreturn]] void fail_usage(std::format_string<const Args&...> cause, const Args&... arguments) {
    throw Error(format_arguments(cause.get(), std::make_format_args(arguments...)), {}, Error::Kind::usage);
}

/// Runs `work`, naming `file` in any error that it throws.
template <class Work>
decltype(auto) in_file(const std::string& file, Work&& work) {
    try {
        return work();
    } catch (Error& error) {
        error.set_file(file);
        throw;
    }
}

} // namespace plonk
