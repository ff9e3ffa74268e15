#include "api/pipeline/entry.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "api/pipeline/output.hpp"
#include "api/pipeline/reading.hpp"
#include "core/text.hpp"
#include "formats/table.hpp"
#include "formats/typed/line.hpp"
#include "gridsmith/error.hpp"

namespace gridsmith::api {

formats::AnyDocument Origin::read(const formats::Record& record) const {
  return formats::read_record(record, csv_header, *read_options);
}

const Document& Entry::document() {
  if (parsed_ == nullptr) {
    parsed_here_ = std::make_unique<formats::AnyDocument>(origin_->read(*record_));
    parsed_ = parsed_here_.get();
  }
  return std::get<Document>(*parsed_);
}

const Document& Entry::sudoku_for(std::string_view needs) {
  if (const PathDocument* paths = path_document()) {
    throw InvalidPuzzle(
        fmt::format("{} takes a Sudoku, and this is a {}", needs, name_of(paths->puzzle.genre)));
  }
  return document();
}

sudoku::bulk::Givens Entry::bare_cells() const {
  if (may_state_solution()) return nullptr;
  return reinterpret_cast<sudoku::bulk::Givens>(&record_->text[record_->classic_cells]);
}

formats::Subject Entry::subject() {
  if (is_classic_line()) return {index_, formats::split_classic_line(record_->text).name};
  return {index_, path_document() != nullptr ? path_document()->name : document().name};
}

std::string Entry::place() const {
  return place_of(origin_->source_name, record_->line);
}

bool Entry::may_state_solution() const {
  return !is_classic_line() || !formats::split_classic_line(record_->text).solution.empty();
}

std::string Entry::one_line() const {
  std::string text(trim(record_->text, "\r\n"));
  if (!has_one_of(text, "\r\n")) return text;
  if (parsed_ == nullptr) return printable(text);
  text.clear();
  std::visit([&](const auto& one) { puzzle_format("line")->write(one, text); }, *parsed_);
  text.pop_back();
  return text;
}

}  // namespace gridsmith::api
