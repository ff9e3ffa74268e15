#include "api/pipeline/batch.hpp"

#include <algorithm>
#include <array>
#include <new>
#include <utility>

#include "api/pipeline/reading.hpp"
#include "core/threads.hpp"
#include "formats/json/reader.hpp"
#include "sudoku/model.hpp"

namespace gridsmith::api {
namespace {

void write_unchanged(const formats::Record& record, std::string& out) {
  // A game that was refused in a collection has no text of its own.
  if (record.syntax == formats::Syntax::kRefused) out += "# ";
  out += record.text;
  if (!record.text.ends_with('\n') && !record.text.ends_with('\r')) out += '\n';
  using enum formats::Syntax;
  if (std::ranges::count(
          std::array{kGrid, kSdk, kSdx, kText, kPathText, kNumberlinkGrid, kFlowGrid},
          record.syntax) > 0)
    out += '\n';
}

std::string out_of_memory(const Origin& origin, const formats::Record& record) {
  return located(origin.source_name, record.line, InvalidPuzzle("out of memory"));
}

}  // namespace

void Results::append(const Results& later) {
  if (is_cut_short) return;
  for (const Keyed& one : later.keyed)
    keyed.push_back({one.key, text.size() + one.start, one.size});
  text += later.text;
  errors.insert(errors.end(), later.errors.begin(), later.errors.end());
  summary += later.summary;
  is_cut_short = later.is_cut_short;
}

void Results::drop_repeats(std::unordered_set<std::string>& seen) {
  std::string kept;
  std::size_t end = 0;
  for (Keyed& one : keyed) {
    if (seen.insert(std::move(one.key)).second) continue;
    kept.append(text, end, one.start - end);
    end = one.start + one.size;
    --summary[Status::kOk];
  }
  if (end > 0) text = kept.append(text, end);
}

void Batch::start(const Origin& origin, std::shared_ptr<const formats::CsvHeader> csv_header,
                  std::uint64_t first_index) {
  csv_header_ = std::move(csv_header);
  origin_ = origin;
  origin_.csv_header = csv_header_.get();
  first_index_ = first_index;
  text_.clear();
  records_.clear();
  weight_ = 0;
}

void Batch::process(const Verb& verb, bool may_spread) {
  results_.text.clear();
  results_ = {.text = std::move(results_.text)};

  // Kept per thread rather than per batch, since many batches may be waiting to be written.
  static thread_local std::vector<sudoku::bulk::Givens> classics;
  static thread_local std::vector<sudoku::bulk::Answer> answers;
  parse_records(classics);
  Cursor at{0, parsed_.data(), nullptr};
  if (const std::optional<sudoku::bulk::Goal> goal = verb.bulk_goal(); goal && !classics.empty()) {
    if (answers.size() < classics.size()) answers.resize(classics.size());
    sudoku::bulk::solve(classics, *goal, Limits(verb.options().resources), answers);
    verb.go_on_in_bulk(classics, answers);
    at.answer = answers.data();
  }

  const Clock::time_point start = Clock::now();
  for (; at.record < records_.size() && !results_.is_cut_short; advance(at)) {
    // The clock costs as much as writing a bulk result, so those look at it rarely.
    const bool checks_clock = may_spread && (!has_answer(at) || at.record % 64 == 1);
    if (checks_clock && Clock::now() - start > kBatchTime) {
      spread_the_rest(verb, at);
      return;
    }
    run_one(verb, at, results_);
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
      const auto* document = std::get_if<Document>(&parsed.document.emplace(origin_.read(record)));
      parsed.is_classic = document != nullptr && sudoku::is_classic(document->sudoku);
      if (parsed.is_classic) classics.push_back(document->sudoku.givens.values().data());
    } catch (const formats::PassedOnInvalid& error) {
      parsed.error = *error.what() != '\0'
                         ? error.what()
                         : located(origin_.source_name, record.line, InvalidPuzzle("invalid"));
    } catch (const InvalidPuzzle& error) {
      parsed.error = located(origin_.source_name, record.line, error);
    } catch (const std::bad_alloc&) {
      parsed.status = Status::kUnknown;
      parsed.error = out_of_memory(origin_, record);
    }
  }
}

bool Batch::has_answer(const Cursor& at) const {
  return at.answer != nullptr && (records_[at.record].classic_cells >= 0 || at.parsed->is_classic);
}

void Batch::advance(Cursor& at) const {
  if (has_answer(at)) ++at.answer;
  if (records_[at.record].classic_cells < 0) ++at.parsed;
  ++at.record;
}

void Batch::spread_the_rest(const Verb& verb, Cursor at) {
  std::vector<Cursor> rest;
  for (; at.record < records_.size(); advance(at)) rest.push_back(at);
  std::vector<Results> results(rest.size());
  for_each_in_parallel(rest.size(),
                       [&](std::size_t one) { run_one(verb, rest[one], results[one]); });
  for (const Results& later : results) results_.append(later);
}

void Batch::run_one(const Verb& verb, const Cursor& at, Results& results) const {
  const formats::Record& record = records_[at.record];
  const bool was_parsed = record.classic_cells < 0;
  Entry entry(origin_, record, first_index_ + at.record,
              was_parsed && at.parsed->document ? &*at.parsed->document : nullptr);
  if (has_answer(at)) entry.answer = at.answer;

  std::string& out = results.text;
  const std::size_t start = out.size();
  const auto fail = [&](Status status, std::string error) {
    out.resize(std::min(start, out.size()));
    verb.echo(entry, out);
    verb.write_failure({entry.index(), error, status}, out);
    verb.set_aside(start, out);
    results.errors.push_back(std::move(error));
    return Outcome{status, status == Status::kUnknown};
  };
  Outcome outcome{Status::kInvalid};
  try {
    outcome = was_parsed && !at.parsed->document ? fail(at.parsed->status, at.parsed->error)
                                                 : verb.run(entry, out);
  } catch (const InvalidPuzzle& error) {
    outcome = fail(Status::kInvalid, located(origin_.source_name, record.line, error));
  } catch (const std::bad_alloc&) {
    outcome = fail(Status::kUnknown, out_of_memory(origin_, record));
  }

  if (outcome.interrupted && Limits(verb.options().resources).cancelled()) {
    if (!verb.writes_directly() && !outcome.has_bounds) out.resize(start);
    results.is_cut_short = true;
    return;
  }
  if (const StreamOptions& options = verb.options();
      !options.only.empty() || !options.only_grades.empty()) {
    out.resize(start);
    if (std::ranges::count(options.only, outcome.status) > 0 ||
        std::ranges::count(options.only_grades, outcome.grade) > 0)
      write_unchanged(record, out);
  }
  if (verb.keeps_first_of_each_result && outcome.status == Status::kOk) {
    std::string key = out.substr(start);
    out.resize(start);
    write_unchanged(record, out);
    results.keyed.push_back({std::move(key), start, out.size() - start});
  }
  ++results.summary[outcome.status];
  results.summary.undecided |= outcome.interrupted;
}

}  // namespace gridsmith::api
