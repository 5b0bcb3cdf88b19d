// A Tiled document (a map, a tileset or a template), whichever syntax it has.
//
// It is a tree of values with the names and nesting of Tiled's JSON. XML has only text, so a number or a flag may be
// text, and Node reads either. A layer's cells are always text: numbers between commas, or base64.
#pragma once

#include "base/error.hpp"
#include "base/files.hpp"
#include "base/geometry.hpp"
#include "base/value.hpp"

#include <functional>
#include <vector>

namespace plonk::tiled {

/// These call `let_go` once they have a copy of their own.
Value parse_xml_document(ByteView bytes, const std::function<void()>& let_go);
Value parse_json_document(ByteView bytes, const std::function<void()>& let_go);
/// In whichever syntax it has.
Value parse_document(ByteView bytes, const std::function<void()>& let_go = [] {});

Bytes xml_document(const Value& document);
Bytes json_document_text(const Value& document);

/// A record of a document. A member that it lacks reads as the fallback; one of the wrong type throws an Error.
class Node {
public:
    /// The value must outlive the node.
    Node(const Value& value) : value_(&value) {}

    const Value& value() const { return *value_; }
    bool has(std::string_view name) const { return !(*value_)[name].is_null(); }
    Node operator[](std::string_view name) const { return (*value_)[name]; }

    std::string words(std::string_view name) const { return (*value_)[name].display(); }
    double real(std::string_view name, double fallback = 0) const;
    /// Small enough that a few can be added up.
    int number(std::string_view name, int fallback = 0) const;
    bool flag(std::string_view name, bool fallback = false) const;
    /// Of the members `prefix`width and `prefix`height.
    Size size(const std::string& prefix = {}) const { return {number(prefix + "width"), number(prefix + "height")}; }
    std::vector<Node> list(std::string_view name) const;
    /// From a list, or from text with commas, where a gap is -1.
    std::vector<int> numbers(std::string_view name) const;
    /// Called the class in some versions of Tiled, and the type in others.
    std::string class_name() const { return words(has("class") ? "class" : "type"); }
    /// The file that a member names, in a document that lies in `folder`.
    Path file(std::string_view name, const Path& folder) const;

private:
    const Value* value_;
};

/// Runs `work`, putting `place` before what any Error says.
template <class Work>
decltype(auto) within(const std::string& place, Work&& work) {
    try {
        return work();
    } catch (const Error& error) {
        throw Error(error.what(), place, error.kind());
    }
}

/// The name of a file to go beside `main`: its stem, then `suffix` without what no file name may hold, then a number
/// if one of the `others` has that name, then `ending`.
Path path_beside(const Path& main, std::string suffix, std::string_view ending, std::span<const OutputFile> others);

/// Adds the line unless it is there already.
void warn_once(Warnings& warnings, const std::string& line);

} // namespace plonk::tiled
