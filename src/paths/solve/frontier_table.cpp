#include "paths/solve/frontier_table.hpp"

#include <bit>
#include <utility>

namespace gridsmith::paths {

void FrontierTable::reset(std::size_t key_words, std::size_t count_words, std::size_t expected) {
  key_words_ = key_words;
  stride_ = key_words + count_words;
  size_ = added_ = 0;
  slots_.assign(std::bit_ceil((2 * expected) + 16), {});
  shift_ = 32 - std::countr_zero(slots_.size());
  waiting_keys_.resize(kDelay * key_words);
}

bool FrontierTable::is_near_overflow() const {
  // A frontier leads to two at most, so no new number passes twice the sum of these.
  unsigned __int128 sum = 0;
  for (std::size_t number = 0; number < size_; ++number)
    sum += static_cast<unsigned __int128>(entry(number)[stride_ - 1]) + 1;
  return (sum >> 62) != 0;
}

void FrontierTable::flush() {
  for (std::size_t at = added_ - std::min(added_, kDelay); at < added_; ++at) {
    insert(waiting_[at % kDelay], &waiting_keys_[(at % kDelay) * key_words_]);
  }
  added_ = 0;
}

void FrontierTable::grow() {
  const std::vector<Slot> old = std::exchange(slots_, std::vector<Slot>(2 * slots_.size()));
  --shift_;
  for (const Slot slot : old) {
    if (slot.number == 0) continue;
    std::size_t place = slot.hash >> shift_;
    while (slots_[place].number != 0) place = (place + 1) & (slots_.size() - 1);
    slots_[place] = slot;
  }
}

}  // namespace gridsmith::paths
