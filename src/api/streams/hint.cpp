#include "api/streams/step_writer.hpp"
#include "render/terminal/path_terminal.hpp"
#include "render/terminal/terminal.hpp"

namespace gridsmith {
namespace {

using api::Entry;
using api::Outcome;
using api::Style;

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

class HintVerb : public api::StepWriter {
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
      for (const auto& step : result.steps)
        out += api::step_in_words(step, choices_.level, ": ") + '\n';
      out += '\n';
    }
  }

  HintOptions choices_;
};

}  // namespace

Summary hint(const Stream& stream, const HintOptions& options) {
  return api::run_stream(stream, HintVerb(stream.options, options));
}

}  // namespace gridsmith
