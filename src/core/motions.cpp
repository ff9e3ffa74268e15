#include "core/motions.hpp"

#include <algorithm>
#include <array>

namespace gridsmith {
namespace {

const std::array<std::vector<Motion>, kSymmetryNames.size()>& groups() {
  using enum Motion;
  static const std::array<std::vector<Motion>, kSymmetryNames.size()> all = {{
      {kStay},
      {kStay, kHalfTurn},
      {kStay, kHalfTurn, kTurnLeft, kTurnRight},
      {kStay, kSwapTopBottom},
      {kStay, kSwapLeftRight},
      {kStay, kSwapLeftRight, kSwapTopBottom, kHalfTurn},
      {kStay, kTranspose},
      {kStay, kAntitranspose},
      {kStay, kHalfTurn, kTranspose, kAntitranspose},
      {kStay, kSwapLeftRight, kSwapTopBottom, kHalfTurn, kTranspose, kTurnLeft, kTurnRight,
       kAntitranspose},
  }};
  return all;
}

int moved_index(int index, Motion motion, int height, int width) {
  const Cell image = moved({index / width, index % width}, motion, height, width);
  return (image.row * width) + image.column;
}

}  // namespace

const std::vector<Motion>& motions_of(Symmetry symmetry) {
  return groups()[static_cast<std::size_t>(symmetry)];
}

Symmetry symmetry_with(const std::vector<Motion>& motions) {
  return static_cast<Symmetry>(std::ranges::find(groups(), motions) - groups().begin());
}

std::vector<Orbit> orbits_of(Symmetry symmetry, int height, int width) {
  std::vector<Orbit> orbits;
  for (int cell = 0; cell < height * width; ++cell) {
    Orbit orbit;
    for (const Motion motion : motions_of(symmetry)) {
      orbit.push_back(moved_index(cell, motion, height, width));
    }
    std::ranges::sort(orbit);
    orbit.erase(std::ranges::unique(orbit).begin(), orbit.end());
    if (orbit.front() == cell) orbits.push_back(std::move(orbit));
  }
  return orbits;
}

std::vector<std::vector<int>> images_of(Symmetry symmetry, int size) {
  std::vector<std::vector<int>> images;
  for (const Motion motion : motions_of(symmetry)) {
    std::vector<int>& image = images.emplace_back(size * size);
    for (int cell = 0; cell < size * size; ++cell)
      image[cell] = moved_index(cell, motion, size, size);
  }
  return images;
}

}  // namespace gridsmith
