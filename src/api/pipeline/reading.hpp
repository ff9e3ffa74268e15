// Inputs that are needed whole before any work can start.
#pragma once

#include <functional>
#include <string>

#include "api/pipeline/entry.hpp"
#include "gridsmith/error.hpp"
#include "gridsmith/stream.hpp"

namespace gridsmith::api {

/// Throws `Error` for a format or symbols that cannot be used.
formats::ReadOptions read_options_of(const StreamOptions& options);

/// `FILE:LINE`.
std::string place_of(std::string_view source_name, std::uint64_t line);

/// `FILE:LINE: cause`, for text that begins at `first_line`.
std::string located(std::string_view source_name, std::uint64_t first_line,
                    const InvalidPuzzle& error);

/// Throws `Error` if there are more bytes than that, and `Interrupted` at cancellation.
std::string whole_text(Source& source, std::size_t most_bytes, const StreamOptions& options);

/// Throws `Interrupted` at cancellation.
void for_each_unparsed(Source& source, const StreamOptions& options,
                       const std::function<void(const formats::Record&, const Origin&)>& visit);

/// The same, but parsed.
void for_each_record(
    Source& source, const StreamOptions& options,
    const std::function<void(formats::AnyDocument, const std::string& place)>& visit,
    const std::function<void(const std::string& message)>& on_invalid);

/// The same for Sudoku alone.
void for_each_document(Source& source, const StreamOptions& options,
                       const std::function<void(Document, const std::string& place)>& visit,
                       const std::function<void(const std::string& message)>& on_invalid);

}  // namespace gridsmith::api
