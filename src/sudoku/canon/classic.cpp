// The least pattern leaves only a few orders of the columns. For each of those, a search through
// the orders of the rows that keep the pattern finds the least digits.
#include "sudoku/canon/classic.hpp"

#include <algorithm>
#include <bit>
#include <cstring>
#include <vector>

#include "sudoku/canon/pattern.hpp"

namespace gridsmith::sudoku {
namespace {

using Nine = std::array<std::uint8_t, kClassicSize>;
using Three = std::array<std::uint32_t, 3>;

Three sorted(Three three) {
  for (const int at : {0, 1, 0}) {
    const std::uint32_t low = std::min(three[at], three[at + 1]);
    three[at + 1] = std::max(three[at], three[at + 1]);
    three[at] = low;
  }
  return three;
}

/// Three numbers in rising order, with the places that they had. Ties keep their order.
struct Ranking {
  Ranking() = default;
  explicit Ranking(Three numbers) {
    numbers = sorted({numbers[0] << 2, (numbers[1] << 2) | 1, (numbers[2] << 2) | 2});
    for (int at = 0; at < 3; ++at) {
      values[at] = numbers[at] >> 2;
      places[at] = numbers[at] & 3;
    }
  }

  /// A bit for each of `kOrdersOfThree` that only swaps equal values.
  [[nodiscard]] unsigned ties() const {
    constexpr std::array kByEqualNeighbours = {0b000001U, 0b000101U, 0b000011U, 0b111111U};
    return kByEqualNeighbours[(values[0] == values[1] ? 1 : 0) + (values[1] == values[2] ? 2 : 0)];
  }

  Three values;
  Three places;
};

/// The sorted columns of one order of the rows.
struct ColumnOrder {
  explicit ColumnOrder(const RowOrder& order) : is_transposed(order.is_transposed != 0) {
    std::array<Ranking, 3> within;
    Three stacks{};
    for (int stack = 0; stack < 3; ++stack) {
      const std::uint32_t* const three = &order.columns[3 * stack];
      const Three& values = (within[stack] = Ranking({three[0], three[1], three[2]})).values;
      stacks[stack] = (4 * values[0]) + (2 * values[1]) + values[2];
    }
    const Ranking across(stacks);
    stack_ties = across.ties();
    for (int at = 0; at < 3; ++at) {
      const std::uint32_t stack = across.places[at];
      column_ties[at] = within[stack].ties();
      for (int column = 0; column < 3; ++column)
        columns[(3 * at) + column] = (3 * stack) + within[stack].places[column];
    }
    for (int row = 0; row < kClassicSize; ++row) {
      for (const std::uint32_t stack : across.values)
        pattern[row] = (pattern[row] << 3) | ((stack >> (24 - (3 * row))) & 7);
    }
  }

  [[nodiscard]] std::uint64_t key() const {
    std::uint64_t key = is_transposed ? 1 : 0;
    for (const int column : columns) key = (key << 4) | column;
    return key;
  }

  bool is_transposed;
  Nine columns{};
  unsigned stack_ties;
  std::array<unsigned, 3> column_ties{};
  /// By row, with the first column in the highest of nine bits.
  std::array<std::uint32_t, kClassicSize> pattern{};
};

ColumnBits column_bits_of(bulk::Givens cells) {
  std::array<std::uint8_t, kClassicCells> is_given;
  for (int cell = 0; cell < kClassicCells; ++cell)
    is_given[cell] = bulk::digit_of(cells[cell]) != 0 ? 1 : 0;
  ColumnBits bits{};
  // A byte for each of the first eight columns, with a bit for each of the first eight rows.
  std::uint64_t corner = 0;
  for (int row = 0; row < kClassicSize; ++row) {
    std::uint64_t eight = 0;
    std::memcpy(&eight, &is_given[row * kClassicSize], sizeof eight);
    const unsigned last = is_given[(row * kClassicSize) + 8];
    // The product has the eight bytes' lowest bits in its top byte.
    bits[1][row] = ((eight * 0x0102040810204080) >> 56) | (last << 8);
    bits[0][8] |= last << row;
    if (row < 8) corner |= eight << row;
  }
  for (int column = 0; column < 8; ++column)
    bits[0][column] = ((corner >> (8 * column)) & 0xFF) | (is_given[72 + column] << 8);
  return bits;
}

class DigitSearch {
 public:
  DigitSearch(bulk::Givens cells, const ColumnBits& column_bits)
      : cells_(cells), column_bits_(&column_bits) {
    least_rows_[0] = kNoRow;
  }

  /// Tries this order of the columns, and all that differ from it by ties.
  void try_all(const ColumnOrder& order) {
    order_ = &order;
    for (unsigned ties = order.stack_ties; ties != 0; ties &= ties - 1)
      place_stack(0, kOrdersOfThree[std::countr_zero(ties)]);
  }

  [[nodiscard]] LeastForm result() const {
    LeastForm form = form_;
    for (int row = 0; row < kClassicSize; ++row) {
      std::uint64_t text = least_rows_[row];
      for (int column = kClassicSize - 1; column >= 0; --column, text >>= 4)
        form.digits[(row * kClassicSize) + column] = text & 0xF;
    }
    return form;
  }

 private:
  static constexpr std::uint64_t kNoRow = ~std::uint64_t{0};

