#include "paths/generate/weave.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <ranges>
#include <utility>

namespace gridsmith::paths {
namespace {

/// A rise in cost of this much halves the odds of a move.
constexpr int kHalving = 64;

/// Costs are multiplied by a pressure, which rises in steps. It goes on rising while flaws are
/// left.
constexpr int kFirstPressure = 4;
constexpr int kLastPressure = 16;
constexpr int kUtmostPressure = 40;
constexpr std::size_t kMovesPerCellAndStep = 2;

// What a path costs: for being one, for a flaw, for all the length that it may lack, and for each
// cell too many. Its first few turns earn something back.
constexpr int kPathCost = 4;
constexpr int kFlawCost = 10;
constexpr int kLackCost = 16;
constexpr int kExcessCost = 2;
constexpr int kTurnGain = 3;
constexpr int kMostTurnsRewarded = 4;

}  // namespace

Weave::Weave(int rows, int columns, const Taste& taste, Effort& effort)
    : rows_(rows),
      columns_(columns),
      taste_(taste),
      effort_(&effort),
      steps_(steps_for(columns + 2)),
      spots_(static_cast<std::size_t>(rows + 2) * (columns + 2)),
      orbit_of_(spots_.size()) {
  for (int cell = 0; cell < rows * columns; ++cell) {
    spots_[cells_.emplace_back(index_of({cell / columns, cell % columns}))].path = cell;
    paths_.push_back({cells_.back()});
  }
  if (taste.symmetry == Symmetry::kNone) return;
  for (const Orbit& orbit : orbits_of(taste.symmetry, rows, columns)) {
    for (const int cell : orbit) orbit_of_[cells_[cell]] = static_cast<int>(orbit_sizes_.size());
    orbit_sizes_.push_back(static_cast<int>(orbit.size()));
  }
  orbit_ends_ = orbit_sizes_;
  for (const Motion motion : motions_of(taste.symmetry)) {
    std::vector<int>& image = images_.emplace_back(spots_.size());
    for (const int cell : cells_)
      image[cell] = index_of(gridsmith::moved(cell_at(cell), motion, rows, columns));
  }
}

void Weave::settle() {
  anneal(cells_);
}

void Weave::rework(Cell cell) {
  constexpr int kReach = 1;
  std::vector<int> near;
  for (int row = std::max(cell.row - kReach, 0); row <= std::min(cell.row + kReach, rows_ - 1);
       ++row) {
    for (int column = std::max(cell.column - kReach, 0);
         column <= std::min(cell.column + kReach, columns_ - 1); ++column) {
      near.push_back(index_of({row, column}));
    }
  }
  anneal(near);
}

void Weave::shorten() {
  const auto paths = static_cast<int>(paths_.size() - spare_paths_.size());
  taste_.longest =
      std::max(2 * taste_.shortest, std::min(taste_.longest - 1, 2 * rows_ * columns_ / paths));
}

Paths Weave::paths() const {
  Paths all;
  for (const std::vector<int>& path : paths_) {
    if (path.empty()) continue;
    std::ranges::transform(path, std::back_inserter(all.emplace_back()),
                           [&](int cell) { return cell_at(cell); });
  }
  return all;
}

/// At the cells strictly between these two of one path.
int Weave::turns_between(int one, int other) const {
  if (spots_[one].place > spots_[other].place) std::swap(one, other);
  if (one == other) return 0;
  return spots_[other].turns - spots_[paths_[spots_[one].path][spots_[one].place + 1]].turns;
}

bool Weave::is_flawed(int length, int one_end, int other_end) const {
  const int distance = std::abs(one_end - other_end);
  return length < taste_.shortest || distance == 1 || distance == steps_[kDown];
}

int Weave::cost_of(int length, int turns, int one_end, int other_end) const {
  const int lack = std::max(taste_.shortest - length, 0);
  return kPathCost +
         (is_flawed(length, one_end, other_end) ? kFlawCost + (kLackCost * lack / taste_.shortest)
                                                : 0) +
         (kExcessCost * std::max(length - taste_.longest, 0)) -
         (kTurnGain * std::min(turns, kMostTurnsRewarded));
}

int Weave::cost_of(int path) const {
  const std::vector<int>& cells = paths_[path];
  return cost_of(static_cast<int>(cells.size()), spots_[cells.back()].turns, cells.front(),
                 cells.back());
}

std::vector<Cell> Weave::flawed_cells() const {
  std::vector<Cell> flawed;
  for (const std::vector<int>& path : paths_) {
    if (path.empty() || !is_flawed(static_cast<int>(path.size()), path.front(), path.back()))
      continue;
    flawed.push_back(cell_at(path.front()));
    flawed.push_back(cell_at(path.back()));
  }
  return flawed;
}

void Weave::anneal(std::span<const int> cells) {
  const std::size_t moves = cells.size() * kMovesPerCellAndStep;
  for (int pressure = kFirstPressure;
       pressure <= kLastPressure || (pressure < kUtmostPressure && !flawed_cells().empty());
       ++pressure) {
    for (std::size_t made = 0; made < moves; ++made) {
      const Move move = random_move(cells);
      if (!is_possible(move)) continue;
      const std::uint64_t bits = effort_->random.next();
      const int tolerance = (kHalving * std::countr_zero(bits | (1U << 30))) +
                            static_cast<int>((bits >> 32) % kHalving);
      if (rise_of(move) * pressure > tolerance || would_touch(move)) continue;
      if (images_.empty()) {
        apply(move);
      } else {
        try_with_images(move, tolerance / pressure);
      }
    }
    effort_->steps += 4 * moves * (1 + images_.size());
  }
}

Weave::Move Weave::random_move(std::span<const int> cells) {
  const std::uint64_t bits = effort_->random.next();
  Move move{0, cells[((bits >> 32) * cells.size()) >> 32], 0};
  // One move in sixteen is a split.
  if ((bits & 0xF0) != 0) {
    const std::vector<int>& own = paths_[spots_[move.target].path];
    move.end = 2 * spots_[move.target].place < std::ssize(own) ? own.front() : own.back();
    move.target = move.end + steps_[bits & 3];
    if (spots_[move.target].path < 0) return move;
  }
  const std::vector<int>& path = paths_[spots_[move.target].path];
  const int place = spots_[move.target].place + ((bits & 4) != 0 ? 1 : -1);
  if (place >= 0 && place < std::ssize(path)) move.stump = path[place];
  return move;
}

bool Weave::is_possible(const Move& move) const {
  const auto is_end = [&](int cell) {
    return spots_[cell].place == 0 || cell == paths_[spots_[cell].path].back();
  };
  const Spot& target = spots_[move.target];
  if (target.path < 0 ||
      (move.end != 0 && (spots_[move.end].path == target.path || !is_end(move.end))))
    return false;
  if (move.stump == 0) return move.end != 0 && is_end(move.target);
  return spots_[move.stump].path == target.path &&
         std::abs(spots_[move.stump].place - target.place) == 1;
}

/// Which way along its path the part runs that stays with the target.
int Weave::direction_of(const Move& move) const {
  const int place = spots_[move.target].place;
  const bool runs_backward = move.stump != 0 ? spots_[move.stump].place > place : place > 0;
  return runs_backward ? -1 : 1;
}

int Weave::rise_of(const Move& move) const {
  const auto [end, target, stump] = move;
  const std::vector<int>& bitten = paths_[spots_[target].path];
  const int step = direction_of(move);
  const int new_end = step < 0 ? bitten.front() : bitten.back();
  const int taken = std::abs(spots_[new_end].place - spots_[target].place) + 1;
  int turns = turns_between(target, new_end);
  int rise = -cost_of(spots_[target].path);
  if (stump != 0) {
    const int stump_end = step < 0 ? bitten.back() : bitten.front();
    rise += cost_of(static_cast<int>(bitten.size()) - taken, turns_between(stump, stump_end), stump,
                    stump_end);
  }
  if (end == 0) return rise + cost_of(taken, turns, target, new_end);

  const std::vector<int>& own = paths_[spots_[end].path];
  turns += spots_[own.back()].turns;
  if (own.size() > 1)
    turns += static_cast<int>(end - own[end == own.back() ? own.size() - 2 : 1] != target - end);
  if (taken > 1)
    turns += static_cast<int>(bitten[spots_[target].place + step] - target != target - end);
  return rise +
         cost_of(static_cast<int>(own.size()) + taken, turns,
                 end == own.back() ? own.front() : own.back(), new_end) -
         cost_of(spots_[end].path);
}

/// Only if that is against the taste.
bool Weave::would_touch(const Move& move) const {
  if (taste_.may_touch || move.end == 0) return false;
  const std::vector<int>& bitten = paths_[spots_[move.target].path];
  const int step = direction_of(move);
  int touches = 0;
  for (int place = spots_[move.target].place;
       place >= 0 && place < std::ssize(bitten) && touches < 2; place += step) {
    for (const int across : steps_)
      touches += static_cast<int>(spots_[bitten[place] + across].path == spots_[move.end].path);
  }
  return touches > 1;
}

void Weave::try_with_images(const Move& move, int tolerance) {
  const std::vector<int> spare_before = spare_paths_;
  saved_.clear();
  int rise = 0;
  // Some symmetries have no paths that are wholly symmetric, so now and then a move goes alone.
  const std::size_t motions = effort_->random.below(8) == 0 ? 1 : images_.size();
  for (const std::vector<int>& image : std::span(images_).first(motions)) {
    const Move twin{image[move.end], image[move.target], image[move.stump]};
    if (!is_possible(twin) || would_touch(twin)) continue;
    rise += rise_of(twin);
    const std::array changed = {spots_[twin.target].path,
                                twin.end != 0 ? spots_[twin.end].path : spare_paths_.back()};
    for (const int path : changed) {
      saved_.emplace_back(path, paths_[path]);
      count_ends(path, -1);
    }
    apply(twin);
    for (const int path : changed) count_ends(path, 1);
  }
  if (unmatched_ends_ == 0 && rise <= tolerance * static_cast<int>(motions)) return;
  spare_paths_ = spare_before;
  for (auto& [path, cells] : std::views::reverse(saved_)) {
    count_ends(path, -1);
    paths_[path] = std::move(cells);
    count_ends(path, 1);
  }
  for (const auto& saved : saved_) renumber(saved.first, 0);
}

void Weave::count_ends(int path, int change) {
  const std::vector<int>& cells = paths_[path];
  for (std::size_t end = 0; end < std::min<std::size_t>(cells.size(), 2); ++end) {
    const int orbit = orbit_of_[end == 0 ? cells.front() : cells.back()];
    const auto unmatched = [&] {
      return std::min(orbit_ends_[orbit], orbit_sizes_[orbit] - orbit_ends_[orbit]);
    };
    unmatched_ends_ -= unmatched();
    orbit_ends_[orbit] += change;
    unmatched_ends_ += unmatched();
  }
}

void Weave::apply(const Move& move) {
  const int bitten = spots_[move.target].path;
  const int biter = move.end != 0 ? spots_[move.end].path : spare_paths_.back();
  if (move.end == 0) spare_paths_.pop_back();
  if (move.stump == 0) spare_paths_.push_back(bitten);
  std::vector<int>& own = paths_[biter];
  std::vector<int>& other = paths_[bitten];
  const bool takes_front = direction_of(move) < 0;
  const bool turns_round = !own.empty() && move.end != own.back();
  const std::size_t old_size = own.size();
  const auto place =
      takes_front ? std::ssize(other) - 1 - spots_[move.target].place : spots_[move.target].place;
  if (turns_round) std::ranges::reverse(own);
  if (takes_front) std::ranges::reverse(other);
  own.insert(own.end(), other.begin() + place, other.end());
  other.resize(place);
  renumber(biter, turns_round ? 0 : old_size);
  if (takes_front) renumber(bitten, 0);
}

void Weave::renumber(int path, std::size_t from) {
  const std::vector<int>& cells = paths_[path];
  for (std::size_t place = from; place < cells.size(); ++place) {
    const int turns =
        place < 2 ? 0
                  : spots_[cells[place - 1]].turns +
                        static_cast<int>(cells[place] + cells[place - 2] != 2 * cells[place - 1]);
    spots_[cells[place]] = {path, static_cast<int>(place), turns};
  }
}

}  // namespace gridsmith::paths
