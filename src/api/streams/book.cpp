#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <mutex>
#include <set>
#include <unordered_map>
#include <utility>

#include "api/calls/grade_verbs.hpp"
#include "api/calls/verbs.hpp"
#include "api/pipeline/verb.hpp"
#include "api/pipeline/writers.hpp"
#include "core/refuse.hpp"
#include "core/text.hpp"
#include "formats/json/writer.hpp"
#include "formats/paths/json.hpp"
#include "gridsmith/book.hpp"
#include "render/book/book.hpp"

namespace gridsmith {
namespace {

using api::Outcome;

/// Up to here there are so few puzzles that turned or relabelled ones count as different.
constexpr int kMostCellsOfATinyBoard = 36;

/// All are held in memory until the pages are settled.
constexpr std::uint64_t kMostPuzzles = 100'000;

constexpr formats::Rule kSplitCages{"Cages in pieces",
                                    "A cage may go on across a corner by a small bridge. Pieces "
                                    "that show the same letter are one cage."};

struct Submission {
  render::Plate plate;
  Grade grade;
  std::string key;
  std::string place;
};

/// By their places in the input, from 0.
using Submissions = std::map<std::uint64_t, Submission>;

const Sudoku& puzzle_of(const Document& document) {
  return document.sudoku;
}
const PathPuzzle& puzzle_of(const PathDocument& document) {
  return document.puzzle;
}

/// Solves and grades each puzzle, and keeps it rather than writing anything.
class Submit : public api::Verb {
 public:
  Submit(const StreamOptions& options, bool large_print, Submissions& submissions)
      : Verb(options), large_print_(large_print), submissions_(&submissions) {}

  [[nodiscard]] std::vector<Status> statuses() const override { return {Status::kUnique}; }
  void write_failure(const formats::Failure& /*failure*/, std::string& /*out*/) const override {}

  Outcome run(api::Entry& entry, std::string& out) const override {
    refuse_if(entry.index() >= kMostPuzzles, "a book holds {} puzzles at most", kMostPuzzles);
    const Limits limits(options().resources);
    if (const PathDocument* paths = entry.path_document()) {
      const PathSolveResult solved = solve(paths->puzzle, {}, options().resources);
      return submit(entry, *paths, solved, api::grade_solved(*paths, solved, {}, limits), out);
    }
    const SolveResult solved = api::solve_here(entry.document().sudoku, {}, options().resources);
    return submit(entry, entry.document(), solved,
                  api::grade_solved(entry.document(), solved, {}, limits), out);
  }

 private:
  template <typename AnyGenre, typename Solved, typename Graded>
  Outcome submit(api::Entry& entry, AnyGenre document, const Solved& solved, const Graded& graded,
                 std::string& out) const {
    const std::uint64_t number = entry.index() + 1;
    if (graded.status == Status::kUnknown) {
      out += fmt::format("{}: puzzle {} was not solved and graded within the time limit\n",
                         entry.place(), number);
      return {Status::kUnknown, true};
    }
    if (graded.status != Status::kUnique) {
      throw InvalidPuzzle(fmt::format("puzzle {} has {}; gridsmith check says why", number,
                                      graded.status == Status::kNone
                                          ? "no solution"
                                          : "multiple solutions, so it is not unique"));
    }
    document.solution = solved.solutions.front();
    document.state.clear();
    document.meta.clear();
    Submission submission{render::captioned_plate(document, {.large_print = large_print_}),
                          graded.grade, "", entry.place()};
    if (submission.plate.rows * submission.plate.columns > kMostCellsOfATinyBoard) {
      submission.key = class_key(puzzle_of(document));
    } else {
      formats::write_json(AnyGenre{puzzle_of(document)}, submission.key);
    }
    const std::lock_guard lock(mutex_);
    submissions_->emplace(entry.index(), std::move(submission));
    return {Status::kUnique};
  }

  bool large_print_;
  Submissions* submissions_;
  mutable std::mutex mutex_;
};

/// Passes on the verb's results as messages.
class Messages : public Sink {
 public:
  explicit Messages(Sink& sink) : sink_(&sink) {}

  void write(std::string_view results) override { sink_->report(trim(results)); }
  void report(std::string_view message) override { sink_->report(message); }

 private:
  Sink* sink_;
};

formats::AnyDocument example_of(Genre genre) {
  formats::AnyDocument example;
  const GenerateOptions options{.genre = genre,
                                .seed = "example",
                                .size = genre == Genre::kSudoku || genre == Genre::kKiller ? 4 : 5};
  const auto keep = [&](auto document) {
    document.meta.clear();
    example = std::move(document);
  };
  is_path_genre(genre) ? generate_paths(options, keep, {.threads = 1})
                       : generate(options, keep, {.threads = 1});
  return example;
}

std::vector<render::Lesson> lessons_for(const Submissions& submissions) {
  std::set<const formats::Rule*> rules;
  bool has_split_cages = false;
  for (const auto& [index, submission] : submissions) {
    const formats::AnyDocument& any = submission.plate.document;
    for (const formats::Rule* rule :
         std::visit([](const auto& one) { return formats::rules_of(puzzle_of(one)); }, any))
      rules.insert(rule);
    const auto* const document = std::get_if<Document>(&any);
    has_split_cages |= document != nullptr && render::has_split_cages(document->sudoku);
  }
  std::vector<render::Lesson> lessons;
  for (const formats::Rule* rule : rules) {
    lessons.emplace_back().rule = *rule;
    if (rule->genre) lessons.back().example = example_of(*rule->genre);
    if (rule->genre == Genre::kKiller && has_split_cages) lessons.emplace_back().rule = kSplitCages;
  }
  return lessons;
}

/// Reports the puzzles that cannot go in the book, and counts them as invalid.
class Editor {
 public:
  Editor(Sink& sink, Summary& summary) : sink_(&sink), summary_(&summary) {}

