#include <vector>

#include "api/calls/verbs.hpp"
#include "api/pipeline/report_verb.hpp"
#include "render/terminal/path_terminal.hpp"
#include "render/terminal/terminal.hpp"

#include "sudoku/solve/solve.hpp"

namespace gridsmith {
namespace {

class Check : public api::ReportVerb {
 public:
  explicit Check(const StreamOptions& options)
      : ReportVerb(options, "check", formats::kCsvCheckHeader) {}

  [[nodiscard]] std::optional<sudoku::bulk::Goal> bulk_goal() const override {
    return sudoku::solving_goal(false);
  }

  [[nodiscard]] std::vector<Status> statuses() const override {
    return {Status::kOk, Status::kFault, Status::kUnknown};
  }

  api::Outcome run(api::Entry& entry, std::string& out) const override {
    if (const PathDocument* document = entry.path_document()) {
      const PathCheckResult result = gridsmith::check(*document, options().resources);
      return report(
          entry, result, [&] { return heading(entry, result) + draw(*document, result); }, out);
    }
    const CheckResult result = examine(entry);
    return report(
        entry, result, [&] { return heading(entry, result) + draw(entry.document(), result); },
        out);
  }

 private:
  [[nodiscard]] CheckResult examine(api::Entry& entry) const {
    const sudoku::bulk::Answer* answer = entry.answer;
    if (answer == nullptr) return gridsmith::check(entry.document(), options().resources);
    const Status status = status_of(answer->count, answer->finished, false);
    if (status == Status::kUnique && !entry.may_state_solution()) return {Status::kOk};
    return api::check_solved(entry.document(), sudoku::result_of(*answer, false),
                             Limits(options().resources));
  }

  template <typename Result>
  static std::string heading(api::Entry& entry, const Result& result) {
    std::string text = api::caption(entry.subject(), name_of(result.status));
    for (const Fault& fault : result.faults) text += "- " + fault.text + '\n';
    return text;
  }

  static std::vector<Cell> blamed_in(const std::vector<Fault>& faults) {
    std::vector<Cell> blamed;
    for (const Fault& fault : faults)
      blamed.insert(blamed.end(), fault.cells.begin(), fault.cells.end());
    return blamed;
  }

  [[nodiscard]] std::string draw(const Document& document, const CheckResult& result) const {
    if (!result.solutions.empty())
      return api::draw_solutions(document, formats::view_of(result.status, result.solutions),
                                 options().styled);
    const std::vector<Cell> blamed = blamed_in(result.faults);
    render::TerminalOptions drawing{.marked = blamed, .styled = options().styled};
    if (document.solution && !result.faults.empty()) drawing.digits = document.solution->values();
    return render::draw(document, drawing) + '\n';
  }

  [[nodiscard]] std::string draw(const PathDocument& document,
                                 const PathCheckResult& result) const {
    if (!result.solutions.empty())
      return api::draw_solutions(document, result.solutions, options().styled);
    const Paths stated = result.faults.empty() ? Paths() : document.solution.value_or(Paths());
    return render::draw(document, stated, blamed_in(result.faults), options().styled) + '\n';
  }
};

}  // namespace

Summary check(const Stream& stream) {
  return api::run_stream(stream, Check(stream.options));
}

}  // namespace gridsmith
