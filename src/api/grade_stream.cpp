// `grade` and `hint`, which both report steps.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "api/grade_verbs.hpp"
#include "api/puzzle_verb.hpp"
#include "core/text.hpp"
#include "formats/csv.hpp"
#include "formats/meta.hpp"
#include "formats/state.hpp"
#include "formats/steps.hpp"
#include "render/path_terminal.hpp"
#include "render/terminal.hpp"
#include "sudoku/solve/solve.hpp"

namespace gridsmith {
namespace {

using api::Entry;
using api::Outcome;
using api::Style;

/// So that the picture of a step shows what the earlier ones ruled out.
void keep_marks(Document& document) {
  sudoku::grade::Pencilling state = formats::read_state(document);
  if (!state.candidates) state.candidates.emplace(document.sudoku.size());
  formats::write_state(state, document);
}

void keep_marks(PathDocument& document) {
  paths::Drawing state = formats::read_state(document);
  if (!state.crosses) state.crosses.emplace();
  formats::write_state(state, document);
}

std::string draw_state(const Document& document, std::span<const Cell> marked, bool styled) {
  Grid digits = formats::read_state(document).entries;
  for (int cell = 0; cell < digits.area(); ++cell) {
    if (document.sudoku.givens[cell] != 0) digits[cell] = document.sudoku.givens[cell];
  }
  return render::draw(document, {digits.values(), marked, styled});
}

std::string draw_state(const PathDocument& document, std::span<const Cell> marked, bool styled) {
  Paths lines;
  for (const Segment segment : formats::read_state(document).lines)
    lines.push_back({segment[0], segment[1]});
  return render::draw(document, lines, marked, styled);
}

template <typename Move>
std::string step_in_words(const StepOf<Move>& step, int level, std::string_view gap) {
  if (level == 1) return step.where;
  return fmt::format("{}{}{}", step.technique, gap, level == 2 ? step.where : step.text);
}

/// What both verbs write. In a format for puzzles, a step is a document that shows it.
class StepWriter : public api::PuzzleVerb {
 public:
  StepWriter(const StreamOptions& options, std::string_view csv_header)
      : PuzzleVerb(options), csv_header_(csv_header) {}

  [[nodiscard]] std::vector<Status> statuses() const final {
    return {Status::kUnique, Status::kMultiple, Status::kNone, Status::kUnknown};
  }

  [[nodiscard]] std::string_view header() const final {
    return style() == Style::kCsv ? csv_header_ : PuzzleVerb::header();
  }

