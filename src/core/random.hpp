#pragma once

#include <cstdint>
#include <iterator>
#include <string_view>
#include <utility>

namespace gridsmith {

/// Spreads each bit over the whole word, with the constants of SplitMix64.
constexpr std::uint64_t scrambled(std::uint64_t bits) {
  bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9;
  bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB;
  return bits ^ (bits >> 31);
}

/// Random numbers that are the same everywhere, which the standard distributions are not.
class Random {
 public:
  explicit Random(std::string_view seed) {
    for (const char byte : seed) state_ = next() + static_cast<unsigned char>(byte);
    state_ = next();
  }

  /// An independent stream for each number. This one does not advance.
  [[nodiscard]] Random stream(std::uint64_t number) const {
    Random other = *this;
    other.state_ = scrambled(state_ ^ scrambled(number + kStep));
    return other;
  }

  std::uint64_t next() { return scrambled(state_ += kStep); }

  /// From 0 to `bound - 1`.
  int below(std::int64_t bound) {
    return static_cast<int>(((next() >> 32) * static_cast<std::uint64_t>(bound)) >> 32);
  }

  template <typename List>
  auto one_of(const List& list) {
    return list[below(std::ssize(list))];
  }

  template <typename List>
  void shuffle(List&& list) {
    for (auto left = std::ssize(list); left > 1; --left)
      std::swap(list[left - 1], list[below(left)]);
  }

 private:
  static constexpr std::uint64_t kStep = 0x9E3779B97F4A7C15;

  std::uint64_t state_ = 0;
};

}  // namespace gridsmith
