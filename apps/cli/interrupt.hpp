#pragma once

#include "gridsmith/control.hpp"

namespace gridsmith::cli {

inline constexpr int kInterruptedExitStatus = 130;

/// The control of this process's one job. From the first call on, Ctrl-C or SIGTERM cancels it. If
/// the job has not ended within a second, as when nobody reads its pipe, the process does.
Control& interruptible_control();

/// What a shell gives a process that this signal has killed.
int interrupted_exit_status();

}  // namespace gridsmith::cli
