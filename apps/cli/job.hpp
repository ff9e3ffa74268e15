#pragma once

#include "command.hpp"
#include "inputs.hpp"
#include "output.hpp"

namespace gridsmith::cli {

inline constexpr int kFaultExitStatus = 1;
inline constexpr int kUndecidedExitStatus = 3;

/// A command with its files. Throws `Error`.
class Job {
 public:
  struct Ending {
    Summary summary;
    int exit_status = 0;
  };

  explicit Job(Command command, const Texts& texts = {});

  [[nodiscard]] const Command& command() const { return command_; }
  [[nodiscard]] const Inputs& inputs() const { return inputs_; }
  Output& output() { return output_; }

  /// For output that a person is watching.
  void suit_terminal(bool styled);

  /// The sink is to open the output and write to it. A run that completes gives the file its name.
  Ending run(Sink& sink, Control& control);

 private:
  Command command_;
  Inputs inputs_;
  Output output_;
};

}  // namespace gridsmith::cli
