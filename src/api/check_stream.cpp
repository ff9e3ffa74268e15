#include <vector>

#include "api/output.hpp"
#include "api/verb.hpp"
#include "render/terminal.hpp"
#include "sudoku/clues/diagnose.hpp"
#include "sudoku/solve/solve.hpp"

namespace gridsmith {
namespace {

using api::Style;

class Check : public api::Verb {
 public:
  explicit Check(const StreamOptions& options)
      : Verb(options), style_(api::result_style_of(options.format, "check")) {}

  [[nodiscard]] std::optional<sudoku::bulk::Goal> bulk_goal() const override {
    return sudoku::solving_goal(false);
  }

  [[nodiscard]] std::vector<Status> statuses() const override {
    return {Status::kOk, Status::kFault, Status::kUnknown};
  }

  [[nodiscard]] std::string_view header() const override {
    return style_ == Style::kCsv ? formats::kCsvCheckHeader : "";
  }

  api::Outcome run(api::Entry& entry, std::string& out) const override {
    const CheckResult result = check(entry);
    echo(entry, out);
    if (style_ == Style::kLine) {
      formats::write_line(result, out);
    } else if (style_ == Style::kJson) {
      formats::write_json(entry.subject(), result, out);
    } else if (style_ == Style::kCsv) {
      formats::write_csv(entry.subject(), result.status, formats::describe(result.faults), out);
    } else {
      draw(entry, result, out);
    }
    return {result.status, result.interrupted};
  }

  void write_invalid(std::uint64_t index, std::string_view error, std::string& out) const override {
    api::write_invalid_result(style_, index, error, out);
  }

 private:
  [[nodiscard]] CheckResult check(api::Entry& entry) const {
    const sudoku::bulk::Answer* answer = entry.answer;
    if (answer == nullptr) return gridsmith::check(entry.document(), options().resources);
    const Status status = sudoku::status_of(answer->count, answer->finished, false);
    if (status == Status::kUnique && !entry.may_state_solution()) return {Status::kOk};
    const Document& document = entry.document();
    return sudoku::diagnose(document.sudoku, document.solution, sudoku::result_of(*answer, false),
                            Limits(options().resources));
  }

  void draw(api::Entry& entry, const CheckResult& result, std::string& out) const {
    const Document& document = entry.document();
    out += api::caption(entry.subject(), name_of(result.status));
    std::vector<Cell> blamed;
    for (const Fault& fault : result.faults) {
      out += "- " + fault.text + '\n';
      blamed.insert(blamed.end(), fault.cells.begin(), fault.cells.end());
    }
    if (!result.solutions.empty()) {
      out += api::draw_solutions(document, formats::view_of(result.status, result.solutions),
                                 options().styled);
      return;
    }
    render::TerminalOptions drawing{.marked = blamed, .styled = options().styled};
    if (document.solution && !result.faults.empty()) drawing.digits = document.solution->values();
    out += render::draw(document, drawing) + '\n';
  }

  Style style_;
};

}  // namespace

Summary check(const Stream& stream) {
  return api::run_stream(stream, Check(stream.options));
}

}  // namespace gridsmith
