#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <string>
#include <utility>

#include "core/refuse.hpp"
#include "core/text.hpp"
#include "gridsmith/picture.hpp"

namespace gridsmith {
namespace {

constexpr double kInch = 72;
constexpr double kMillimetre = kInch / 25.4;

constexpr auto kPapers = std::to_array<std::pair<std::string_view, Paper>>({
    {"a4", {210 * kMillimetre, 297 * kMillimetre}},
    {"a5", {148 * kMillimetre, 210 * kMillimetre}},
    {"letter", {8.5 * kInch, 11 * kInch}},
});

constexpr auto kUnits = std::to_array<std::pair<std::string_view, double>>(
    {{"in", kInch}, {"mm", kMillimetre}, {"cm", 10 * kMillimetre}, {"pt", 1}});

/// Its unit is 0 if it has none, and its number 0 if it is no length.
std::pair<double, double> length_of(std::string_view text) {
  double number = 0;
  text = trim(text);
  const char* const end = std::from_chars(text.data(), text.data() + text.size(), number).ptr;
  const std::string_view name = trim(text.substr(end - text.data()));
  for (const auto& [unit, points] : kUnits) {
    if (name == unit) return {number, points};
  }
  return {name.empty() ? number : 0, 0};
}

}  // namespace

Paper paper_named(std::string_view name) {
  std::string text = lowered(trim(name));
  for (const auto& [known, paper] : kPapers) {
    if (text == known) return paper;
  }
  if (const std::size_t times = text.find("×"); times != std::string::npos)
    text.replace(times, 2, "x");
  const std::size_t cross = text.find('x');
  const auto [width, width_unit] = length_of(std::string_view(text).substr(0, cross));
  const auto [height, height_unit] = length_of(std::string_view(text).substr(cross + 1));
  const bool has_area = width > 0 && height > 0;
  refuse_if(cross == std::string::npos || !has_area,
            "the paper is {}; expected a4, a5, letter, or a width and height such as 6x9 or "
            "170x240mm",
            in_quotes(name));
  const double unit = height_unit > 0 ? height_unit : kInch;
  return {width * (width_unit > 0 ? width_unit : unit), height * unit};
}

}  // namespace gridsmith
