#include "api/calls/generation.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <memory>
#include <unordered_set>
#include <utility>
#include <vector>

#include "api/calls/fingerprint.hpp"
#include "api/calls/provenance.hpp"
#include "api/calls/slots.hpp"
#include "core/threads.hpp"
#include "formats/typed/cells.hpp"
#include "gridsmith/error.hpp"
#include "paths/generate/generator.hpp"
#include "sudoku/generate/generator.hpp"
#include "sudoku/generate/request.hpp"
#include "sudoku/generate/templates.hpp"

namespace gridsmith::api {
namespace {

/// A run gives up when this much has brought nothing new. The steps take ten seconds or so.
constexpr std::uint64_t kMostFruitlessSteps = 1'000'000'000;
constexpr std::uint64_t kMostRepeats = 20'000;
/// What even a candidate that fails at once is charged.
constexpr std::uint64_t kLeastSteps = 500;

constexpr std::uint64_t kBulkBatch = 2048;
constexpr std::chrono::duration<double> kBatchTime(0.005);

Document document_of(Sudoku puzzle, std::optional<Grid> solution) {
  return {.sudoku = std::move(puzzle), .solution = std::move(solution)};
}

PathDocument document_of(PathPuzzle puzzle, std::optional<Paths> solution) {
  return {.puzzle = std::move(puzzle), .solution = std::move(solution)};
}

template <typename Generator, typename Candidate>
class Generation {
 public:
  /// The options must have been settled. `left_out` says which templates were.
  Generation(GenerateOptions options, std::vector<std::string> left_out,
             const GenerationStages& stages, const Resources& resources)
      : left_out_(std::move(left_out)),
        options_(std::move(options)),
        stages_(&stages),
        resources_(resources),
        result_{options_.seed ? *options_.seed : drawn_seed()},
        generator_(options_, result_.seed),
        provenance_(options_, result_.seed),
        threads_(usable_threads(resources.threads)),
        batches_(threads_ == 1 ? 1 : 8 * threads_),
        share_(share_of(options_.number, stages.shard)),
        slots_(share_, threads_),
        templates_(options_.templates.size()),
        batch_size_(generator_.works_in_bulk() ? kBulkBatch : 1) {}

  GenerateResult run() {
    stages_->begin(result_.seed);
    for (const std::string& text : left_out_) note(text);
    patience_ = Limits(resources_);
    const OrderedStages stages{[this](int slot) { return plan(batches_[slot]); },
                               [this](int slot) { make(batches_[slot]); },
                               [this](int slot) { take(batches_[slot]); }};
    with_threads(threads_, [&] {
      while (!is_over_ && !cancelled())
        run_in_order(threads_, static_cast<int>(batches_.size()), stages);
    });
    result_.interrupted |= result_.made < wanted_;
    return std::move(result_);
  }

 private:
  struct Try {
    Ticket ticket;
    /// It has made a puzzle, which may yet turn out to be a repeat.
    bool is_hit = false;
    /// Its puzzle has gone into the document or the text.
    Candidate candidate;
    std::uint64_t fingerprint = 0;
    bool is_excluded = false;
    std::unique_ptr<formats::AnyDocument> document;
    std::string text;
  };

  struct Batch {
    std::vector<Ticket> tickets;
    std::vector<Try> tries;
  };

  enum class Standing : std::uint8_t { kUntried, kFruitful, kRetired };

  [[nodiscard]] bool cancelled() const { return Limits(resources_).cancelled(); }

  [[nodiscard]] std::size_t template_of(Ticket ticket) const {
    return generator_.template_of(ticket.stream());
  }

  [[nodiscard]] bool is_retired(Ticket ticket) const {
    return !templates_.empty() && templates_[template_of(ticket)] == Standing::kRetired;
  }

  bool plan(Batch& batch) {
    if (is_over_ || cancelled()) return false;
    batch.tickets =
        slots_.plan(batch_size_, [this](Ticket ticket) { return !is_over_ && is_retired(ticket); });
    return !batch.tickets.empty();
  }

  void make(Batch& batch) {
    const Clock::time_point start = Clock::now();
    std::vector<std::uint64_t> streams(batch.tickets.size());
    std::ranges::transform(batch.tickets, streams.begin(), &Ticket::stream);
    batch.tries.clear();
    for (Candidate& candidate : generator_.make(streams, resources_)) {
      const Ticket ticket = batch.tickets[batch.tries.size()];
      Try& one =
          batch.tries.emplace_back(Try{ticket, candidate.puzzle.has_value(), std::move(candidate)});
      if (one.is_hit) finish(one);
    }
    if (generator_.works_in_bulk()) return;
    const double growth = std::min(kBatchTime / (Clock::now() - start + Clock::duration(1)), 4.0);
    batch_size_ = 1 + static_cast<std::uint64_t>(static_cast<double>(streams.size()) * growth);
  }

  void finish(Try& one) const {
    Candidate& candidate = one.candidate;
    if (!candidate.puzzle) return;
    if (options_.excluded) {
      // Then the new puzzles are not equivalent to each other either.
      const std::string key = class_key(*candidate.puzzle);
      one.fingerprint = Random(key).next();
      one.is_excluded = options_.excluded->contains(key);
    } else {
      one.fingerprint = fingerprint(*candidate.puzzle);
    }
    auto document = document_of(std::move(*candidate.puzzle), std::move(candidate.solution));
    document.symbols = stages_->symbols;
    if (stages_->wants_meta)
      document.meta = provenance_.meta(one.ticket.slot, candidate.is_minimal, candidate.grading);
    formats::AnyDocument any = std::move(document);
    if (stages_->format) {
      stages_->format(any, one.text);
    } else {
      one.document = std::make_unique<formats::AnyDocument>(std::move(any));
    }
  }

