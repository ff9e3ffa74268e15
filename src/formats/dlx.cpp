#include "formats/dlx.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <unordered_map>
#include <utility>

#include "core/text.hpp"
#include "gridsmith/error.hpp"

namespace gridsmith::formats {
namespace {

class DlxReader {
 public:
  DlxProblem read(std::string_view text) {
    if (text.find('\0') != std::string_view::npos) throw InvalidPuzzle(std::string(kNotUtf8));
    if (text.starts_with(kByteOrderMark)) text.remove_prefix(kByteOrderMark.size());
    const std::vector<std::string_view> lines = lines_of(text);
    for (int number = 0; number < std::ssize(lines); ++number) {
      const std::string_view line = trim(lines[number]);
      if (line.empty() || line.starts_with('|')) continue;
      try {
        if (items_.empty()) {
          read_items(line);
          item_line_ = number;
        } else {
          read_option(line, number);
        }
      } catch (const Error& error) {
        throw InvalidPuzzle(error.what(), number);
      }
    }
    if (items_.empty()) throw InvalidPuzzle("expected a line that names the items");
    return std::move(result_);
  }

 private:
  void read_items(std::string_view line) {
    bool is_primary = true;
    for (const std::string_view word : dlx_words(line)) {
      if (word != "|") {
        read_item(word, is_primary);
      } else if (!std::exchange(is_primary, false)) {
        throw Error("a second '|' in the line of items; one parts the primary from the secondary");
      }
    }
  }

  /// `name`, `count|name` or `least:most|name`.
  void read_item(std::string_view word, bool is_primary) {
    const std::size_t bar = word.find('|');
    const std::string_view name = word.substr(bar + 1);
    std::optional<int> least = is_primary ? 1 : 0;
    std::optional<int> most = 1;
    if (bar != std::string_view::npos) {
      const std::string_view bounds = word.substr(0, bar);
      const std::size_t colon = bounds.find(':');
      least = to_int(bounds.substr(0, colon));
      most = to_int(bounds.substr(colon + 1));
    }
    if (!least || !most || name.empty() || has_one_of(name, ":|")) {
      throw Error(
          fmt::format("{} is no item; write NAME, 2|NAME or 2:3|NAME, with no other ':' or '|'",
                      in_quotes(word)));
    }
    if (*least < 0 || *most < std::max(*least, 1)) {
      throw Error(
          fmt::format("the upper bound of {} must be 1 or more, and the lower from 0 up to it",
                      in_quotes(word)));
    }
    if (!is_primary && least != 0) {
      throw Error(fmt::format("{} is secondary, so its lower bound must be 0", in_quotes(word)));
    }
    CoverProblem& problem = result_.problem;
    const int number =
        is_primary ? problem.add_primary(*least, *most) : problem.add_secondary(*most);
    if (!items_.emplace(name, number).second)
      throw Error(fmt::format("the item {} is named twice", in_quotes(name)));
    last_lines_.push_back(-1);
  }

  void read_option(std::string_view line, int line_number) {
    entries_.clear();
    bool has_primary = false;
    for (const std::string_view word : dlx_words(line)) {
      const int item = entries_.emplace_back(entry_of(word)).item;
      if (std::exchange(last_lines_[item], line_number) == line_number) {
        throw Error(
            fmt::format("{} is in this option twice", in_quotes(word.substr(0, word.find(':')))));
      }
      has_primary |= result_.problem.items()[item].is_primary;
    }
    if (!has_primary) {
      result_.dropped_lines.push_back(line_number);
      return;
    }
    const int option = result_.problem.add_option(entries_);
    result_.option_lines.push_back(line);
    result_.option_numbers.push_back(option + static_cast<int>(result_.dropped_lines.size()));
  }

  /// `name` or `name:colour`.
  CoverProblem::Entry entry_of(std::string_view word) {
    const std::size_t colon = word.find(':');
    const auto item = items_.find(word.substr(0, colon));
    if (item == items_.end()) {
      throw Error(fmt::format(
          "{} is not among the items of line {}{}", in_quotes(word.substr(0, colon)),
          item_line_ + 1,
          result_.option_lines.empty() ? "; if that is a title, start it with '|'" : ""));
    }
    if (colon == std::string_view::npos) return {item->second};
    const std::string_view colour = word.substr(colon + 1);
    const CoverProblem::Item& bounds = result_.problem.items()[item->second];
    if (colour.empty() || has_one_of(colour, ":|"))
      throw Error(fmt::format("{} needs one colour after its ':'", in_quotes(word)));
    if (bounds.is_primary || bounds.most > 1) {
      throw Error(fmt::format("{} has a colour, which only a secondary item with no bounds takes",
                              in_quotes(word)));
    }
    return {item->second, colours_.try_emplace(colour, colours_.size() + 1).first->second};
  }

  DlxProblem result_;
  std::unordered_map<std::string_view, int> items_;
  std::unordered_map<std::string_view, int> colours_;
  int item_line_ = 0;
  /// By item, the last line that named it.
  std::vector<int> last_lines_;
  std::vector<CoverProblem::Entry> entries_;
};

}  // namespace

DlxProblem read_dlx(std::string_view text) {
  return DlxReader().read(text);
}

std::vector<std::string_view> dlx_words(std::string_view line) {
  return words_of(line, " \t");
}

}  // namespace gridsmith::formats
