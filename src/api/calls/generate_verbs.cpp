#include <fmt/format.h>

#include "api/calls/generation.hpp"
#include "gridsmith/error.hpp"
#include "sudoku/generate/layouts.hpp"
#include "sudoku/generate/request.hpp"

namespace gridsmith {
namespace {

template <typename OneGenre>
GenerateResult generate_each(const GenerateOptions& options,
                             const std::function<void(const OneGenre&)>& visit,
                             const Resources& resources) {
  if (is_path_genre(options.genre) != std::is_same_v<OneGenre, PathDocument>) {
    throw Error("generate makes Sudoku, and generate_paths the path genres");
  }
  return api::run_generation(
      options,
      {.begin = [](const std::string& /*seed*/) {},
       .deliver = [&](const formats::AnyDocument* document,
                      std::string_view /*text*/) { visit(std::get<OneGenre>(*document)); }},
      resources);
}

}  // namespace

GenerateResult generate(const GenerateOptions& options,
                        const std::function<void(const Document&)>& visit,
                        const Resources& resources) {
  return generate_each(options, visit, resources);
}

GenerateResult generate_paths(const GenerateOptions& options,
                              const std::function<void(const PathDocument&)>& visit,
                              const Resources& resources) {
  return generate_each(options, visit, resources);
}

CountResult count_layouts(const GenerateOptions& options, const Resources& resources) {
  constexpr double kDefaultCountSeconds = 10;
  GenerateOptions request = options;
  request.layout_only = true;
  request = sudoku::settled(std::move(request));
  const bool is_killer = request.genre == Genre::kKiller;
  if (!is_killer && request.size > tiling::kLargestPiece)
    throw Error(fmt::format("jigsaw layouts can be counted up to {0}x{0}", tiling::kLargestPiece));
  Resources limited = resources;
  limited.time_limit = resources.time_limit.value_or(kDefaultCountSeconds);
  return tiling::Tiler(
             is_killer ? sudoku::cage_rules_of(request) : sudoku::region_rules_of(request),
             Random(""))
      .count(limited);
}

}  // namespace gridsmith