  void take(Batch& batch) {
    if (std::ranges::any_of(batch.tries, &Try::is_hit)) patience_ = Limits(resources_);
    slots_.file(batch.tries);
    for (const Try* one = nullptr; !is_over_ && (one = slots_.next()) != nullptr;) {
      if (one->candidate.interrupted && cancelled()) {
        is_over_ = true;
      } else if (!is_retired(one->ticket) && judge(*one)) {
        slots_.accept();
      } else {
        slots_.reject();
      }
    }
    flush();
  }

  /// Delivers it if it is new.
  bool judge(const Try& one) {
    const Candidate& candidate = one.candidate;
    if (candidate.refusal) {
      flush();
      throw Error(*candidate.refusal);
    }
    if (!templates_.empty()) judge_template(template_of(one.ticket), one);
    if (!one.is_hit || !seen_.insert(one.fingerprint).second) {
      repeats_ += one.is_hit ? 1 : 0;
      if (!is_retired(one.ticket)) fruitless_steps_ += kLeastSteps + candidate.steps;
      if (!is_over_) give_up_if_due(candidate);
      return false;
    }
    repeats_ = fruitless_steps_ = 0;
    if (one.is_excluded) return false;
    if (one.document) stages_->deliver(one.document.get(), {});
    text_ += one.text;
    result_.interrupted |= candidate.interrupted;
    is_over_ = ++result_.made == wanted_;
    if (resources_.control != nullptr) ++resources_.control->puzzles_done;
    return true;
  }

  /// One that fails before it has ever worked is dropped.
  void judge_template(std::size_t number, const Try& one) {
    const Candidate& candidate = one.candidate;
    if (one.is_hit) templates_[number] = Standing::kFruitful;
    if (candidate.complaint.empty() || templates_[number] != Standing::kUntried) return;
    templates_[number] = Standing::kRetired;
    // The planner looks for a template until it sees this.
    if (retired_ + 1 == templates_.size()) is_over_ = true;
    note(fmt::format("{}: this layout gave no puzzle: {}", options_.templates[number].place,
                     candidate.interrupted ? "the time limit came first" : candidate.complaint));
    result_.interrupted |= candidate.interrupted;
    // A bad template has its own budget, and must not use up the patience owed to the others.
    fruitless_steps_ = 0;
    patience_ = Limits(resources_);
    if (++retired_ == templates_.size()) give_up("no layout is left");
  }

  void give_up_if_due(const Candidate& candidate) {
    if (repeats_ >= kMostRepeats) {
      give_up(fmt::format("the last {} were all repeats, so there may be no more", kMostRepeats));
    } else if (!resources_.time_limit && fruitless_steps_ >= kMostFruitlessSteps) {
      give_up(
          "the default limit of a billion steps passed with no new one; there may be none, but "
          "--time-limit SECONDS tries for longer");
    } else if (resources_.time_limit && !cancelled() &&
               (patience_.reached() || (candidate.interrupted && templates_.empty()))) {
      give_up("the time limit passed with no new one");
    }
  }

  void give_up(std::string_view reason) {
    const bool is_choosy = options_.grade || !options_.needs.empty();
    note(
        fmt::format("stopped at {} of {}: {}{}", result_.made, wanted_, reason,
                    is_choosy ? "; this grade or technique may be out of reach at this size" : ""));
    is_over_ = true;
  }

  void flush() {
    if (!text_.empty()) stages_->deliver(nullptr, text_);
    text_.clear();
  }

  void note(const std::string& text) {
    // Results and notes keep their order on a terminal.
    flush();
    result_.notes.push_back(text);
    if (stages_->report) stages_->report(text);
  }

  std::vector<std::string> left_out_;
  GenerateOptions options_;
  const GenerationStages* stages_;
  Resources resources_;
  GenerateResult result_;
  Generator generator_;
  Provenance provenance_;
  int threads_;
  std::vector<Batch> batches_;
  Share share_;
  std::uint64_t wanted_ = share_.end - share_.first;
  Slots<Try> slots_;

  // These only steer how far ahead to plan. What comes out is settled by `take` alone.
  std::vector<std::atomic<Standing>> templates_;
  std::atomic<std::uint64_t> batch_size_;
  std::atomic<bool> is_over_ = wanted_ == 0;

  // The taking stage.
  std::unordered_set<std::uint64_t> seen_;
  std::string text_;
  std::size_t retired_ = 0;
  std::uint64_t repeats_ = 0;
  std::uint64_t fruitless_steps_ = 0;
  Limits patience_;
};

}  // namespace

GenerateResult run_generation(const GenerateOptions& options, const GenerationStages& stages,
                              const Resources& resources) {
  if (is_path_genre(options.genre)) {
    if (!stages.symbols.empty()) throw Error("--symbols is for Sudoku");
    return Generation<paths::Generator, paths::Candidate>(paths::settled(options), {}, stages,
                                                          resources)
        .run();
  }
  GenerateOptions request = options;
  std::vector<std::string> left_out = sudoku::select_templates(request);
  request = sudoku::settled(std::move(request));
  formats::require_usable_symbols(stages.symbols);
  formats::require_symbol_count(stages.symbols, request.size.value_or(0));
  return Generation<sudoku::Generator, sudoku::Candidate>(std::move(request), std::move(left_out),
                                                          stages, resources)
      .run();
}

}  // namespace gridsmith::api
