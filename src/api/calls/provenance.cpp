#include "api/calls/provenance.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <random>
#include <vector>

#include "formats/json/steps.hpp"
#include "formats/json/writer.hpp"
#include "gridsmith/system.hpp"

namespace gridsmith::api {
namespace {

std::string range_text(Range range) {
  return fmt::format("{}-{}", range.least, range.most);
}

/// By the names and values of the command line, leaving out those that are off.
std::string options_json(const GenerateOptions& options) {
  std::string json =
      fmt::format(R"({{"genre":"{}","size":{})", name_of(options.genre), options.size.value_or(0));
  const auto add_text = [&](std::string_view key, std::string_view text) {
    json += fmt::format(R"(,"{}":"{}")", key, text);
  };
  const auto add_flag = [&](std::string_view key, bool is_on) {
    if (is_on) json += fmt::format(R"(,"{}":true)", key);
  };
  const auto add_number = [&](std::string_view key, std::optional<int> number) {
    if (number) json += fmt::format(R"(,"{}":{})", key, *number);
  };
  if (is_path_genre(options.genre)) add_number("columns", options.columns);
  add_number("min-length", options.shortest_path);
  add_number("blanks", options.blank_percent);
  if (options.symmetry != Symmetry::kNone) add_text("symmetry", name_of(options.symmetry));
  if (options.layout_symmetry != Symmetry::kNone)
    add_text("layout-symmetry", name_of(options.layout_symmetry));
  if (options.cage_sizes) add_text("cage-sizes", range_text(*options.cage_sizes));
  std::vector<std::string> limits;
  limits.reserve(options.cage_limits.size());
  for (const CageLimit& limit : options.cage_limits)
    limits.push_back(fmt::format("{}:{}", limit.count, range_text(limit.sizes)));
  if (!limits.empty()) add_text("at-most", fmt::to_string(fmt::join(limits, ",")));
  if (options.clues) add_text("clues", range_text(*options.clues));
  if (options.grade) add_text("grade", name_of(*options.grade));
  if (!options.needs.empty()) add_text("needs", options.needs);
  add_flag("diagonal-cages", options.diagonal_cages);
  add_flag("diagonals", options.diagonals);
  add_flag("jigsaw", options.jigsaw);
  add_flag("layout", !options.templates.empty());
  add_flag("pattern", options.pattern.has_value());
  return json + '}';
}

}  // namespace

std::string drawn_seed() {
  std::random_device device;
  return fmt::format("{:08x}{:04x}", device(), device() & 0xFFFF);
}

std::string_view minimal_json(bool is_minimal, Symmetry symmetry) {
  if (!is_minimal) return "false";
  return symmetry == Symmetry::kNone ? "true" : R"("symmetric")";
}

Provenance::Provenance(const GenerateOptions& options, const std::string& seed)
    : before_index_(fmt::format(R"({{"release":"{}","seed":{},"index":)", version(),
                                formats::json_string(seed))),
      after_index_(R"(,"options":)" + options_json(options)),
      symmetry_(options.symmetry) {}

std::string Provenance::meta(std::uint64_t index, std::optional<bool> is_minimal,
                             std::optional<Grading> grading) const {
  std::string json = before_index_ + std::to_string(index) + after_index_;
  if (grading) json += ',' + formats::grade_fields(grading->grade, grading->rating);
  if (is_minimal) json.append(R"(,"minimal":)").append(minimal_json(*is_minimal, symmetry_));
  return json + '}';
}

}  // namespace gridsmith::api
