#pragma once

#include <span>
#include <string>
#include <string_view>

#include "gridsmith/document.hpp"

namespace gridsmith::formats {

inline constexpr int kDocumentVersion = 1;

/// Quoted and escaped. Bytes that are not UTF-8 become U+FFFD.
std::string json_string(std::string_view text);

/// As a list of rows.
void write_json(std::span<const Digit> grid, int size, std::string& out);

/// As a list of `[row, column]`.
void write_json(std::span<const Cell> cells, std::string& out);

// The fields that the documents of all genres begin and end with.
void open_json_document(std::string_view genre, std::string_view name, std::string_view author,
                        std::string& out);
void close_json_document(const std::string& state, const std::string& meta, std::string& out);

/// The puzzle document, on one line. It leaves out what is the default.
void write_json(const Document& document, std::string& out);

}  // namespace gridsmith::formats
