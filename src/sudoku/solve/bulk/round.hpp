// The vector half of the bulk 9×9 solver. One bit of a vector is one search, called a lane, so all
// deduction is AND, OR and NOT, and the same code serves every vector width.
//
// A search node keeps no candidates per cell. It keeps, for each box, which digits may lie in each
// of its six triads (three cells in a line). A digit may be in a cell if both triads through the
// cell allow it, and is fixed once it has one triad left each way. One word holds a box:
//
//          3   4   5       bit   0     9     18    27    36    45    54      63
//        +---+---+---+           +-----+-----+-----+-----+-----+-----+-------+-+
//     0  | 0 | 1 | 2 |     triad |  0  |  1  |  2  |  3  |  4  |  5  | notes |F|
//     1  | 3 | 4 | 5 |           +-----+-----+-----+-----+-----+-----+-------+-+
//     2  | 6 | 7 | 8 |            nine digits each
//        +---+---+---+
//
// A new puzzle (F set in box 0) and a solution use the word for nine digits of four bits instead.
//
// A round takes the node of every lane through five stages:
//   1. transpose   words become planes, each holding one bit of all the lanes;
//   2. unpack      the digits of new puzzles become triads;
//   3. sweep       a few passes of deduction within boxes, then along bands and stacks;
//   4. survey      each lane is found dead, solved, still moving, or stuck and in need of a branch;
//   5. transpose   solutions become digits, and planes become words again.
#pragma once

#include <array>
#include <cstdint>

namespace gridsmith::sudoku::bulk {

inline constexpr int kWordBits = 64;
inline constexpr int kMaxWordsPerVector = 8;
inline constexpr int kMaxLanes = kWordBits * kMaxWordsPerVector;

/// Where a triad's nine digits begin in a box's word.
constexpr int triad_bit(int triad) {
  return 9 * triad;
}

/// Where a cell's four bits begin. This order lets three bytes of text move with one shift.
constexpr int digit_bit(int cell) {
  constexpr std::array kRowStart = {0, 4, 24};
  return kRowStart[cell / 3] + (8 * (cell % 3));
}

inline constexpr int kNotesBit = 54;
inline constexpr int kFreshBit = 63;

/// Box 0 of a stuck node notes the cell to branch on as `box * 16 + cell`, or this.
inline constexpr unsigned kNoPairCell = 0xFF;

/// The current node of each lane: `words[box][lane]`.
struct alignas(64) Nodes {
  // The padding keeps the words of one node out of one cache set.
  std::array<std::array<std::uint64_t, kMaxLanes + kMaxWordsPerVector>, 9> words;
};

/// Bit `b` of word `w` stands for lane `b * words_per_vector + w`.
using LaneSet = std::array<std::uint64_t, kMaxWordsPerVector>;

/// What a round found. A lane in none of these sets is still moving, and just goes round again.
struct alignas(64) Verdicts {
  LaneSet dead;
  LaneSet solved;
  LaneSet stuck;
};

/// The round as compiled for one instruction set.
struct Round {
  int words_per_vector;
  void (*run)(Nodes&, Verdicts&);
};

/// The round for the instruction set that is chosen now.
Round chosen_round();

}  // namespace gridsmith::sudoku::bulk
