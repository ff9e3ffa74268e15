#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>
#include <span>
#include <vector>

namespace gridsmith::paths {

/// Frontiers, each with the number of ways to reach it. An entry is the frontier's words and then
/// the number's, lowest first. The entries lie in the order that they came, and a hash table points
/// to them.
class FrontierTable {
 public:
  using Word = std::uint64_t;

  /// Empties it, for about so many entries.
  void reset(std::size_t key_words, std::size_t count_words, std::size_t expected);

  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] std::size_t count_words() const { return stride_ - key_words_; }
  [[nodiscard]] std::size_t bytes() const {
    return (entries_.capacity() * sizeof(Word)) + (slots_.capacity() * sizeof(Slot));
  }
  [[nodiscard]] const Word* entry(std::size_t number) const { return &entries_[number * stride_]; }

  /// Whether the numbers need another word before they are added up again.
  [[nodiscard]] bool is_near_overflow() const;

  /// Adds ways to a frontier. It takes effect a few calls later or at `flush`, which gives memory
  /// time to fetch its slot, so the ways must stay where they are until then.
  void add(const std::byte* key, std::span<const Word> ways) {
    Waiting& waiting = waiting_[added_ % kDelay];
    Word* const kept = &waiting_keys_[(added_ % kDelay) * key_words_];
    if (added_++ >= kDelay) insert(waiting, kept);
    Word hash = 0;
    for (std::size_t word = 0; word < key_words_; ++word) {
      std::memcpy(&kept[word], key + (word * sizeof(Word)), sizeof(Word));
      hash = (hash ^ (hash >> 32) ^ kept[word]) * 0x9E3779B97F4A7C15;
    }
    waiting = {static_cast<std::uint32_t>(((hash ^ (hash >> 32)) * 0xBF58476D1CE4E5B9) >> 32),
               ways};
    __builtin_prefetch(&slots_[waiting.hash >> shift_]);
  }

  void flush();

 private:
  static constexpr std::size_t kDelay = 16;

  struct Slot {
    std::uint32_t hash;
    /// From 1; 0 if the slot is free.
    std::uint32_t number;
  };

  struct Waiting {
    [[nodiscard]] Word limb(std::size_t word) const { return word < ways.size() ? ways[word] : 0; }

    std::uint32_t hash;
    std::span<const Word> ways;
  };

  void insert(const Waiting& waiting, const Word* key) {
    std::size_t place = waiting.hash >> shift_;
    for (; slots_[place].number != 0; place = (place + 1) & (slots_.size() - 1)) {
      if (slots_[place].hash != waiting.hash) continue;
      Word* const found = &entries_[(slots_[place].number - 1) * stride_];
      Word difference = 0;
      for (std::size_t word = 0; word < key_words_; ++word) difference |= found[word] ^ key[word];
      if (difference != 0) continue;
      unsigned __int128 carry = 0;
      for (std::size_t word = 0; word < count_words(); ++word) {
        carry += static_cast<unsigned __int128>(found[key_words_ + word]) + waiting.limb(word);
        found[key_words_ + word] = static_cast<Word>(carry);
        carry >>= 64;
      }
      return;
    }
    if ((size_ + 1) * stride_ > entries_.size())
      entries_.resize((size_ + (size_ / 4) + 16) * stride_);
    Word* const fresh = &entries_[size_ * stride_];
    for (std::size_t word = 0; word < stride_; ++word) {
      fresh[word] = word < key_words_ ? key[word] : waiting.limb(word - key_words_);
    }
    slots_[place] = {waiting.hash, static_cast<std::uint32_t>(++size_)};
    if (2 * size_ > slots_.size()) grow();
  }

  void grow();

  std::size_t key_words_ = 0;
  std::size_t stride_ = 0;
  std::size_t size_ = 0;
  std::vector<Word> entries_;
  std::vector<Slot> slots_;
  int shift_ = 0;
  std::array<Waiting, kDelay> waiting_{};
  std::vector<Word> waiting_keys_;
  std::size_t added_ = 0;
};

}  // namespace gridsmith::paths
