// The server is a library of its own, as cpp-httplib brings OpenSSL, which would slow every start.
#pragma once

#include <functional>
#include <string>

#include "gridsmith/control.hpp"

namespace gridsmith::cli {

/// Serves on loopback until cancelled. Port 0 takes a free one. `announce` gets the page's address
/// once it can be opened. Throws `Error`.
using Serve = void (*)(int port, Control& control,
                       const std::function<void(const std::string& address)>& announce);

}  // namespace gridsmith::cli

extern "C" const gridsmith::cli::Serve kGridsmithServe;
