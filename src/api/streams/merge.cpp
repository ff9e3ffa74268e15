#include <fmt/format.h>
#include <gmpxx.h>

#include <algorithm>
#include <limits>
#include <unordered_set>

#include "api/pipeline/shard_files.hpp"
#include "api/pipeline/writers.hpp"
#include "core/counting.hpp"
#include "core/refuse.hpp"
#include "core/text.hpp"
#include "formats/json/meta.hpp"
#include "formats/json/writer.hpp"
#include "gridsmith/io.hpp"
#include "sudoku/model.hpp"

namespace gridsmith {
namespace {

using api::Outcome;
using api::StoredShard;
using formats::Joining;

/// What is combined: each shard's result for one puzzle.
using Parts = std::span<const std::string>;

std::string field_of(std::string_view json, std::string_view key) {
  return formats::meta_value(json, key).value_or("");
}

class Merge {
 public:
  Merge(std::vector<StoredShard> shards, const Stream& stream)
      : shards_(std::move(shards)),
        head_(shards_.front().head),
        resources_(stream.options.resources),
        sink_(stream.sink) {}

  Summary run() {
    sink_->begin();
    switch (head_.joining) {
      case Joining::kInTurn: return join();
      case Joining::kDistinct:
      case Joining::kInequivalent: return join_distinct();
      case Joining::kCovers: return join_covers();
      case Joining::kCounts: return combine(&Merge::add_counts);
      case Joining::kBounds: break;
    }
    return combine(&Merge::combine_bounds);
  }

 private:
  [[nodiscard]] Summary total() const {
    Summary summary;
    for (const StoredShard& shard : shards_) summary += shard.summary;
    return summary;
  }

  /// Writes the lines that `keeps` is true of.
  template <typename Keeps>
  void sift(Keeps keeps) {
    for (const StoredShard& shard : shards_) {
      shard.read(resources_, [&](std::string_view text) {
        std::string kept;
        for (const std::string_view line : lines_of(text)) {
          if (keeps(line)) kept.append(line) += '\n';
        }
        sink_->write(kept);
      });
    }
  }

  Summary join() {
    for (const StoredShard& shard : shards_)
      shard.read(resources_, [&](std::string_view text) { sink_->write(text); });
    return total();
  }

  [[nodiscard]] std::string identity_of(std::string_view line) const {
    if (head_.joining == Joining::kDistinct)
      return std::string(line.substr(0, line.find(R"(,"meta":)")));
    const AnyDocument any = read_puzzle(line, {.from = line.starts_with('{') ? "json" : "line"});
    const auto* const document = std::get_if<Document>(&any);
    return document != nullptr ? class_key(document->sudoku)
                               : class_key(std::get<PathDocument>(any).puzzle);
  }

  Summary join_distinct() {
    std::unordered_set<std::size_t> seen;
    std::uint64_t repeats = 0;
    sift([&](std::string_view line) {
      const bool is_new = seen.insert(std::hash<std::string>()(identity_of(line))).second;
      repeats += is_new ? 0 : 1;
      return is_new;
    });
    if (repeats > 0)
      sink_->report(
          fmt::format("dropped {} that two shards had both made", counted(repeats, "puzzle")));
    Summary summary = total();
    summary[summary[Status::kUnique] > 0 ? Status::kUnique : Status::kOk] -= repeats;
    return summary;
  }

  Summary join_covers() {
    const std::uint64_t most = head_.limit.value_or(kUnlimited);
    std::uint64_t listed = 0;
    std::string verdict;
    const Summary parts = total();
    const std::string_view wanted = name_of(parts.undecided ? Status::kUnknown : Status::kNone);
    sift([&](std::string_view line) {
      const auto has_status = [&](std::string_view status) {
        return head_.format == "line"
                   ? line.ends_with(status)
                   : line.starts_with(fmt::format(R"({{"index":0,"status":"{}")", status));
      };
      if (has_status("solved")) return listed++ < most;
      if (has_status(wanted) || has_status("invalid")) verdict = std::string(line) + '\n';
      return false;
    });
    Status status = listed > 0 ? Status::kSolved : Status::kNone;
    if (parts.undecided && listed < most) status = Status::kUnknown;
    if (parts[Status::kInvalid] > 0) status = Status::kInvalid;
    if (status != Status::kSolved) sink_->write(verdict);
    Summary summary{.undecided = status == Status::kUnknown};
    ++summary[status];
    return summary;
  }

