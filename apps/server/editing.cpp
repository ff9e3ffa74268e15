#include "editing.hpp"

#include <algorithm>
#include <cmath>

#include "gridsmith/draft.hpp"
#include "gridsmith/generate.hpp"
#include "gridsmith/system.hpp"

namespace gridsmith::server {
namespace {

/// The interface measures in cells, to a thousandth.
class Measure {
 public:
  explicit Measure(const Draft& draft) : cell_side_(draft.figure.width / draft.columns) {}

  double operator()(double points) const { return std::round(1000 * points / cell_side_) / 1000; }

 private:
  double cell_side_;
};

Json json_of(const Outline& outline, Measure in_cells) {
  Json json = {{"points", Json::array()}, {"width", in_cells(outline.width)}, {"ink", outline.ink}};
  for (const auto [x, y] : outline.points) json["points"].push_back({in_cells(x), in_cells(y)});
  if (outline.dash_period > 0) json["dash"] = in_cells(outline.dash_period);
  if (outline.radius > 0) json["radius"] = in_cells(outline.radius);
  if (outline.hue) json["hue"] = *outline.hue;
  if (outline.is_path) json["path"] = true;
  return json;
}

Json json_of(const Label& label, Measure in_cells) {
  return {{"text", label.text},
          {"at", {in_cells(label.anchor.x), in_cells(label.anchor.y)}},
          {"centred", label.align == Label::Align::kCentre},
          {"size", in_cells(label.size)},
          {"room", in_cells(label.room)},
          {"bold", label.is_bold}};
}

}  // namespace

Json about(const Json& /*request*/) {
  return {{"version", version()},
          {"genres", kGenreNames},
          {"symmetries", kSymmetryNames},
          {"grades", kGradeNames},
          {"techniques", technique_names()},
          {"input_formats", input_formats()},
          {"output_formats", output_formats()},
          {"export_formats", export_formats()},
          {"learned_keys", learned_keys()}};
}

Json board(const Json& request) {
  const Draft draft = draw_draft(request.at("input").dump(), request.value("solution", false));
  Json json = {{"rows", draft.rows},        {"columns", draft.columns}, {"regions", draft.regions},
               {"kind", draft.kind},        {"rules", draft.rules},     {"problem", draft.problem},
               {"outlines", Json::array()}, {"labels", Json::array()}};
  for (const Outline& outline : draft.figure.outlines)
    json["outlines"].push_back(json_of(outline, Measure(draft)));
  for (const Label& label : draft.figure.labels)
    json["labels"].push_back(json_of(label, Measure(draft)));
  return json;
}

Json symmetry(const Json& request) {
  const auto* const name =
      std::ranges::find(kSymmetryNames, request.at("symmetry").get<std::string>());
  if (name == kSymmetryNames.end()) throw Error("there is no such symmetry");
  if (!request.at("rows").is_number_integer() || !request.at("columns").is_number_integer())
    throw Error("rows and columns must be whole numbers");
  return {
      {"images", images_under(static_cast<Symmetry>(name - kSymmetryNames.begin()),
                              request.at("rows").get<int>(), request.at("columns").get<int>())}};
}

}  // namespace gridsmith::server
