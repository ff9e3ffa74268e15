#pragma once

#include "gridsmith/control.hpp"

namespace gridsmith::cli {

inline constexpr int kInterruptedExitStatus = 130;

/// The control of this process's one job. From the first call on, Ctrl-C cancels it. If the job has
/// not ended within a second, as when its output is a pipe that nobody reads, the process does.
Control& interruptible_control();

}  // namespace gridsmith::cli
