#include "api/generation.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <bit>
#include <cmath>
#include <unordered_set>
#include <utility>
#include <vector>

#include "api/provenance.hpp"
#include "core/threads.hpp"
#include "formats/cells.hpp"
#include "gridsmith/error.hpp"
#include "paths/generate/generator.hpp"
#include "sudoku/generate/generator.hpp"
#include "sudoku/generate/request.hpp"
#include "sudoku/generate/templates.hpp"
#include "sudoku/model.hpp"

namespace gridsmith {
namespace api {
namespace {

/// A run gives up when this much has brought nothing new. The steps take ten seconds or so.
constexpr std::uint64_t kMostFruitlessSteps = 1'000'000'000;
constexpr std::uint64_t kMostRepeats = 20'000;
/// What even a candidate that fails at once is charged.
constexpr std::uint64_t kLeastSteps = 500;

constexpr std::uint64_t kBulkBatch = 2048;
constexpr std::chrono::duration<double> kBatchTime(0.005);

template <typename Values>
std::uint64_t with_values(std::uint64_t print, const Values& values) {
  for (const std::uint64_t value : values.values())
    print = std::rotl(print * 0x9E3779B97F4A7C15, 23) + value;
  return print;
}

/// Two puzzles that share one by chance would only cost the later its place.
std::uint64_t fingerprint(const Sudoku& puzzle) {
  std::uint64_t print = with_values(puzzle.diagonals ? 1 : 0, puzzle.givens);
  if (puzzle.regions) print = with_values(print, *puzzle.regions);
  if (!puzzle.cages.empty()) print = with_values(print, sudoku::cage_numbers(puzzle));
  for (const Cage& cage : puzzle.cages) print = scrambled(print) + cage.sum.value_or(0);
  return print;
}

std::uint64_t fingerprint(const PathPuzzle& puzzle) {
  return with_values(with_values(0, puzzle.clues), puzzle.regions);
}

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
    result_.made = made_;
    result_.interrupted |= made_ < options_.number;
    return std::move(result_);
  }

 private:
  struct Product {
    std::uint64_t fingerprint = 0;
    bool is_excluded = false;
    formats::AnyDocument document;
    std::string text;
  };

  struct Batch {
    std::vector<std::uint64_t> indices;
    std::vector<Candidate> candidates;
    std::vector<Product> products;
  };

  enum class Standing : std::uint8_t { kUntried, kFruitful, kRetired };

  [[nodiscard]] bool cancelled() const { return Limits(resources_).cancelled(); }

  [[nodiscard]] bool is_retired(std::uint64_t index) const {
    return !templates_.empty() && templates_[generator_.template_of(index)] == Standing::kRetired;
  }

  /// False if those under way should be enough, going by the share that have been of use.
  bool plan(Batch& batch) {
    if (is_over_ || cancelled()) return false;
    const double per_puzzle = static_cast<double>(taken_ + 1) / static_cast<double>(made_ + 1);
    const double lacking = (static_cast<double>(options_.number - made_) * per_puzzle) -
                           static_cast<double>(planned_ - taken_);
    if (lacking <= 0) return false;
    const double count = std::min(std::ceil(lacking / threads_), static_cast<double>(batch_size_));
    batch.indices.clear();
    for (; static_cast<double>(batch.indices.size()) < count && !is_over_; ++next_index_) {
      if (!is_retired(next_index_)) batch.indices.push_back(next_index_);
    }
    planned_ += batch.indices.size();
    return true;
  }

  void make(Batch& batch) {
    const Clock::time_point start = Clock::now();
    batch.candidates = generator_.make(batch.indices, resources_);
    batch.products.resize(batch.candidates.size());
    for (std::size_t at = 0; at < batch.candidates.size(); ++at) {
      Candidate& candidate = batch.candidates[at];
      if (!candidate.puzzle) continue;
      Product& product = batch.products[at];
      note_identity(*candidate.puzzle, product);
      auto document = document_of(std::move(*candidate.puzzle), std::move(candidate.solution));
      document.symbols = stages_->symbols;
      if (stages_->wants_meta)
        document.meta =
            provenance_.meta(batch.indices[at], candidate.is_minimal, candidate.grading);
      product.document = std::move(document);
      product.text.clear();
      if (stages_->format) stages_->format(product.document, product.text);
    }
    if (generator_.works_in_bulk()) return;
    const double growth = std::min(kBatchTime / (Clock::now() - start + Clock::duration(1)), 4.0);
    batch_size_ =
        1 + static_cast<std::uint64_t>(static_cast<double>(batch.indices.size()) * growth);
  }

