#include "render/figure/sheet.hpp"

#include <algorithm>

namespace gridsmith::render {

void add_to(Figure& sheet, const Figure& figure, Point corner) {
  const auto shift = [&](Point& point) { point = {point.x + corner.x, point.y + corner.y}; };
  for (const Outline& outline : figure.outlines)
    std::ranges::for_each(sheet.outlines.emplace_back(outline).points, shift);
  for (const Label& label : figure.labels) shift(sheet.labels.emplace_back(label).anchor);
  sheet.width = std::max(sheet.width, corner.x + figure.width);
  sheet.height = std::max(sheet.height, corner.y + figure.height);
}

Figure sheet_of(std::span<const Figure> figures) {
  std::size_t across = std::min<std::size_t>(figures.size(), figures.size() == 4 ? 2 : 3);
  while (across * across < figures.size()) ++across;
  Figure sheet;
  Point corner;
  for (std::size_t at = 0; at < figures.size(); ++at) {
    if (at % across == 0) corner = {0, sheet.height};
    add_to(sheet, figures[at], corner);
    corner.x += figures[at].width;
  }
  return sheet;
}

}  // namespace gridsmith::render
