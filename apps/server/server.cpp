// The workbench's HTTP side: who may ask, and how much. docs/workbench.md has the interface.
#include <fmt/format.h>
#include <httplib.h>

#include <atomic>
#include <memory>
#include <thread>

#include "page.hpp"
#include "serving.hpp"
#include "verb_call.hpp"

namespace gridsmith::server {
namespace {

using httplib::Request;
using httplib::Response;

constexpr const char* kLoopback = "127.0.0.1";
constexpr std::size_t kMostBytesInRequest = std::size_t{16} << 20;
constexpr int kMostNesting = 64;
constexpr int kMostCallsAtOnce = 12;
/// More than that, so that some are always free to draw, and to refuse.
constexpr int kConnectionsAtOnce = 24;
/// How soon a search learns that its client has left.
constexpr std::chrono::milliseconds kPatience(10);

/// The library would spend longer compressing plain JSON than the verbs do making it.
constexpr const char* kJsonLines = "application/x-ndjson";

void refuse(Response& response, int status, std::string_view cause) {
  response.status = status;
  response.set_content(line_of({{"error", cause}}), kJsonLines);
}

Json json_in(const Request& request) {
  const auto watch_depth = [](int depth, Json::parse_event_t /*event*/, const Json& /*value*/) {
    if (depth > kMostNesting)
      throw Error(fmt::format("the JSON nests deeper than {} levels", kMostNesting));
    return true;
  };
  return request.body.empty() ? Json::object() : Json::parse(request.body, watch_depth);
}

class Workbench {
 public:
  explicit Workbench(Control& control) : control_(&control) {
    http_.new_task_queue = [] { return new httplib::ThreadPool(kConnectionsAtOnce); };
    http_.set_tcp_nodelay(true);
    http_.set_payload_max_length(kMostBytesInRequest);
    // The unread body of a refused request must not be taken for the next request.
    http_.set_keep_alive_max_count(1);
    // The library's default would let a second server share the port.
    http_.set_socket_options([](socket_t socket) {
      const int yes = 1;
      setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
    });
    http_.set_default_headers({{"Content-Security-Policy",
                                "default-src 'self'; img-src 'self' blob: data:; base-uri 'none'; "
                                "frame-ancestors 'none'"},
                               {"X-Content-Type-Options", "nosniff"},
                               {"Referrer-Policy", "same-origin"},
                               {"Cache-Control", "no-store"}});
    http_.set_pre_routing_handler([this](const Request& request, Response& response) {
      return admits(request, response) ? httplib::Server::HandlerResponse::Unhandled
                                       : httplib::Server::HandlerResponse::Handled;
    });
    for (const PageFile file : page_files()) {
      http_.Get(file.path, [file](const Request& /*request*/, Response& response) {
        response.set_content(file.text.data(), file.text.size(), file.type);
      });
    }
    http_.Post("/api/([a-z]+)",
               [this](const Request& request, Response& response) { answer(request, response); });
  }

  void serve(int port, const std::function<void(const std::string&)>& announce) {
    port_ = port == 0 ? http_.bind_to_any_port(kLoopback) : port;
    if (port_ < 0 || (port != 0 && !http_.bind_to_port(kLoopback, port)))
      throw Error(fmt::format(
          "cannot listen on port {}; if it is in use, choose another with --port", port));
    announce(fmt::format("http://{}:{}/", kLoopback, port_));
    const std::jthread stopper([this](const std::stop_token& is_over) {
      for (; !is_over.stop_requested(); std::this_thread::sleep_for(5 * kPatience)) {
        if (control_->cancelled) http_.stop();
      }
    });
    http_.listen_after_bind();
  }

 private:
  [[nodiscard]] bool is_own(const std::string& address, std::string_view scheme) const {
    const auto names = [&](const char* host) {
      return address == fmt::format("{}{}:{}", scheme, host, port_) ||
             (port_ == 80 && address == fmt::format("{}{}", scheme, host));
    };
    return names(kLoopback) || names("localhost");
  }

  /// Another site's page can reach loopback too, under its own name or with its own origin.
  bool admits(const Request& request, Response& response) const {
    if (!is_own(request.get_header_value("Host"), "") ||
        (request.has_header("Origin") && !is_own(request.get_header_value("Origin"), "http://"))) {
      refuse(response, 403, "the workbench answers only its own page, at 127.0.0.1 or localhost");
      return false;
    }
    // The limit on size holds only for a plain body of a stated length.
    const bool is_plain = !request.has_header("Transfer-Encoding") &&
                          !request.has_header("Content-Encoding") &&
                          (request.method == "GET" || request.method == "HEAD" ||
                           request.has_header("Content-Length"));
    if (!is_plain) refuse(response, 411, "a request must have a Content-Length, and no encoding");
    return is_plain;
  }

  void answer(const Request& request, Response& response) {
    const std::string name = request.matches[1];
    try {
      const Json asked = json_in(request);
      if (name == "about") {
        response.set_content(line_of(about(asked)), kJsonLines);
      } else if (name == "board") {
        response.set_content(line_of(board(asked)), kJsonLines);
      } else if (name == "symmetry") {
        response.set_content(line_of(symmetry(asked)), kJsonLines);
      } else {
        stream(std::make_shared<VerbCall>(name, asked), response);
      }
    } catch (const std::exception& error) {
      refuse(response, 400, error.what());
    }
  }

  /// The call is cancelled when the response lets go of it, as it does if the client leaves.
  void stream(const std::shared_ptr<VerbCall>& call, Response& response) {
    if (++calls_ > kMostCallsAtOnce) {
      --calls_;
      refuse(response, 503, fmt::format("{} requests are running already", kMostCallsAtOnce));
      return;
    }
    const auto provide = [this, call](std::size_t /*offset*/, httplib::DataSink& sink) {
      if (!sink.is_writable() || control_->cancelled) return false;
      const std::string events = call->events(kPatience);
      if (!events.empty() && !sink.write(events.data(), events.size())) return false;
      if (call->is_over()) sink.done();
      return true;
    };
    response.set_chunked_content_provider(kJsonLines, provide,
                                          [this](bool /*succeeded*/) { --calls_; });
  }

  Control* control_;
  httplib::Server http_;
  int port_ = 0;
  std::atomic<int> calls_ = 0;
};

void serve(int port, Control& control, const std::function<void(const std::string&)>& announce) {
  Workbench(control).serve(port, announce);
}

}  // namespace
}  // namespace gridsmith::server

const gridsmith::cli::Serve kGridsmithServe = gridsmith::server::serve;
