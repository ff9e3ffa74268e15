#include "api/calls/grade_verbs.hpp"
#include "api/streams/step_writer.hpp"
#include "sudoku/solve/solve.hpp"

namespace gridsmith {
namespace {

using api::Entry;
using api::Outcome;
using api::Style;

class GradeVerb : public api::StepWriter {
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
        out += '\t' + api::step_in_words(step, formats::kWholeStep, "\t") + '\n';
    } else {
      out += api::caption(entry.subject(), fmt::format("{}, {}", name_of(result.grade), rating)) +
             api::draw_solutions(document, {}, options().styled) +
             (choices_.steps ? assumptions_of(result) : "");
      for (int number = 0; const auto& step : result.steps)
        out +=
            fmt::format("{}. {}\n", ++number, api::step_in_words(step, formats::kWholeStep, ": "));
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

}  // namespace

Summary grade(const Stream& stream, const GradeOptions& options) {
  return api::run_stream(stream, GradeVerb(stream.options, options, std::nullopt));
}

Summary show_step(const Stream& stream, int number) {
  if (api::style_of(stream.options.format) != Style::kPuzzles)
    throw Error("a step is drawn as svg, png or pdf; grade --steps has the steps as text");
  return api::run_stream(stream, GradeVerb(stream.options, {.steps = true}, number));
}

}  // namespace gridsmith
