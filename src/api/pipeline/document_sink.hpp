#pragma once

#include <cstdint>
#include <functional>

#include "formats/input/record.hpp"
#include "gridsmith/stream.hpp"

namespace gridsmith::api {

/// `number` is its place among the results, from 1.
using DocumentTaker = std::function<void(formats::AnyDocument document, std::uint64_t number,
                                         bool is_one_of_several)>;

/// Runs a verb that writes puzzles, and hands each on, in order. The stream's sink gets only
/// messages. A puzzle for which `take` throws `InvalidPuzzle` is reported, and counted as invalid.
Summary take_documents(const Stream& stream, const StreamVerb& verb, bool for_pictures,
                       const DocumentTaker& take);

}  // namespace gridsmith::api
