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
  std::string_view ends = " \t,;\">])";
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

/// Mail, forums and spreadsheets put brackets or quotes around a link.
std::string_view without_opening(std::string_view line) {
  line.remove_prefix(std::min(line.find_first_not_of(" \t\""), line.size()));
  const bool is_bracketed =
      line.size() > 1 && is_one_of(line[0], "<([") && lowered(line.substr(1, 4)) == "http";
  return line.substr(is_bracketed ? 1 : 0);
}

const Code* code_of(std::string_view line) {
  const std::string_view head = line.substr(0, find_one_of(line.substr(0, kHeadBytes), " \t\""));
  // No code is shorter, and this spares the rows of a grid the search.
  if (head.size() < 5) return nullptr;
  const auto* const found =
      std::ranges::find_if(kCodes, [&](const Code& code) { return code.opens(head); });
  return found == kCodes.end() ? nullptr : found;
}

}  // namespace

bool opens_code(std::string_view line) {
  return code_of(without_opening(line)) != nullptr;
}

AnyDocument read_code(std::string_view line, std::string_view named) {
  line = without_opening(trim(line, "\r\n"));
  const Code* code = code_of(line);
  if (code == nullptr) code = std::ranges::find(kCodes, named, &Code::name);
  const std::size_t end = find_one_of(line, code->ends);
  AnyDocument document;
  try {
    document = code->read(line.substr(0, end));
  } catch (const InvalidPuzzle&) {
    if (!code->is_packed || line.substr(end, 1) != " ") throw;
    return code->read(line.substr(0, find_one_of(line, code->ends.substr(1))));
  }
  const std::string_view rest = line.substr(end);
  // After a tab, which is what we write, the name is taken as it stands.
  const bool is_ours = rest.starts_with('\t');
  const std::string_view name =
      trim(rest.substr(is_ours ? 0 : std::min(rest.find_first_not_of(code->ends), rest.size())),
           is_ours ? kWhitespace : " \t,;\"");
  if (!name.empty()) std::visit([&](auto& one) { one.name = name; }, document);
  return document;
}

}  // namespace gridsmith::formats