  void write_invalid(std::uint64_t index, std::string_view error, std::string& out) const final {
    if (style() == Style::kLine && !writes_puzzles()) {
      out += "-\tinvalid\n";
    } else {
      api::write_invalid_result(
          writes_puzzles() && style() == Style::kLine ? Style::kJson : style(), index, error, out);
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

class GradeVerb : public StepWriter {
 public:
  GradeVerb(const StreamOptions& options, GradeOptions choices, std::optional<int> only_step)
      : StepWriter(options, "index,name,status,rating,grade\n"),
        choices_(choices),
        only_step_(only_step) {
    gives_grades = true;
    if (choices.steps && style() == Style::kCsv)
      throw Error("csv has no place for steps; use --format json");
  }

  [[nodiscard]] std::optional<sudoku::bulk::Goal> bulk_goal() const override {
    return sudoku::solving_goal(false);
  }

  Outcome run(Entry& entry, std::string& out) const override {
    if (const PathDocument* paths = entry.path_document())
      return report(entry, *paths, grade(*paths, choices_, options().resources), out);
    const Document& document = entry.document();
    return report(entry, document,
                  entry.answer == nullptr
                      ? grade(document, choices_, options().resources)
                      : api::grade_solved(document, sudoku::result_of(*entry.answer, false),
                                          choices_, Limits(options().resources)),
                  out);
  }

 private:
  template <typename AnyGenre, typename Result>
  Outcome report(Entry& entry, const AnyGenre& document, const Result& result,
                 std::string& out) const {
    if (result.status != Status::kUnique) return write_status(entry, result.status, out);
    if (writes_puzzles()) {
      write_documents(entry, document, result, out);
    } else {
      echo(entry, out);
      write_text(entry, document, result, out);
    }
    return {.status = Status::kUnique, .grade = result.grade};
  }

  template <typename AnyGenre, typename Result>
  void write_text(Entry& entry, const AnyGenre& document, const Result& result,
                  std::string& out) const {
    const std::string rating = formats::rating_text(result.rating);
    if (style() == Style::kJson) {
      write_json(entry, result, choices_.steps ? std::optional(formats::kWholeStep) : std::nullopt,
                 out);
    } else if (style() == Style::kCsv) {
      out +=
          fmt::format("{}{},{}\n", open_row(entry, result.status), rating, name_of(result.grade));
    } else if (style() == Style::kLine) {
      out += fmt::format("{}\t{}\n", rating, name_of(result.grade));
      for (const auto& step : result.steps)
        out += '\t' + step_in_words(step, formats::kWholeStep, "\t") + '\n';
    } else {
      out += api::caption(entry.subject(), fmt::format("{}, {}", name_of(result.grade), rating)) +
             api::draw_solutions(document, {}, options().styled) +
             (choices_.steps ? assumptions_of(result) : "");
      for (int number = 0; const auto& step : result.steps)
        out += fmt::format("{}. {}\n", ++number, step_in_words(step, formats::kWholeStep, ": "));
    }
  }

  template <typename AnyGenre, typename Result>
  void write_documents(Entry& entry, AnyGenre document, const Result& result,
                       std::string& out) const {
    document.meta = formats::updated_object(
        document.meta, '{' + formats::grade_fields(result.grade, result.rating) + '}');
    if (only_step_ > std::ssize(result.steps))
      throw InvalidPuzzle(fmt::format("it has only {}", counted(result.steps.size(), "step")));
    if (choices_.steps) {
      document.state.clear();
      show_steps(entry, std::move(document), result, only_step_, out);
      return;
    }
    if (options().feeds_pictures)
      document.author =
          fmt::format("{}, {}", name_of(result.grade), formats::rating_text(result.rating));
    write(entry, document, out);
  }

  GradeOptions choices_;
  std::optional<int> only_step_;
};

class HintVerb : public StepWriter {
 public:
  HintVerb(const StreamOptions& options, HintOptions choices)
      : StepWriter(options, "index,name,status,technique,text\n"), choices_(choices) {
    if (choices.level < 1 || choices.level > formats::kWholeStep)
      throw Error("the level of a hint is 1, 2 or 3");
    if (choices.applies && style() == Style::kCsv)
      throw Error("csv has no place for a state; use --format json");
    if (choices.level < formats::kWholeStep && (choices.applies || style() == Style::kPuzzles))
      throw Error("a document or a picture shows the whole step, so it does not go with --level");
  }

  Outcome run(Entry& entry, std::string& out) const override {
    const PathDocument* paths = entry.path_document();
    return paths != nullptr ? report(entry, *paths, out) : report(entry, entry.document(), out);
  }

 private:
  [[nodiscard]] bool writes_puzzles() const override {
    return choices_.applies || style() == Style::kPuzzles;
  }

  template <typename AnyGenre>
  Outcome report(Entry& entry, AnyGenre document, std::string& out) const {
    auto result = hint(document, options().resources);
    if (result.status != Status::kUnique) return write_status(entry, result.status, out);
    if (choices_.applies) {
      for (const auto& step : result.steps) apply(step, document);
      if (style() == Style::kPretty) {
        out +=
            api::caption(entry.subject(), "") + draw_state(document, {}, options().styled) + '\n';
      } else {
        write(entry, document, out);
      }
    } else if (writes_puzzles()) {
      show_steps(entry, std::move(document), result, std::nullopt, out);
    } else {
      // A nudge is about the first step alone.
      if (choices_.level < formats::kWholeStep)
        result.steps.resize(std::min<std::size_t>(result.steps.size(), 1));
      echo(entry, out);
      write_text(entry, document, result, out);
    }
    return {Status::kUnique};
  }

  template <typename AnyGenre, typename Result>
  void write_text(Entry& entry, const AnyGenre& document, const Result& result,
                  std::string& out) const {
    if (style() == Style::kJson) {
      write_json(entry, result, choices_.level, out);
      return;
    }
    const bool is_whole = choices_.level == formats::kWholeStep;
    std::string technique = result.steps.empty() ? "solved" : result.steps.front().technique;
    if (choices_.level == 1 && !result.steps.empty()) technique = "-";
    std::string text = result.steps.empty() ? "Nothing is left to do." : "";
    for (const auto& step : result.steps)
      text += (text.empty() ? "" : " ") + (is_whole ? step.text : step.where);
    if (style() == Style::kCsv) {
      out += fmt::format("{}{},{}\n", open_row(entry, result.status),
                         technique == "-" ? "" : technique, formats::csv_field(text));
    } else if (style() == Style::kLine) {
      out += fmt::format("{}\t{}\n", technique, text);
    } else {
      out += api::caption(entry.subject(), result.steps.empty() ? technique : "") +
             draw_state(document,
                        is_whole && !result.steps.empty() ? result.steps.back().cells
                                                          : std::span<const Cell>(),
                        options().styled) +
             assumptions_of(result);
      for (const auto& step : result.steps) out += step_in_words(step, choices_.level, ": ") + '\n';
      out += '\n';
    }
  }

  HintOptions choices_;
};

}  // namespace

Summary grade(const Stream& stream, const GradeOptions& options) {
  return api::run_stream(stream, GradeVerb(stream.options, options, std::nullopt));
}

Summary show_step(const Stream& stream, int number) {
  if (api::style_of(stream.options.format) != Style::kPuzzles)
    throw Error("a step is drawn as svg, png or pdf; grade --steps has the steps as text");
  return api::run_stream(stream, GradeVerb(stream.options, {.steps = true}, number));
}

Summary hint(const Stream& stream, const HintOptions& options) {
  return api::run_stream(stream, HintVerb(stream.options, options));
}

}  // namespace gridsmith
