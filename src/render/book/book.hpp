// The pages of a book: title, contents, rules, a section for each grade, and the solutions.
#pragma once

#include <string>
#include <vector>

#include "gridsmith/book.hpp"
#include "render/book/front_matter.hpp"
#include "render/book/imposition.hpp"

namespace gridsmith::render {

struct Section {
  std::string title;
  std::size_t puzzle_count = 0;
};

struct Manuscript {
  std::vector<Section> sections;
  /// In the order of the sections. Their documents have their solutions.
  std::vector<Plate> puzzles;
  std::vector<Lesson> lessons;
};

class Book {
 public:
  /// Settles the margins and the pages. The painter only measures text here.
  Book(Manuscript manuscript, const BookOptions& options, Painter& painter);

  [[nodiscard]] const Imposition& imposition() const { return imposition_; }
  [[nodiscard]] std::span<const Plate> puzzles() const { return manuscript_.puzzles; }
  [[nodiscard]] int page_count() const;
  [[nodiscard]] double gutter() const { return gutter_; }

  /// From 1.
  [[nodiscard]] Figure page(int number) const;

 private:
  struct Leaf {
    Spread spread;
    /// Past the last for the solutions.
    std::size_t section = 0;
  };

  void paginate(Painter& painter);
  void add_references();
  [[nodiscard]] std::vector<ContentsLine> contents() const;

  Manuscript manuscript_;
  const BookOptions* options_;
  std::vector<Plate> solutions_;
  double gutter_ = 0;
  Imposition imposition_;
  std::vector<Figure> front_;
  std::vector<Leaf> leaves_;
};

}  // namespace gridsmith::render