  /// With puzzles to exclude, the new ones are not equivalent to each other either.
  template <typename Puzzle>
  void note_identity(const Puzzle& puzzle, Product& product) const {
    if (!options_.excluded) {
      product.fingerprint = fingerprint(puzzle);
      return;
    }
    const std::string key = class_key(puzzle);
    product.fingerprint = Random(key).next();
    product.is_excluded = options_.excluded->contains(key);
  }

  void take(const Batch& batch) {
    for (std::size_t at = 0; at < batch.indices.size() && !is_over_; ++at) {
      const Candidate& candidate = batch.candidates[at];
      if (candidate.interrupted && cancelled()) {
        is_over_ = true;
      } else if (!is_retired(batch.indices[at])) {
        take(batch.indices[at], candidate, batch.products[at]);
      }
    }
    taken_ += batch.indices.size();
    flush();
  }

  void take(std::uint64_t index, const Candidate& candidate, const Product& product) {
    if (candidate.refusal) {
      flush();
      throw Error(*candidate.refusal);
    }
    if (!templates_.empty()) judge_template(generator_.template_of(index), candidate);
    if (!candidate.puzzle || !seen_.insert(product.fingerprint).second) {
      repeats_ += candidate.puzzle ? 1 : 0;
      if (!is_retired(index)) fruitless_steps_ += kLeastSteps + candidate.steps;
      if (!is_over_) give_up_if_due(candidate);
      return;
    }
    repeats_ = fruitless_steps_ = 0;
    patience_ = Limits(resources_);
    if (product.is_excluded) return;
    if (!stages_->format) stages_->deliver(&product.document, {});
    text_ += product.text;
    result_.interrupted |= candidate.interrupted;
    is_over_ = ++made_ == options_.number;
    if (resources_.control != nullptr) ++resources_.control->puzzles_done;
  }

  /// One that fails before it has ever worked is dropped.
  void judge_template(std::size_t number, const Candidate& candidate) {
    if (candidate.puzzle) templates_[number] = Standing::kFruitful;
    if (candidate.complaint.empty() || templates_[number] != Standing::kUntried) return;
    templates_[number] = Standing::kRetired;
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
        fmt::format("stopped at {} of {}: {}{}", made_.load(), options_.number, reason,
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

  // These only steer how far ahead to plan. What comes out is settled by `take` alone.
  std::vector<std::atomic<Standing>> templates_;
  std::atomic<std::uint64_t> batch_size_;
  std::atomic<std::uint64_t> taken_ = 0;
  std::atomic<std::uint64_t> made_ = 0;
  std::atomic<bool> is_over_ = false;

  // The planning stage.
  std::uint64_t next_index_ = 0;
  std::uint64_t planned_ = 0;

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

}  // namespace api

namespace {

template <typename OneGenre>
GenerateResult generate_each(const GenerateOptions& options,
                             const std::function<void(const OneGenre&)>& visit,
                             const Resources& resources) {
  if (is_path_genre(options.genre) != std::is_same_v<OneGenre, PathDocument>) {
    throw Error("generate makes Sudoku, and generate_paths the path genres");
  }
  return api::run_generation(
      options,
      {.begin = [](const std::string& /*seed*/) {},
       .deliver = [&](const formats::AnyDocument* document,
                      std::string_view /*text*/) { visit(std::get<OneGenre>(*document)); }},
      resources);
}

}  // namespace

GenerateResult generate(const GenerateOptions& options,
                        const std::function<void(const Document&)>& visit,
                        const Resources& resources) {
  return generate_each(options, visit, resources);
}

GenerateResult generate_paths(const GenerateOptions& options,
                              const std::function<void(const PathDocument&)>& visit,
                              const Resources& resources) {
  return generate_each(options, visit, resources);
}

CountResult count_layouts(const GenerateOptions& options, const Resources& resources) {
  constexpr double kDefaultCountSeconds = 10;
  GenerateOptions request = options;
  request.layout_only = true;
  request = sudoku::settled(std::move(request));
  const bool is_killer = request.genre == Genre::kKiller;
  if (!is_killer && request.size > tiling::kLargestPiece)
    throw Error(fmt::format("jigsaw layouts can be counted up to {0}x{0}", tiling::kLargestPiece));
  Resources limited = resources;
  limited.time_limit = resources.time_limit.value_or(kDefaultCountSeconds);
  return tiling::Tiler(
             is_killer ? sudoku::cage_rules_of(request) : sudoku::region_rules_of(request),
             Random(""))
      .count(limited);
}

}  // namespace gridsmith