  /// The new name of each digit in four bits, and how many have one.
  struct Labels {
    std::uint64_t names = 0;
    std::uint64_t count = 0;
  };

  void place_stack(int at, const std::array<std::uint8_t, 3>& stacks) {
    for (unsigned ties = order_->column_ties[at]; ties != 0; ties &= ties - 1) {
      for (int column = 0; column < 3; ++column) {
        columns_[(3 * at) + column] =
            order_->columns[(3 * stacks[at]) + kOrdersOfThree[std::countr_zero(ties)][column]];
      }
      if (at < 2) {
        place_stack(at + 1, stacks);
      } else {
        arrange_rows();
        place_band(0, 0, {});
      }
    }
  }

  void arrange_rows() {
    // A column's three bits in a band, nine places apart.
    static constexpr std::array kSpread = {0000000000U, 0000000001U, 0000001000U, 0000001001U,
                                           0001000000U, 0001000001U, 0001001000U, 0001001001U};
    const auto& bits = (*column_bits_)[order_->is_transposed ? 1 : 0];
    for (int first = 0; first < kClassicSize; first += 3) {
      std::uint32_t band = 0;
      for (const int column : columns_) band = (2 * band) + kSpread[(bits[column] >> first) & 7];
      for (int row = 0; row < 3; ++row) patterns_[first + row] = (band >> (9 * row)) & 0777;
    }
  }

  /// `used` has a bit for each row that has been placed.
  void place_band(int depth, unsigned used, Labels labels) {
    const std::uint32_t* const wanted = &order_->pattern[depth];
    unsigned bands = 0;
    for (int first = 0; first < kClassicSize; first += 3) {
      const Three band = sorted({patterns_[first], patterns_[first + 1], patterns_[first + 2]});
      const std::uint32_t difference =
          (band[0] ^ wanted[0]) | (band[1] ^ wanted[1]) | (band[2] ^ wanted[2]);
      bands |= (difference == 0 ? 1U : 0U) << first;
    }
    for (bands &= ~used; bands != 0; bands &= bands - 1)
      place_row(depth, std::countr_zero(bands), used, labels);
  }

  /// From the band that begins at the row `first`.
  void place_row(int depth, int first, unsigned used, Labels before) {
    unsigned rows = 0;
    for (int row = first; row < first + 3; ++row)
      rows |= (patterns_[row] == order_->pattern[depth] ? 1U : 0U) << row;
    for (rows &= ~used; rows != 0; rows &= rows - 1) {
      const int row = std::countr_zero(rows);
      Labels labels = before;
      const std::uint64_t text = relabelled(row, labels, least_rows_[depth]);
      if (text > least_rows_[depth]) continue;
      if (text < least_rows_[depth]) {
        least_rows_[depth] = text;
        least_rows_[depth + 1] = kNoRow;
        form_.automorphisms = 0;
      }
      rows_[depth] = static_cast<std::uint8_t>(row);
      if (depth % 3 != 2) {
        place_row(depth + 1, first, used | (1U << row), labels);
      } else if (depth + 1 < kClassicSize) {
        place_band(depth + 1, used | (1U << row), labels);
      } else if (++form_.automorphisms == 1) {
        keep();
      }
    }
  }

  /// Four bits to a cell. It stops once that is past `bound`.
  std::uint64_t relabelled(int row, Labels& labels, std::uint64_t bound) const {
    const int step = order_->is_transposed ? kClassicSize : 1;
    const bulk::Givens line = cells_ + (order_->is_transposed ? row : row * kClassicSize);
    std::uint64_t text = 0;
    for (unsigned places = patterns_[row]; places != 0 && text <= bound;) {
      const int place = std::bit_width(places) - 1;
      places ^= 1U << place;
      const int shift = 4 * (line[step * columns_[kClassicSize - 1 - place]] & 0xF);
      const std::uint64_t is_new = ((labels.names >> shift) & 0xF) == 0 ? 1 : 0;
      labels.count += is_new;
      labels.names |= (is_new * labels.count) << shift;
      text |= ((labels.names >> shift) & 0xF) << (4 * place);
    }
    return text;
  }

  void keep() {
    form_.is_transposed = order_->is_transposed;
    form_.rows = rows_;
    form_.columns = columns_;
  }

  bulk::Givens cells_;
  const ColumnBits* column_bits_;
  const ColumnOrder* order_ = nullptr;
  Nine columns_{};
  Nine rows_{};
  /// By row, under `columns_`, with places counted from the right.
  std::array<std::uint32_t, kClassicSize> patterns_;

  std::array<std::uint64_t, kClassicSize + 1> least_rows_;

  LeastForm form_;
};

}  // namespace

LeastForm least_form(bulk::Givens givens) {
  const ColumnBits column_bits = column_bits_of(givens);
  DigitSearch search(givens, column_bits);
  // Scratch memory only.
  static thread_local std::vector<std::uint64_t> tried;
  tried.clear();
  for (const RowOrder& rows : least_pattern_orders(column_bits)) {
    const ColumnOrder order(rows);
    if (std::ranges::find(tried, order.key()) != tried.end()) continue;
    tried.push_back(order.key());
    search.try_all(order);
  }
  return search.result();
}

}  // namespace gridsmith::sudoku
