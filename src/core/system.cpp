#include "gridsmith/system.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <hwy/targets.h>

#include "core/text.hpp"
#include "gridsmith/error.hpp"

namespace gridsmith {
namespace {

/// Taken once, as forcing a target hides the others from Highway.
const std::vector<std::int64_t>& available_targets() {
  static const std::vector<std::int64_t> targets = hwy::SupportedAndGeneratedTargets();
  return targets;
}

}  // namespace

std::string_view version() {
  return GRIDSMITH_VERSION;
}

std::vector<std::string> available_simd() {
  std::vector<std::string> names;
  for (const std::int64_t target : available_targets()) names.emplace_back(hwy::TargetName(target));
  return names;
}

std::string chosen_simd() {
  return hwy::TargetName(hwy::SupportedAndGeneratedTargets().front());
}

void force_simd(std::string_view name) {
  for (const std::int64_t target : available_targets()) {
    if (lowered(hwy::TargetName(target)) != lowered(name)) continue;
    // Better targets have lower bits.
    hwy::DisableTargets(target - 1);
    return;
  }
  throw Error(fmt::format("no instruction set {} here; choose from {}", in_quotes(name),
                          fmt::join(available_simd(), ", ")));
}

}  // namespace gridsmith