  void reject_repeats_and_boxes(const Submissions& submissions, Painter& painter) {
    std::unordered_map<std::string_view, std::uint64_t> firsts;
    for (const auto& [index, submission] : submissions) {
      const auto [first, is_new] = firsts.emplace(submission.key, index);
      if (!is_new) {
        reject(
            index, submission.place,
            fmt::format("is a duplicate of puzzle {} ({}), or that puzzle rearranged or relabelled",
                        first->second + 1, submissions.at(first->second).place));
      } else if (!painter.can_show(submission.plate.note)) {
        reject(index, submission.place,
               "has a name or author with bytes that are not UTF-8, or characters that the "
               "installed fonts lack");
      }
    }
  }

  void reject(std::uint64_t index, std::string_view place, std::string_view complaint) {
    sink_->report(fmt::format("{}: puzzle {} {}", place, index + 1, complaint));
    --(*summary_)[Status::kUnique];
    ++(*summary_)[Status::kInvalid];
  }

  /// Says so if the book must stop.
  [[nodiscard]] bool stops() const {
    const std::uint64_t faulty = summary_->total() - (*summary_)[Status::kUnique];
    if (faulty > 0)
      sink_->report(fmt::format("no book was written: {} must be mended or taken out",
                                counted(faulty, "puzzle")));
    return faulty > 0;
  }

 private:
  Sink* sink_;
  Summary* summary_;
};

/// `order` gets the place in the input of each of its puzzles.
render::Manuscript manuscript_of(Submissions& submissions, std::vector<std::uint64_t>& order) {
  render::Manuscript manuscript{.lessons = lessons_for(submissions)};
  for (const std::string_view grade : kGradeNames) {
    render::Section section{to_upper(grade.front()) + std::string(grade.substr(1))};
    for (auto& [index, submission] : submissions) {
      if (name_of(submission.grade) != grade) continue;
      manuscript.puzzles.push_back(std::move(submission.plate));
      order.push_back(index);
      ++section.puzzle_count;
    }
    if (section.puzzle_count > 0) manuscript.sections.push_back(std::move(section));
  }
  return manuscript;
}

void report_size(const render::Book& pages, bool large_print, Sink& sink) {
  const render::Imposition& imposition = pages.imposition();
  const Figure page = imposition.blank_page();
  sink.note(fmt::format("{} pages of {:.3g} by {:.4g} inches, with a gutter of {}",
                        pages.page_count(), page.width / 72, page.height / 72,
                        pages.gutter() / 72));
  const auto small = std::ranges::count_if(pages.puzzles(), [&](const render::Plate& plate) {
    return imposition.largest_cell_side(plate) * render::kLeastType <
           plate.least_cell_side * render::kLargeType;
  });
  if (large_print && small > 0) {
    sink.report(fmt::format(
        "even on a whole page, some type is under {} points in {}; a larger --paper helps",
        render::kLargeType, counted(small, "puzzle")));
  }
}

}  // namespace

Summary book(const Stream& stream, const BookOptions& options) {
  api::LateSink sink(*stream.sink, "");
  const auto painter =
      options.make_painter(PictureFormat::kPdf, [&](std::string_view bytes) { sink.write(bytes); });
  for (const std::string* text : {&options.title, &options.subtitle, &options.author}) {
    refuse_if(!painter->can_show(render::caption_of(*text)),
              "the installed fonts lack characters of {}; install a font that has them",
              in_quotes(*text));
  }
  // Wrong options are refused before the work on the puzzles.
  render::title_page(options, {}, 0, render::Imposition(options.pages, options.large_print, 0),
                     *painter);

  Messages messages(sink);
  Stream puzzles{stream.sources, &messages, stream.options};
  puzzles.options.format = "line";
  Submissions submissions;
  Summary summary =
      api::run_stream(puzzles, Submit(puzzles.options, options.large_print, submissions));
  const Limits limits(stream.options.resources);
  if (limits.cancelled()) return summary;
  refuse_if(summary.total() == 0, "there is no puzzle to make a book of");
  Editor editor(sink, summary);
  editor.reject_repeats_and_boxes(submissions, *painter);
  if (editor.stops()) return summary;

  std::vector<std::uint64_t> order;
  const render::Book pages(manuscript_of(submissions, order), options, *painter);
  for (std::size_t at = 0; at < order.size(); ++at) {
    const std::string complaint = pages.imposition().complaint_about(pages.puzzles()[at]);
    if (!complaint.empty()) editor.reject(order[at], submissions.at(order[at]).place, complaint);
  }
  if (editor.stops()) return summary;
  painter->describe(options.title, options.author);
  for (int page = 1; page <= pages.page_count() && !limits.cancelled(); ++page)
    painter->add_page(pages.page(page));
  painter->finish();
  if (!limits.cancelled()) report_size(pages, options.large_print, *stream.sink);
  return summary;
}

}  // namespace gridsmith
