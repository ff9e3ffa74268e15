#include "formats/codes/lz_string.hpp"

#include <fmt/format.h>

#include <array>
#include <bit>
#include <cstdint>
#include <unordered_map>
#include <utility>
#include <vector>

#include "core/text.hpp"
#include "formats/input/record.hpp"
#include "gridsmith/error.hpp"

namespace gridsmith::formats {
namespace {

constexpr std::string_view kBase64 =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
constexpr int kBitsPerCharacter = 6;

constexpr std::uint32_t kNarrowUnit = 0;
constexpr std::uint32_t kWideUnit = 1;
constexpr std::uint32_t kEnd = 2;
constexpr std::uint32_t kFirstPhrase = 3;

class BitReader {
 public:
  explicit BitReader(std::string_view text) : text_(text) {}

  std::uint32_t take(std::size_t count) {
    std::uint32_t number = 0;
    for (std::size_t bit = 0; bit < count; ++bit) {
      if (bits_left_ == 0) load();
      number |= ((bits_ >> --bits_left_) & 1) << bit;
    }
    return number;
  }

 private:
  void load() {
    if (text_.empty() || text_.front() == '=')
      throw InvalidPuzzle("the link is cut off; copy the whole of it");
    bits_ = kBase64.find(text_.front() == ' ' ? '+' : text_.front());
    if (bits_ == std::string_view::npos)
      throw InvalidPuzzle(fmt::format("the link is damaged or cut off at {}", in_quotes(text_)));
    text_.remove_prefix(1);
    bits_left_ = kBitsPerCharacter;
  }

  std::string_view text_;
  std::size_t bits_ = 0;
  int bits_left_ = 0;
};

class BitWriter {
 public:
  void put(std::uint32_t number, std::size_t count) {
    for (std::size_t bit = 0; bit < count; ++bit) {
      bits_ = (bits_ << 1) | ((number >> bit) & 1);
      if (++written_ % kBitsPerCharacter == 0) text_ += kBase64[std::exchange(bits_, 0)];
    }
  }

  std::string finish() && {
    put(0, kBitsPerCharacter - (written_ % kBitsPerCharacter));
    return std::move(text_).append((4 - (text_.size() % 4)) % 4, '=');
  }

 private:
  std::string text_;
  std::size_t bits_ = 0;
  std::size_t written_ = 0;
};

/// A phrase is a stretch of the text so far, so the dictionary holds no text of its own.
std::u16string unpack(BitReader bits) {
  struct Stretch {
    std::size_t start = 0;
    std::size_t length = 0;
  };
  std::u16string text;
  std::vector<Stretch> phrases;
  for (Stretch previous;;) {
    const std::uint32_t code = bits.take(std::bit_width(kFirstPhrase + phrases.size()));
    if (code == kEnd) return text;
    const bool is_new_unit = code == kNarrowUnit || code == kWideUnit;
    if (is_new_unit) phrases.push_back({text.size(), 1});
    // Its last unit is the first of the phrase to come, which may be this very one.
    if (previous.length > 0) phrases.push_back({previous.start, previous.length + 1});
    if (!is_new_unit && code - kFirstPhrase >= phrases.size())
      throw InvalidPuzzle("the link is damaged: its packed text does not unpack");
    const Stretch source = is_new_unit ? Stretch() : phrases[code - kFirstPhrase];
    previous.start = text.size();
    if (previous.start + source.length >= kMaxRecordBytes) {
      throw InvalidPuzzle(
          fmt::format("the link unpacks to more than the limit of {} MiB", kMaxRecordBytes >> 20));
    }
    if (is_new_unit) text += static_cast<char16_t>(bits.take(code == kWideUnit ? 16 : 8));
    for (std::size_t at = 0; at < source.length; ++at) text += text[source.start + at];
    previous.length = text.size() - previous.start;
  }
}

}  // namespace

std::string unpack_json(std::string_view packed) {
  std::string json;
  for (const char16_t unit : unpack(BitReader(packed))) {
    if (unit < 0x80) {
      json += static_cast<char>(unit);
    } else {
      json += fmt::format("\\u{:04x}", static_cast<unsigned>(unit));
    }
  }
  return json;
}

std::string pack_json(std::string_view json) {
  BitWriter bits;
  std::array<std::uint32_t, 256> units{};
  std::unordered_map<std::uint32_t, unsigned char> unsent;
  std::unordered_map<std::uint64_t, std::uint32_t> longer;
  std::uint32_t next_code = kFirstPhrase;
  // The reader learns each phrase one step later, and sets the widths by what it knows.
  std::uint32_t readers_next = kFirstPhrase;
  const auto send = [&](std::uint32_t code) {
    const bool is_first = readers_next == kFirstPhrase;
    const auto unit = unsent.extract(code);
    bits.put(unit ? kNarrowUnit : code, std::bit_width(readers_next));
    if (unit) bits.put(unit.mapped(), 8);
    readers_next += (unit ? 1 : 0) + (is_first ? 0 : 1);
  };
  std::uint32_t phrase = 0;
  for (const unsigned char unit : json) {
    if (units[unit] == 0) unsent[units[unit] = next_code++] = unit;
    if (phrase != 0) {
      const auto [entry, is_new] =
          longer.try_emplace((std::uint64_t{phrase} << 8) | unit, next_code);
      if (!is_new) {
        phrase = entry->second;
        continue;
      }
      ++next_code;
      send(phrase);
    }
    phrase = units[unit];
  }
  send(phrase);
  send(kEnd);
  return std::move(bits).finish();
}

}  // namespace gridsmith::formats
