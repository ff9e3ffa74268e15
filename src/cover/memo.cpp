#include "cover/memo.hpp"

#include <algorithm>
#include <bit>

namespace gridsmith::cover {
namespace {

constexpr std::size_t kTableWords = 1 << 18;
constexpr std::size_t kHeadWords = 2;
constexpr std::uint64_t kLookupsPerVerdict = 2048;

}  // namespace

std::optional<std::uint64_t> Memo::recall(Row row, std::size_t height, std::uint64_t nodes) {
  if (++lookups_ == kLookupsPerVerdict) judge_worth(nodes);
  if (!is_awake(nodes)) return std::nullopt;
  table_.resize(kTableWords);
  std::uint64_t hash = 0;
  for (const std::uint64_t word : row) hash = std::rotl(hash ^ word, 32) * 0x9E3779B97F4A7C15;
  const std::size_t stride = kHeadWords + row.size();
  const std::size_t slot = (hash >> 32) % (kTableWords / stride) * stride;
  if (table_[slot + 1] != 0 && std::equal(row.begin(), row.end(), &table_[slot + kHeadWords])) {
    found_ += table_[slot];
    nodes_saved_ += table_[slot + 1];
    return table_[slot];
  }
  open_.push_back({height, slot, found_, nodes});
  open_rows_.insert(open_rows_.end(), row.begin(), row.end());
  return std::nullopt;
}

void Memo::abandon_open_rows() {
  open_.clear();
  open_rows_.clear();
}

void Memo::close(std::uint64_t nodes) {
  const Open& open = open_.back();
  const Row row = Row(open_rows_).last(open_rows_.size() / open_.size());
  table_[open.slot] = found_ - open.found;
  table_[open.slot + 1] = nodes - open.nodes + 1;
  std::ranges::copy(row, &table_[open.slot + kHeadWords]);
  open_rows_.resize(open_rows_.size() - row.size());
  open_.pop_back();
}

void Memo::judge_worth(std::uint64_t nodes) {
  if (nodes_saved_ < lookups_) {
    wakes_at_ = 2 * nodes;
    abandon_open_rows();
  }
  lookups_ = nodes_saved_ = 0;
}

}  // namespace gridsmith::cover
