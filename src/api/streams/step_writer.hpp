#pragma once

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "api/pipeline/puzzle_verb.hpp"
#include "core/text.hpp"
#include "formats/json/meta.hpp"
#include "formats/json/state.hpp"
#include "formats/json/steps.hpp"
#include "formats/typed/csv.hpp"

namespace gridsmith::api {

/// So that the picture of a step shows what the earlier ones ruled out.
inline void keep_marks(Document& document) {
  sudoku::grade::Pencilling state = formats::read_state(document);
  if (!state.candidates) state.candidates.emplace(document.sudoku.size());
  formats::write_state(state, document);
}

inline void keep_marks(PathDocument& document) {
  paths::Drawing state = formats::read_state(document);
  if (!state.crosses) state.crosses.emplace();
  formats::write_state(state, document);
}

template <typename Move>
std::string step_in_words(const StepOf<Move>& step, int level, std::string_view gap) {
  if (level == 1) return step.where;
  return fmt::format("{}{}{}", step.technique, gap, level == 2 ? step.where : step.text);
}

/// What `grade` and `hint` both write. In a format for puzzles, a step is a document that shows it.
class StepWriter : public PuzzleVerb {
 public:
  StepWriter(const StreamOptions& options, std::string_view csv_header)
      : PuzzleVerb(options), csv_header_(csv_header) {}

  [[nodiscard]] std::vector<Status> statuses() const final {
    return {Status::kUnique, Status::kMultiple, Status::kNone, Status::kUnknown};
  }

  [[nodiscard]] std::string_view header() const final {
    return style() == Style::kCsv ? csv_header_ : PuzzleVerb::header();
  }

  void write_failure(const formats::Failure& failure, std::string& out) const final {
    if (style() == Style::kLine && !writes_puzzles()) {
      out += fmt::format("-\t{}\n", name_of(failure.status));
    } else {
      write_failed_result(writes_puzzles() && style() == Style::kLine ? Style::kJson : style(),
                          failure, out);
    }
  }

 protected:
  [[nodiscard]] virtual bool writes_puzzles() const { return style() == Style::kPuzzles; }

  /// For a puzzle that is not known to be unique.
  Outcome write_status(Entry& entry, Status status, std::string& out) const {
    if (options().feeds_pictures && status != Status::kUnknown)
      throw InvalidPuzzle(
          fmt::format("there are no steps to draw, as its status is {}", name_of(status)));
    if (style() == Style::kJson || style() == Style::kPretty || writes_puzzles())
      return write_no_puzzle(entry, status, name_of(status), "", out);
    echo(entry, out);
    out += style() == Style::kLine ? fmt::format("-\t{}\n", name_of(status))
                                   : open_row(entry, status) + ",\n";
    return {status, status == Status::kUnknown};
  }

  static std::string open_row(Entry& entry, Status status) {
    return fmt::format("{},{},{},", entry.index(), formats::csv_field(entry.subject().name),
                       name_of(status));
  }

  /// Without `level`, it leaves out the steps.
  template <typename Result>
  static void write_json(Entry& entry, const Result& result, std::optional<int> level,
                         std::string& out) {
    formats::open_json_result(entry.subject(), result.status, out);
    out += ',' + formats::grade_fields(result.grade, result.rating);
    if (!result.assumes.empty())
      out += fmt::format(R"(,"assumes":["{}"])", fmt::join(result.assumes, R"(",")"));
    if (level) {
      out += R"(,"steps":[)";
      for (const auto& step : result.steps)
        out += (out.back() == '[' ? "" : ",") + formats::step_json(step, *level);
      out += ']';
    }
    out += "}\n";
  }

  template <typename Result>
  static std::string assumptions_of(const Result& result) {
    if (result.assumes.empty()) return "";
    return fmt::format("The steps take for granted what the solution obeys: {}.\n",
                       listed(result.assumes));
  }

  /// `only` counts from 1.
  template <typename AnyGenre, typename Result>
  void show_steps(Entry& entry, AnyGenre document, const Result& result, std::optional<int> only,
                  std::string& out) const {
    keep_marks(document);
    int number = 0;
    for (const auto& step : result.steps) {
      ++number;
      if (only.value_or(number) == number) {
        AnyGenre shown = document;
        shown.name = fmt::format("{}{}{}", document.name,
                                 document.name.empty() ? "Step " : ", step ", number);
        shown.author = step.technique;
        shown.meta =
            formats::updated_object(document.meta, R"({"step":)" + formats::step_json(step) + '}');
        write(entry, shown, out);
      }
      apply(step, document);
    }
  }

 private:
  std::string_view csv_header_;
};

}  // namespace gridsmith::api