  Summary combine(Outcome (Merge::*join_one)(std::uint64_t, Parts, std::string&) const) {
    std::vector<std::vector<std::string>> by_puzzle;
    for (const StoredShard& shard : shards_) {
      std::string text;
      shard.read(resources_, [&](std::string_view more) { text += more; });
      const std::vector<std::string_view> lines = lines_of(text);
      if (&shard == shards_.data()) by_puzzle.resize(lines.size());
      refuse_if(lines.size() != by_puzzle.size(), "{}: this shard has lost or gained lines",
                shard.place);
      for (std::size_t at = 0; at < lines.size(); ++at) by_puzzle[at].emplace_back(lines[at]);
    }
    Summary summary;
    std::string out;
    for (std::uint64_t index = 0; index < by_puzzle.size(); ++index) {
      const Parts parts = by_puzzle[index];
      const auto invalid = std::ranges::find_if(parts, [](const std::string& part) {
        return part == "invalid" || field_of(part, "status") == "invalid";
      });
      const bool is_invalid = invalid != parts.end();
      if (is_invalid) out += *invalid + '\n';
      const Outcome outcome =
          is_invalid ? Outcome{Status::kInvalid} : (this->*join_one)(index, parts, out);
      ++summary[outcome.status];
      summary.undecided |= outcome.interrupted;
    }
    sink_->write(out);
    return summary;
  }

  Outcome add_counts(std::uint64_t index, Parts parts, std::string& out) const {
    const bool is_line = head_.format == "line";
    mpz_class sum;
    Halt halt = Halt::kExhausted;
    for (const std::string& part : parts) {
      const std::string digits = is_line ? std::string(trim(part, ">=")) : field_of(part, "count");
      refuse_if(digits.empty() || !std::ranges::all_of(digits, is_digit),
                "a shard has {} for a count", in_quotes(part));
      sum += mpz_class(digits, 10);
      if (is_line ? part != digits : field_of(part, "status") != "exact") halt = Halt::kInterrupted;
    }
    const CountResult result = head_.limit && sum >= *head_.limit
                                   ? count_result(std::to_string(*head_.limit), Halt::kSatisfied)
                                   : count_result(sum.get_str(), halt);
    if (is_line) {
      formats::write_line(result, out);
    } else {
      formats::write_json({index, field_of(parts[0], "name")}, result, out);
    }
    return {result.status, result.interrupted};
  }

  /// The least of the lower bounds holds for the whole search, and so does any puzzle.
  Outcome combine_bounds(std::uint64_t index, Parts parts, std::string& out) const {
    std::optional<Document> best;
    int lower = std::numeric_limits<int>::max();
    for (const std::string& part : parts) {
      lower = std::min(
          lower, to_int(field_of(field_of(part, "meta"), formats::kPartBoundKey)).value_or(0));
      if (!field_of(part, "status").empty()) continue;
      Document document = std::get<Document>(read_puzzle(part));
      if (!best ||
          sudoku::count_clues(document.sudoku.givens) < sudoku::count_clues(best->sudoku.givens))
        best = std::move(document);
    }
    if (!best) {
      out += parts[0] + '\n';
      return {Status::kUnknown, true};
    }
    const int upper = sudoku::count_clues(best->sudoku.givens);
    if (head_.limit && std::cmp_greater(lower, *head_.limit)) {
      formats::open_json_result({index, best->name}, Status::kNone, out);
      out += fmt::format(",\"lower_bound\":{}}}\n", lower);
      return {Status::kNone};
    }
    best->meta = formats::revised_meta(
        best->meta, fmt::format(R"({{"lower_bound":{},"upper_bound":{}}})", lower, upper));
    formats::write_json(*best, out);
    const bool is_settled = head_.limit ? std::cmp_less_equal(upper, *head_.limit) : lower == upper;
    return {is_settled ? Status::kOk : Status::kUnknown, !is_settled};
  }

  std::vector<StoredShard> shards_;
  formats::ShardHead head_;
  Resources resources_;
  Sink* sink_;
};

}  // namespace

Summary merge(const Stream& stream) {
  const api::Rereadable inputs(stream);
  std::vector<StoredShard> shards = api::find_shards(inputs.sources(), stream.options.resources);
  const std::string& asked = stream.options.format;
  const std::string own = shards.front().head.format;
  refuse_if(asked != "line" && asked != own && (asked != "json" || own == "line"),
            "the shards are in the {} format, and merge keeps it; for {}, run them with that "
            "format, or convert the result",
            own, asked);
  return Merge(std::move(shards), stream).run();
}

}  // namespace gridsmith
