#pragma once

#include <unistd.h>

#include <string>
#include <string_view>

#include "inputs.hpp"

namespace gridsmith::cli {

/// Standard output, or a file that only takes its name once it is complete.
class Output {
 public:
  /// An empty path or `-` is standard output.
  Output(const std::string& path, const Inputs& inputs);
  ~Output();
  Output(const Output&) = delete;
  Output& operator=(const Output&) = delete;

  [[nodiscard]] bool is_terminal() const;

  /// Comes late, so that a mistyped option does not cost an earlier run its partial results.
  void open_partial_file();

  void write(std::string_view text);

  /// Whether committing would overwrite one of the inputs.
  [[nodiscard]] bool replaces_input() const { return replaces_input_; }

  /// Gives the file its name.
  void commit();

  /// Where the results are until then; empty if they go straight to their place.
  [[nodiscard]] const std::string& partial_path() const { return partial_path_; }

 private:
  std::string path_;
  std::string partial_path_;
  int descriptor_ = STDOUT_FILENO;
  off_t whole_bytes_ = 0;
  bool is_regular_file_ = false;
  bool replaces_input_ = false;
};

/// Whether the path has `{n}`, which stands for each puzzle's number.
bool is_for_each(std::string_view path);

/// Makes its folder if need be. Throws `Error` if it would be one of the inputs.
void write_numbered_file(std::string_view pattern, std::uint64_t number, std::string_view bytes,
                         const Inputs& inputs);

}  // namespace gridsmith::cli
