#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace gridsmith {

std::string_view version();

/// The instruction sets that both this build and this processor have, best first, by Highway's
/// names. Results are the same on all of them.
std::vector<std::string> available_simd();

/// The one in use: the best, unless another was forced.
std::string chosen_simd();

/// For the whole process, and not while a job runs. Throws `Error` if it is not available.
void force_simd(std::string_view name);

}  // namespace gridsmith
