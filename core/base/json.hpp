// JSON text to and from values.
#pragma once

#include "base/bytes.hpp"
#include "base/value.hpp"

#include <string>
#include <string_view>

namespace plonk {

/// Takes a byte-order mark, comments and trailing commas. Errors, merge conflicts among them, name the line.
Value parse_json(std::string_view json);

/// The value on one line.
std::string json_line(const Value& value);

/// The value laid out for people and for git: the same value always gives the same text, and small records take one
/// line each. A record whose names are numbers (map rows, tiles) has a member a line with blank lines between, because
/// git reports a conflict when two branches change lines that touch.
Bytes json_document(const Value& value);

} // namespace plonk
