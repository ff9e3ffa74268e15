#pragma once

#include <fcntl.h>
#include <fmt/format.h>

#include <cerrno>
#include <string_view>
#include <system_error>

#include "gridsmith/error.hpp"

namespace gridsmith::cli {

/// Throws `Error` for the system call that just failed.
[[noreturn]] inline void fail(std::string_view action, std::string_view path) {
  throw Error(
      fmt::format("cannot {} {}: {}", action, path, std::generic_category().message(errno)));
}

/// A pipe's usual 64 KiB would have both ends waiting on each other for most of a bulk run. This
/// does nothing to anything else.
inline void widen_pipe([[maybe_unused]] int descriptor) {
#ifdef F_SETPIPE_SZ
  fcntl(descriptor, F_SETPIPE_SZ, 1 << 20);
#endif
}

}  // namespace gridsmith::cli
