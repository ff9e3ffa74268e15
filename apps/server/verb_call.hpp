#pragma once

#include <chrono>
#include <memory>
#include <string>
#include <string_view>

#include "background.hpp"
#include "editing.hpp"

namespace gridsmith::server {

/// One verb of the command line, run for a request. Its reply is a line of JSON for each event.
class VerbCall {
 public:
  /// Throws `Error` for a verb or an option that a request may not have, such as any that names a
  /// file.
  VerbCall(const std::string& verb, const Json& request);

  /// The events that come within this time, which may be none.
  std::string events(std::chrono::milliseconds patience);

  [[nodiscard]] bool is_over() const { return is_over_; }

 private:
  [[nodiscard]] std::string events_for(std::string_view output) const;
  std::string last_events(const Json& ending);

  std::unique_ptr<cli::Background> job_;
  std::string format_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  std::chrono::steady_clock::time_point last_progress_ = start_;
  std::size_t bytes_sent_ = 0;
  bool is_over_ = false;
};

/// One line, in which bytes that are not UTF-8 are replaced.
std::string line_of(const Json& json);

}  // namespace gridsmith::server
