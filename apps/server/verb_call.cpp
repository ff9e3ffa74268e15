#include "verb_call.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <thread>
#include <utility>
#include <vector>

namespace gridsmith::server {
namespace {

constexpr std::chrono::minutes kLongestRun(10);
constexpr std::size_t kMostBytesInReply = std::size_t{256} << 20;
constexpr std::chrono::milliseconds kProgressEvery(200);

// Each name stands between spaces. Listing what is allowed keeps out any later option for a file.
constexpr std::string_view kVerbsWithInput =
    " solve count check candidates grade hint repair minimize canon reduce graph convert render "
    "book cover ";
constexpr std::string_view kOtherVerbs = " generate layout construct bounds polyominoes ";
constexpr std::string_view kOptions =
    " all any apply at-most author back blanks cage-sizes candidates clues count dedupe diagonal "
    "diagonal-cages diagonals directed fewest fill first format from grade jigsaw kind large-print "
    "layout-symmetry level limit max-size method min-length needs no-holes no-self-touch number "
    "order paper per-page random redundant seed size solution step steps subtitle symbols "
    "symmetry threads time-limit title unavoidable ";

constexpr const char* kInputName = "input";

bool is_among(std::string_view names, const std::string& name) {
  return name.find(' ') == std::string::npos &&
         names.find(' ' + name + ' ') != std::string_view::npos;
}

std::string text_of(const Json& value) {
  return value.is_string() ? value.get<std::string>() : value.dump();
}

std::vector<std::string> arguments_of(const std::string& verb, const Json& options) {
  std::vector arguments = {verb};
  if (is_among(kVerbsWithInput, verb)) {
    arguments.emplace_back(kInputName);
  } else if (!is_among(kOtherVerbs, verb)) {
    throw Error("there is no such verb here");
  }
  for (const auto& [name, value] : options.items()) {
    if (value.is_null() || value == false || text_of(value).empty()) continue;
    if (name == "genre" && std::ranges::count(kGenreNames, text_of(value)) > 0 &&
        is_among(kOtherVerbs, verb)) {
      arguments.insert(arguments.begin() + 1, text_of(value));
    } else if (is_among(kOptions, name)) {
      // In one word with its name, no value can pass for an option or a file.
      arguments.push_back(value == true ? "--" + name
                                        : fmt::format("--{}={}", name, text_of(value)));
    } else {
      throw Error(
          fmt::format("a request cannot have the option {}", Json(name).dump().substr(0, 40)));
    }
  }
  return arguments;
}

std::string base64_of(std::string_view bytes) {
  constexpr std::string_view kDigits =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::string text;
  for (std::size_t at = 0; at < bytes.size(); at += 3) {
    const std::string_view three = bytes.substr(at, 3);
    unsigned bits = 0;
    for (std::size_t byte = 0; byte < 3; ++byte)
      bits = (bits << 8) | (byte < three.size() ? static_cast<unsigned char>(three[byte]) : 0U);
    for (std::size_t digit = 0; digit < 4; ++digit)
      text += digit <= three.size() ? kDigits[(bits >> (18 - (6 * digit))) & 63] : '=';
  }
  return text;
}

}  // namespace

std::string line_of(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
}

VerbCall::VerbCall(const std::string& verb, const Json& request) {
  Json options = request.value("options", Json::object());
  if (!options.is_object()) throw Error("the options must be an object");
  const char* const picture = verb == "book" ? "pdf" : "svg";
  options.emplace("format", verb == "book" || verb == "render" ? picture : "json");
  cli::Command command = cli::parse_command(arguments_of(verb, options));
  // Some verbs make up an input for themselves, as a document.
  const auto is_in_memory = [](const std::string& input) {
    return input == kInputName || input.starts_with(R"({"size":)");
  };
  if (!command.output.empty() || !std::ranges::all_of(command.inputs, is_in_memory))
    throw Error("a request cannot name a file");
  // One core stays free, or the page would be slow while a long job runs.
  int& threads = command.options.resources.threads;
  if (threads == 0)
    threads = std::max(1, static_cast<int>(std::thread::hardware_concurrency()) - 1);
  format_ = command.options.format;
  job_ = std::make_unique<cli::Background>(
      std::move(command), cli::Texts{{kInputName, text_of(request.value("input", Json("")))}});
}

std::string VerbCall::events(std::chrono::milliseconds patience) {
  const auto now = std::chrono::steady_clock::now();
  if (now - start_ > kLongestRun)
    return last_events(
        {{"error", fmt::format("a request may take {} minutes", kLongestRun.count())}});
  if (bytes_sent_ > kMostBytesInReply)
    return last_events(
        {{"error", fmt::format("a reply may have {} MiB", kMostBytesInReply >> 20)}});
  if (now - last_progress_ > kProgressEvery) {
    last_progress_ = now;
    return line_of({{"progress",
                     {{"done", job_->control().puzzles_done.load()},
                      {"nodes", job_->control().nodes.load()}}}});
  }
  if (!job_->wait(patience)) return "";
  try {
    const std::optional<std::string> output = job_->take();
    if (!output) return last_events({{"exit", job_->exit_status()}});
    bytes_sent_ += output->size();
    return events_for(*output);
  } catch (const std::exception& error) {
    return last_events({{"error", error.what()}});
  }
}

std::string VerbCall::events_for(std::string_view output) const {
  if (format_ != "json" && format_ != "document") {
    const bool is_picture = std::ranges::count(kPictureFormatNames, format_) > 0;
    return line_of(is_picture ? Json{{"base64", base64_of(output)}} : Json{{"text", output}});
  }
  std::string events;
  while (!output.empty()) {
    const std::string_view line = output.substr(0, output.find('\n'));
    output.remove_prefix(std::min(line.size() + 1, output.size()));
    // A filter passes inputs on as they were, which need not be JSON.
    events += line.starts_with('{') && line.ends_with('}')
                  ? fmt::format("{{\"result\":{}}}\n", line)
                  : line_of({{"text", std::string(line) + '\n'}});
  }
  return events;
}

std::string VerbCall::last_events(const Json& ending) {
  is_over_ = true;
  std::string events;
  for (const std::string& message : job_->messages()) events += line_of({{"message", message}});
  return events + line_of(ending);
}

}  // namespace gridsmith::server
