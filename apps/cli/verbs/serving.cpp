#include <spawn.h>
#include <unistd.h>

#include <array>
#include <memory>

#include "options.hpp"
#include "plugins.hpp"

namespace gridsmith::cli {
namespace {

constexpr int kUsualPort = 8081;

/// If there is no browser, the address has been printed all the same.
void open_in_browser(std::string address) {
  std::string opener = "xdg-open";
  const std::array<char*, 3> arguments = {opener.data(), address.data(), nullptr};
  posix_spawnp(nullptr, opener.c_str(), nullptr, nullptr, arguments.data(), environ);
}

}  // namespace

void add_serving_verbs(CLI::App& app, Command& command) {
  struct Choices {
    std::optional<int> port;
    bool stays_closed = false;
  };
  const auto choices = std::make_shared<Choices>();
  CLI::App& verb =
      *app.add_subcommand("serve", "Open the workbench, a page for setting and solving");
  add_number(verb, "--port", choices->port, true,
             "On 127.0.0.1; default: 8081, and 0 takes a free one");
  verb.add_flag("--no-open", choices->stays_closed, "Only print the address");
  verb.callback([&command, choices] {
    if (choices->port > 65535) throw CLI::ValidationError("--port", "the highest is 65535");
    command.quiet = true;
    command.verb = [choices](const Stream& stream) {
      load_server()(choices->port.value_or(kUsualPort), *stream.options.resources.control,
                    [&](const std::string& address) {
                      stream.sink->write(address + '\n');
                      if (choices->stays_closed || isatty(STDOUT_FILENO) == 0) return;
                      stream.sink->report("The workbench is open there. Ctrl-C stops it.");
                      open_in_browser(address);
                    });
      return Summary();
    };
  });
}

}  // namespace gridsmith::cli
