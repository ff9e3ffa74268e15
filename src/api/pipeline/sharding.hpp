// What the verbs that can run as a shard have in common.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string_view>
#include <vector>

#include "formats/json/shard_marks.hpp"
#include "gridsmith/stream.hpp"

namespace gridsmith::api {

/// Tells jobs apart against mistakes, not against forgery. It is the same on every machine.
class Digest {
 public:
  void add(std::string_view bytes);
  void add(std::uint64_t number);
  /// Whatever their endings, and however they are grouped into calls.
  void add_lines(std::string_view lines);

  [[nodiscard]] std::string text() const;

 private:
  std::uint64_t value_ = 0;
};

/// Sources that can be read more than once. Those that cannot seek, such as pipes, are held in
/// memory.
class Rereadable {
 public:
  explicit Rereadable(const Stream& stream);

  /// Each from its start.
  [[nodiscard]] std::vector<Source*> sources() const;

 private:
  std::vector<Source*> sources_;
  std::vector<std::unique_ptr<Source>> copies_;
};

/// Throws `Error` unless the stream's shard is in range, and its format one that `merge` reads.
Shard usable_shard(const StreamOptions& options);

/// Runs `work` between the marks of the stream's shard. `job` has what sets it apart, but for the
/// stream's options and the release. A cancelled shard gets no foot.
Summary run_as_shard(const Stream& stream, Digest job, formats::Joining joining,
                     std::optional<std::uint64_t> limit, const std::function<Summary(Sink&)>& work);

}  // namespace gridsmith::api
