// The vector half of the wide search, which takes over one hard puzzle of any variant up to 9×9.
// Each bit of a vector is one node of that puzzle's tree, so hundreds are settled at once.
//
// A node is twelve words of seven slots, nine bits each:
//
//     slot   0 ... 80              81                        82
//            a cell's candidates   interchangeable digits    the round's verdict
//
// A round takes its nodes through four stages:
//   1. transpose   words become planes, each holding one candidate of all the nodes;
//   2. sweep       every constraint narrows its cells in turn;
//   3. judge       a node is dead, solved or still moving, or gets a cell to branch on;
//   4. transpose   planes become words again.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "sudoku/solve/general/constraints.hpp"

namespace gridsmith::sudoku::wide {

inline constexpr int kMaxSize = 9;

inline constexpr int kNodeWords = 12;
inline constexpr int kSlotsPerWord = 7;
inline constexpr int kSlotBits = 9;
inline constexpr int kInterchangeableSlot = 81;
inline constexpr int kVerdictSlot = 82;

/// Any other verdict is the cell to branch on.
inline constexpr unsigned kDead = 127;
inline constexpr unsigned kSolved = 126;
inline constexpr unsigned kMoving = 125;
inline constexpr int kVerdictBits = 7;

struct Node {
  [[nodiscard]] unsigned operator[](unsigned slot) const {
    return (words[slot / kSlotsPerWord] >> (slot % kSlotsPerWord * kSlotBits)) & 0x1FF;
  }

  void set(unsigned slot, std::uint64_t value) {
    words[slot / kSlotsPerWord] ^= ((*this)[slot] ^ value) << (slot % kSlotsPerWord * kSlotBits);
  }

  std::array<std::uint64_t, kNodeWords> words;
};

/// Branch on `cell` if it has this many candidates.
struct Preference {
  std::uint8_t cell;
  std::uint8_t candidates;
};

/// Settles the nodes and gives each its verdict. `preferences` come best first and cover every
/// case. Adds to `conflicts` how many nodes each constraint killed.
void run_round(const Constraints& constraints, std::span<const Preference> preferences,
               std::span<Node> nodes, std::span<std::uint64_t> conflicts);

}  // namespace gridsmith::sudoku::wide
