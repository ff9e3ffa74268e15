#include "formats/typed/text_cages.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>
#include <string>

#include "core/text.hpp"
#include "formats/typed/cells.hpp"
#include "gridsmith/error.hpp"
#include "sudoku/model.hpp"

namespace gridsmith::formats {
namespace {

struct Sum {
  std::string_view label;
  /// None for `a=?`, which says that the cage has no sum on purpose.
  std::optional<int> total;
  int line;
};

std::vector<Sum> read_sums(const TextLines& lines) {
  std::vector<Sum> sums;
  for (const auto& [text, line] : lines) {
    const auto words = words_of(text.substr(0, text.find('#')), " \t,;=:\"");
    for (std::size_t at = 0; at < words.size(); at += 2) {
      const std::string_view total = at + 1 < words.size() ? words[at + 1] : "";
      if (!to_int(total) && total != "?") {
        throw InvalidPuzzle(fmt::format("the sum of {} is {}; expected a pair such as a=20",
                                        in_quotes(words[at]), in_quotes(total)),
                            line);
      }
      sums.push_back({words[at], to_int(total), line});
    }
  }
  return sums;
}

/// The cages by label, in the order that reading meets them.
class LabelledCages {
 public:
  LabelledCages(const JoinedRows& labels, int size) {
    for (int index = 0; index < size * size; ++index) {
      const std::string_view label = labels.cells[index];
      if (is_blank(label)) continue;
      const auto [place, is_new] = places_.emplace(label, cages_.size());
      if (is_new) {
        cages_.push_back({label, labels.lines[index / size], {}, false});
        spellings_.emplace(lowered(label), label);
      }
      cages_[place->second].cage.cells.push_back({index / size, index % size});
    }
  }

  void add(const Sum& sum) {
    auto place = places_.find(sum.label);
    if (const std::string folded = lowered(sum.label);
        place == places_.end() && spellings_.count(folded) == 1) {
      place = places_.find(spellings_.find(folded)->second);
    }
    if (place == places_.end()) {
      throw InvalidPuzzle(
          fmt::format("there is a sum for {}, but no such cage", in_quotes(sum.label)), sum.line);
    }
    Labelled& labelled = cages_[place->second];
    if (labelled.is_listed) {
      throw InvalidPuzzle(fmt::format("cage {} has two sums", in_quotes(sum.label)), sum.line);
    }
    labelled.cage.sum = sum.total;
    labelled.is_listed = true;
  }

  [[nodiscard]] std::vector<Cage> cages() const {
    std::vector<Cage> cages;
    for (const Labelled& labelled : cages_) {
      if (!labelled.is_listed && spellings_.count(lowered(labelled.label)) > 1) {
        throw InvalidPuzzle(
            fmt::format("cage {0} at {1} has no sum and differs from another only by case; make "
                        "them one label, or add {2}=? to the sums",
                        in_quotes(labelled.label), cell_name(labelled.cage.cells[0]),
                        printable(labelled.label)),
            labelled.line);
      }
      // Unless the sums name it, 0 marks a cell outside the cages, as it marks an empty given.
      if (labelled.label != "0" || labelled.is_listed) cages.push_back(labelled.cage);
    }
    return cages;
  }

 private:
  struct Labelled {
    std::string_view label;
    int line;
    Cage cage;
    bool is_listed;
  };

  std::vector<Labelled> cages_;
  std::map<std::string_view, std::size_t> places_;
  std::multimap<std::string, std::string_view> spellings_;
};

}  // namespace

Regions read_region_labels(const JoinedRows& labels, int size) {
  std::set<std::string> folded;
  for (const std::string_view label : labels.cells) folded.insert(lowered(label));
  const bool case_counts = std::ssize(folded) < size;
  const auto key = [&](int at) {
    return case_counts ? std::string(labels.cells[at]) : lowered(labels.cells[at]);
  };

  Regions regions(size);
  std::map<std::string, std::vector<int>> members;
  for (int index = 0; index < regions.area(); ++index) {
    if (is_blank(labels.cells[index])) {
      throw InvalidPuzzle(cell_name(regions.cell_at(index)) + " is in no region",
                          labels.lines[index / size]);
    }
    members[key(index)].push_back(index);
  }
  for (int index = 0; index < regions.area(); ++index) {
    const std::vector<int>& cells = members[key(index)];
    if (std::ssize(cells) != size) {
      throw InvalidPuzzle(
          fmt::format("region {} at {} has {}; each needs {}", in_quotes(labels.cells[index]),
                      cell_name(regions.cell_at(index)), counted(cells.size(), "cell"), size),
          labels.lines[index / size]);
    }
    regions[index] = cells.front();
  }
  return sudoku::renumbered(regions);
}

std::vector<Cage> read_cages(const JoinedRows& labels, int size, const TextLines& sums) {
  LabelledCages cages(labels, size);
  for (const Sum& sum : read_sums(sums)) cages.add(sum);
  return cages.cages();
}

}  // namespace gridsmith::formats
