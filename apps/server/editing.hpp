// The requests of an editor, which are no verbs and are answered at once. They throw `Error`.
#pragma once

#include <nlohmann/json.hpp>

namespace gridsmith::server {

using Json = nlohmann::ordered_json;

/// The names that the options take.
Json about(const Json& request);

/// A draft's figure and rules.
Json board(const Json& request);

/// Where a symmetry takes each cell.
Json symmetry(const Json& request);

}  // namespace gridsmith::server
