// Custom headers: "4D415031 {width:word} {height:word}".
#pragma once

#include "export/export_data.hpp"

namespace plonk {

/// A header is hex bytes, 'text' and fields. A field names one of the data's constants, or `size`: the bytes that
/// follow.
ExportData header_from_text(std::string_view typed, const ExportData& data, Endian endian);

/// The bytes of `header-file`, then those of `header`, then the data.
ExportData with_header(ExportData data, const Options& options);

} // namespace plonk
