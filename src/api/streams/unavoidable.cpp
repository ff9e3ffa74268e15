#include <fmt/format.h>

#include "api/pipeline/puzzle_verb.hpp"
#include "core/search.hpp"
#include "core/text.hpp"
#include "formats/json/writer.hpp"

namespace gridsmith {
namespace {

/// Writes each set as the grid with those cells empty.
class ListUnavoidable : public api::PuzzleVerb {
 public:
  ListUnavoidable(const StreamOptions& options, int most_cells, std::uint64_t most_sets)
      : PuzzleVerb(options), most_cells_(most_cells), most_sets_(most_sets) {}

  api::Outcome run(api::Entry& entry, std::string& out) const override {
    const Document& input = entry.sudoku_for("minimize");
    const std::optional<UnavoidableSets> found =
        unavoidable_sets(input, most_cells_, most_sets_, options().resources);
    if (!found) return write_unknown(entry, out);
    if (found->sets.empty() && !found->interrupted) {
      return write_no_puzzle(
          entry, Status::kNone,
          fmt::format("no unavoidable set has {} or fewer", counted(most_cells_, "cell")), "", out);
    }

    for (const std::vector<Cell>& set : found->sets) write_set(entry, found->solution, set, out);
    return found->interrupted ? write_unknown(entry, out) : api::Outcome{Status::kOk};
  }

 private:
  void write_set(api::Entry& entry, const Grid& solution, const std::vector<Cell>& set,
                 std::string& out) const {
    Document document = entry.document();
    const bool is_bare = stays_bare(document);
    document.sudoku.givens = solution;
    if (style() != api::Style::kPretty) {
      for (const Cell cell : set) document.sudoku.givens[cell] = 0;
    }
    api::Lesson lesson{"", "an unavoidable set of " + counted(set.size(), "cell"), set};
    if (!is_bare) {
      document.solution = solution;
      lesson.meta = R"({"unavoidable":)";
      formats::write_json(set, lesson.meta);
      lesson.meta += '}';
    }
    write_changed(entry, std::move(document), lesson, out);
  }

  int most_cells_;
  std::uint64_t most_sets_;
};

}  // namespace

Summary list_unavoidable_sets(const Stream& stream, int most_cells,
                              std::optional<std::uint64_t> most) {
  return api::run_stream(stream,
                         ListUnavoidable(stream.options, most_cells, most.value_or(kUnlimited)));
}

}  // namespace gridsmith
