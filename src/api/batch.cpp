#include "api/batch.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "core/text.hpp"
#include "formats/json_reader.hpp"
#include "sudoku/model.hpp"

namespace gridsmith::api {

void Batch::start(const Source& source, const formats::ReadOptions& read_options,
                  std::shared_ptr<const formats::CsvHeader> csv_header, std::uint64_t first_index) {
  csv_header_ = std::move(csv_header);
  origin_ = {source.name(), csv_header_.get(), &read_options};
  first_index_ = first_index;
  text_.clear();
  records_.clear();
  weight_ = 0;
}

void Batch::process(const Verb& verb) {
  results_.text.clear();
  results_ = {.text = std::move(results_.text)};
  const Limits limits(verb.options().resources);

  // Kept per thread rather than per batch, since many batches may be waiting to be written.
  thread_local std::vector<sudoku::bulk::Givens> classics;
  thread_local std::vector<sudoku::bulk::Answer> answers;
  parse_records(classics);
  const std::optional<sudoku::bulk::Goal> goal = verb.bulk_goal();
  if (answers.size() < classics.size()) answers.resize(classics.size());
  if (goal) sudoku::bulk::solve(classics, *goal, limits, answers);

  auto next_parsed = parsed_.begin();
  auto next_answer = answers.begin();
  Parsed unparsed{.is_classic = true};
  for (const formats::Record& record : records_) {
    unparsed.document.reset();
    Parsed& parsed = record.classic_cells >= 0 ? unparsed : *next_parsed++;
    Entry entry(origin_, record, first_index_ + results_.puzzles, parsed.document);
    if (goal && parsed.is_classic) entry.answer = &*next_answer++;

    const std::size_t start = results_.text.size();
    const Outcome outcome = run(verb, entry, record, parsed.error);
    if (outcome.interrupted && limits.cancelled()) {
      if (!verb.writes_directly()) results_.text.resize(start);
      results_.is_cut_short = true;
      return;
    }
    if (!verb.options().only.empty()) filter(verb, record, outcome.status, start);
    ++results_.summary[outcome.status];
    results_.summary.undecided |= outcome.interrupted;
    ++results_.puzzles;
  }
}

void Batch::parse_records(std::vector<sudoku::bulk::Givens>& classics) {
  classics.clear();
  parsed_.clear();
  const char* text = text_.data();
  for (formats::Record& record : records_) {
    record.text = {text, record.text.size()};
    text += record.text.size();
    if (record.classic_cells >= 0) {
      classics.push_back(
          reinterpret_cast<sudoku::bulk::Givens>(&record.text[record.classic_cells]));
      continue;
    }
    Parsed& parsed = parsed_.emplace_back();
    try {
      const Sudoku& puzzle = Entry(origin_, record, 0, parsed.document).document().sudoku;
      parsed.is_classic = sudoku::is_classic(puzzle);
      if (parsed.is_classic) classics.push_back(puzzle.givens.values().data());
    } catch (const formats::PassedOnInvalid& error) {
      parsed.error =
          *error.what() != '\0' ? error.what() : located(InvalidPuzzle("invalid"), record);
    } catch (const InvalidPuzzle& error) {
      parsed.error = located(error, record);
    }
  }
}

Outcome Batch::run(const Verb& verb, Entry& entry, const formats::Record& record,
                   const std::string& parse_error) {
  const std::size_t start = results_.text.size();
  if (parse_error.empty()) {
    try {
      return verb.run(entry, results_.text);
    } catch (const InvalidPuzzle& error) {
      results_.text.resize(std::min(start, results_.text.size()));
      results_.errors.push_back(located(error, record));
    }
  } else {
    results_.errors.push_back(parse_error);
  }
  verb.echo(entry, results_.text);
  verb.write_invalid(entry.index(), results_.errors.back(), results_.text);
  return {Status::kInvalid};
}

/// Puts the input, or nothing, in the place of the result that begins at `start`.
void Batch::filter(const Verb& verb, const formats::Record& record, Status status,
                   std::size_t start) {
  std::string& out = results_.text;
  out.resize(start);
  const std::vector<Status>& wanted = verb.options().only;
  if (std::ranges::find(wanted, status) == wanted.end()) return;
  out += record.text;
  if (!record.text.ends_with('\n') && !record.text.ends_with('\r')) out += '\n';
  if (record.syntax == formats::Syntax::kGrid || record.syntax == formats::Syntax::kText)
    out += '\n';
}

std::string Batch::located(const InvalidPuzzle& error, const formats::Record& record) const {
  return fmt::format("{}:{}: {}", printable(origin_.source_name), record.line + error.line(),
                     error.what());
}

}  // namespace gridsmith::api
