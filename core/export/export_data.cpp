#include "export/export_data.hpp"

#include "base/limits.hpp"

namespace plonk {

void ExportData::add_number(std::int64_t value, Width width, std::string_view what) {
    put_number(bytes_, value, width, endian_, what);
    add_run({static_cast<std::size_t>(bytes_in(width)), endian_ == Endian::big ? width : Width::byte});
}

void ExportData::add_numbers(Bytes numbers, Width width) {
    const DataRun run{numbers.size(), endian_ == Endian::big ? width : Width::byte};
    add(std::move(numbers), run);
}

void ExportData::add_picture(Bytes bytes, Width width) {
    const DataRun run{bytes.size(), width, true};
    add(std::move(bytes), run);
}

void ExportData::align(std::size_t multiple) {
    add_bytes(Bytes((multiple - size() % multiple) % multiple));
}

void ExportData::append(ExportData other) {
    for (Constant& constant : other.constants_) {
        constant.value += constant.is_offset ? static_cast<std::int64_t>(size()) : 0;
        constants_.push_back(std::move(constant));
    }
    add(std::move(other.bytes_), {});
    for (const DataRun& run : other.runs_) {
        add_run(run);
    }
}

void ExportData::mark(std::string name) {
    constants_.push_back({std::move(name), static_cast<std::int64_t>(size()), true});
}

void ExportData::add(Bytes bytes, DataRun run) {
    check_file_size(size() + bytes.size());
    if (bytes_.empty()) {
        bytes_ = std::move(bytes);
    } else {
        put_bytes(bytes_, bytes);
    }
    add_run(run);
}

void ExportData::add_run(DataRun run) {
    if (!runs_.empty() && runs_.back().width == run.width && runs_.back().is_picture == run.is_picture) {
        runs_.back().bytes += run.bytes;
    } else if (run.bytes > 0) {
        runs_.push_back(run);
    }
}

} // namespace plonk
