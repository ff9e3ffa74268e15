#include <vector>

#include "api/report_verb.hpp"
#include "render/terminal.hpp"
#include "sudoku/clues/diagnose.hpp"
#include "sudoku/solve/solve.hpp"

namespace gridsmith {
namespace {

class Check : public api::ReportVerb<CheckResult> {
 public:
  explicit Check(const StreamOptions& options)
      : ReportVerb(options, "check", formats::kCsvCheckHeader) {}

  [[nodiscard]] std::optional<sudoku::bulk::Goal> bulk_goal() const override {
    return sudoku::solving_goal(false);
  }

  [[nodiscard]] std::vector<Status> statuses() const override {
    return {Status::kOk, Status::kFault, Status::kUnknown};
  }

 protected:
  [[nodiscard]] CheckResult examine(api::Entry& entry) const override {
    const sudoku::bulk::Answer* answer = entry.answer;
    if (answer == nullptr) return gridsmith::check(entry.document(), options().resources);
    const Status status = sudoku::status_of(answer->count, answer->finished, false);
    if (status == Status::kUnique && !entry.may_state_solution()) return {Status::kOk};
    const Document& document = entry.document();
    return sudoku::diagnose(document.sudoku, document.solution, sudoku::result_of(*answer, false),
                            Limits(options().resources));
  }

  void draw(api::Entry& entry, const CheckResult& result, std::string& out) const override {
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
};

}  // namespace

Summary check(const Stream& stream) {
  return api::run_stream(stream, Check(stream.options));
}

}  // namespace gridsmith
