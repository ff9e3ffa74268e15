#pragma once

#include <stdexcept>
#include <string>

namespace gridsmith {

/// Anything that stops a job: options that clash, a file that cannot be read or written.
class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// A job was cancelled while it read an input that it needs whole.
class Interrupted : public Error {
 public:
  Interrupted() : Error("interrupted") {}
};

/// The input describes no puzzle. Clashing givens do describe one, which has no solution.
class InvalidPuzzle : public Error {
 public:
  explicit InvalidPuzzle(const std::string& cause, int line = 0) : Error(cause), line_(line) {}

  /// Where in the puzzle's own text the cause lies, from 0.
  [[nodiscard]] int line() const { return line_; }

 private:
  int line_;
};

}  // namespace gridsmith
