// The pages before a book's puzzles. The painter only measures text for them.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "formats/rules_text.hpp"
#include "gridsmith/book.hpp"
#include "render/book/imposition.hpp"

namespace gridsmith::render {

/// A rule, perhaps with a small solved puzzle to show it.
struct Lesson {
  formats::Rule rule;
  std::optional<formats::AnyDocument> example;
};

struct ContentsLine {
  std::string title;
  std::string detail;
  int page = 0;
};

/// Throws `Error` if the texts are too long for it.
Figure title_page(const BookOptions& options, std::span<const Lesson> lessons,
                  std::size_t puzzle_count, const Imposition& imposition, Painter& painter);

Figure contents_page(std::span<const ContentsLine> lines, int page, const Imposition& imposition);

std::vector<Figure> rules_pages(std::span<const Lesson> lessons, int first_page,
                                const Imposition& imposition, Painter& painter);

}  // namespace gridsmith::render
