#include "formats/codes/codes.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "core/text.hpp"
#include "formats/codes/address.hpp"
#include "gridsmith/error.hpp"

namespace gridsmith::formats {
namespace {

/// Enough to tell any kind by.
constexpr std::size_t kHeadBytes = 200;

bool opens_other_link(std::string_view line) {
  const Address address(line);
  const bool is_shortened = address.is_on("tinyurl.com") || address.is_on("bit.ly");
  return is_shortened || (!address.host.empty() && address.fragment.starts_with("m=")) ||
         (!address.host.empty() && !address.query.empty());
}

AnyDocument read_other_link(std::string_view code) {
  throw InvalidPuzzle(fmt::format(
      "this link to {} holds no puzzle that gridsmith reads, and links are never downloaded; open "
      "it in a browser, and export the puzzle as a long f-puzzles, SudokuPad or puzz.link link",
      in_quotes(Address(code).host)));
}

struct Code {
  std::string_view name;
  bool (*opens)(std::string_view line);
  AnyDocument (*read)(std::string_view code);
  /// The characters that cannot be part of it.
  std::string_view ends = " \t,;\">])['`";
  /// Whether a space may have been a `+`, as in a packed link that a form has passed on.
  bool is_packed = false;
};

constexpr std::array<Code, 9> kCodes = {{
    {"3x3k", opens_3x3k, read_3x3k},
    {"sumocue", opens_sumocue, read_sumocue},
    {"solo", opens_solo, read_solo, " \t;\">])"},
    {"sudokuwiki", opens_sudokuwiki, read_sudokuwiki, " \t\">])"},
    {.name = "sudokupad", .opens = opens_sudokupad, .read = read_sudokupad, .is_packed = true},
    {.name = "fpuzzles", .opens = opens_fpuzzles, .read = read_fpuzzles, .is_packed = true},
    {"puzzlink", opens_puzzlink, read_puzzlink},
    {"", opens_other_link, read_other_link},
    {"arrows", opens_arrows, read_arrows, " \t;\""},
}};

const Code* code_of(std::string_view line) {
  const std::string_view head = line.substr(0, find_one_of(line.substr(0, kHeadBytes), " \t\""));
  // No code is shorter, and this spares the rows of a grid the search.
  if (head.size() < 5) return nullptr;
  const auto* const found =
      std::ranges::find_if(kCodes, [&](const Code& code) { return code.opens(head); });
  return found == kCodes.end() ? nullptr : found;
}

std::string_view unquoted(std::string_view line) {
  return line.substr(std::min(line.find_first_not_of(" \t\""), line.size()));
}

/// Where a code begins after a label or a bracket, as in `Monday: ` and `[Monday](`; else 0.
std::size_t label_length(std::string_view line) {
  constexpr std::size_t kLongestLabel = 64;
  for (std::size_t at = 1; at < std::min(line.size(), kLongestLabel); ++at) {
    if (!is_one_of(line[at - 1], " \t\"'`<([]") || (!is_letter(line[at]) && !is_digit(line[at])))
      continue;
    const Code* const code = code_of(line.substr(at));
    if (code != nullptr && !code->name.empty() && code->name != "arrows") return at;
  }
  return 0;
}

/// Moves `end` if the code turns out to stop elsewhere.
AnyDocument read_up_to(const Code& code, std::string_view line, std::size_t& end) {
  try {
    return code.read(line.substr(0, end));
  } catch (const InvalidPuzzle& error) {
    if (code.is_packed && line.substr(end, 1) == " ") {
      end = find_one_of(line, code.ends.substr(1));
      return code.read(line.substr(0, end));
    }
    // In a code that has commas of its own, the last may be the one before a name.
    end = line.substr(0, end).rfind(',');
    if (end == std::string_view::npos || !std::ranges::any_of(line.substr(end), is_letter)) throw;
    try {
      return code.read(line.substr(0, end));
    } catch (const InvalidPuzzle&) {
      throw InvalidPuzzle(error.what());
    }
  }
}

}  // namespace

bool opens_code(std::string_view line) {
  return code_of(unquoted(line)) != nullptr;
}

bool has_labelled_code(std::string_view line) {
  return label_length(line) > 0;
}

AnyDocument read_code(std::string_view line, std::string_view named) {
  constexpr std::string_view kPunctuation = " \t,;:\"'`<>()[]*";
  line = unquoted(trim(line, "\r\n"));
  const std::string_view label = line.substr(0, code_of(line) != nullptr ? 0 : label_length(line));
  line.remove_prefix(label.size());
  const Code* code = code_of(line);
  if (code == nullptr) code = std::ranges::find(kCodes, named, &Code::name);
  std::size_t end = find_one_of(line, code->ends);
  AnyDocument document = read_up_to(*code, line, end);
  // After a tab, which is what we write, the name is taken as it stands.
  std::string_view name =
      trim(line.substr(end), line.substr(end, 1) == "\t" ? kWhitespace : kPunctuation);
  if (const Code* const second = code_of(name); second != nullptr && !second->name.empty())
    throw InvalidPuzzle("the line has two puzzles; give each a line of its own");
  if (name.empty()) name = trim(label, kPunctuation);
  if (!name.empty() && name != "/url") std::visit([&](auto& one) { one.name = name; }, document);
  return document;
}

}  // namespace gridsmith::formats
