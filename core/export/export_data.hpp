// What an export makes, before it is packed or turned into source code: bytes, how they group, and named constants.
#pragma once

#include "formats/raw/numbers.hpp"

#include <string>
#include <vector>

namespace plonk {

/// It becomes LABEL_NAME in assembler and C, and {name:word} in a header. Any text will do for a name.
struct Constant {
    std::string name;
    std::int64_t value = 0;
    bool is_offset = false; ///< A place in the data, which moves when a header is put first.
};

/// A stretch of the data whose elements are alike.
struct DataRun {
    std::size_t bytes = 0;
    Width width = Width::byte; ///< Of big-endian elements; little-endian numbers count as bytes.
    bool is_picture = false;   ///< Its bytes must keep their order on any machine.
};

class ExportData {
public:
    ExportData() = default;
    /// With the order in which `add_number` stores bytes.
    explicit ExportData(Endian endian) : endian_(endian) {}

    const Bytes& bytes() const { return bytes_; }
    std::size_t size() const { return bytes_.size(); }
    const std::vector<DataRun>& runs() const { return runs_; }
    const std::vector<Constant>& constants() const { return constants_; }
    Bytes take_bytes() && { return std::move(bytes_); }

    /// Throws an Error that calls the value `what` if it does not fit. Negative values are in two's complement.
    void add_number(std::int64_t value, Width width, std::string_view what = "a value");
    /// Numbers that are already stored in this data's byte order.
    void add_numbers(Bytes numbers, Width width);
    void add_bytes(Bytes bytes) { add_numbers(std::move(bytes), Width::byte); }
    /// Bitplanes or chunky pixels. The width is only how assembler lists them.
    void add_picture(Bytes bytes, Width width = Width::word);
    /// Adds zeros up to a multiple of this many bytes.
    void align(std::size_t multiple);
    /// The other's bytes and constants.
    void append(ExportData other);

    void define(std::string name, std::int64_t value) { constants_.push_back({std::move(name), value}); }
    /// Defines `name` as the offset of whatever is added next.
    void mark(std::string name);

private:
    void add(Bytes bytes, DataRun run);
    void add_run(DataRun run);

    Endian endian_ = Endian::big;
    Bytes bytes_;
    std::vector<DataRun> runs_;
    std::vector<Constant> constants_;
};

} // namespace plonk
