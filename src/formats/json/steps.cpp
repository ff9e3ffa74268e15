#include "formats/json/steps.hpp"

#include "formats/json/meta.hpp"
#include "formats/json/own_json.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

namespace gridsmith {

// nlohmann-json finds these by their names and arguments, so the namespace is inline.
inline namespace {

void to_json(nlohmann::ordered_json& json, const Cell& cell) {
  json = {cell.row, cell.column};
}

void to_json(nlohmann::ordered_json& json, const Mark& mark) {
  json = {{"cell", mark.cell}, {"digit", mark.digit}};
}

void from_json(const nlohmann::ordered_json& json, Cell& cell) {
  cell = {json.at(0).get<int>(), json.at(1).get<int>()};
}

void from_json(const nlohmann::ordered_json& json, Mark& mark) {
  mark = {json.at("cell").get<Cell>(), json.at("digit").get<Digit>()};
}

}  // namespace

namespace formats {
namespace {

using nlohmann::ordered_json;

template <typename Move>
std::optional<StepOf<Move>> step_in(const std::string& meta) {
  if (meta.find("step") == std::string::npos) return std::nullopt;
  try {
    const ordered_json json = parse_own_json(meta_value(meta, "step").value_or(""));
    StepOf<Move> step;
    json.at("cells").get_to(step.cells);
    json.at("place").get_to(step.place);
    json.at("eliminate").get_to(step.eliminate);
    json.at("text").get_to(step.text);
    return step;
  } catch (const ordered_json::exception&) {
    return std::nullopt;
  }
}

}  // namespace

std::string rating_text(Rating rating) {
  return fmt::format("{}.{}", rating / 10, rating % 10);
}

std::string grade_fields(Grade grade, Rating rating) {
  return fmt::format(R"("grade":"{}","rating":{})", name_of(grade), rating_text(rating));
}

template <typename Move>
std::string step_json(const StepOf<Move>& step, int level) {
  ordered_json json;
  if (level > 1) json["technique"] = step.technique;
  if (level >= kWholeStep) {
    json["cells"] = step.cells;
    json["place"] = step.place;
    json["eliminate"] = step.eliminate;
    json["text"] = step.text;
  }
  json["where"] = step.where;
  return json.dump(-1, ' ', false, ordered_json::error_handler_t::replace);
}

template std::string step_json(const Step&, int);
template std::string step_json(const PathStep&, int);

std::optional<Step> shown_step(const Document& document) {
  return step_in<Mark>(document.meta);
}

std::optional<PathStep> shown_step(const PathDocument& document) {
  return step_in<Segment>(document.meta);
}

}  // namespace formats
}  // namespace gridsmith
