// Runs a verb from text to text.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "gridsmith/stream.hpp"

namespace gridsmith::testing {

struct Transcript {
  std::string out;
  std::vector<std::string> errors;
  Summary summary;
};

inline Transcript run(const StreamVerb& verb, std::vector<Source*> sources,
                      StreamOptions options = {}) {
  struct Recorder : Sink {
    void write(std::string_view results) override { transcript.out += results; }
    void report(std::string_view message) override { transcript.errors.emplace_back(message); }
    Transcript transcript;
  } recorder;
  recorder.transcript.summary = verb({std::move(sources), &recorder, std::move(options)});
  return recorder.transcript;
}

/// Messages call the input `in`.
inline Transcript run(const StreamVerb& verb, const std::string& input,
                      StreamOptions options = {}) {
  TextSource source("in", input);
  return run(verb, std::vector<Source*>{&source}, std::move(options));
}

inline Summary solving(const Stream& stream) {
  return solve(stream);
}
inline Summary counting(const Stream& stream) {
  return count(stream);
}
inline Summary checking(const Stream& stream) {
  return check(stream);
}

inline std::string converted(const std::string& input, const std::string& format = "line") {
  return run(convert, input, {.format = format}).out;
}

/// The messages for an input, a line each.
inline std::string errors_of(const std::string& input, StreamOptions options = {}) {
  std::string text;
  for (const std::string& error : run(convert, input, std::move(options)).errors) {
    text += (text.empty() ? "" : "\n") + error;
  }
  return text;
}

inline std::string replaced(std::string text, std::string_view from, std::string_view to) {
  for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
    text.replace(at, from.size(), to);
  }
  return text;
}

inline std::string repeated(std::string_view text, int times) {
  std::string all;
  for (int time = 0; time < times; ++time) all += text;
  return all;
}

}  // namespace gridsmith::testing
