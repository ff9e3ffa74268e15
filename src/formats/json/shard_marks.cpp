#include "formats/json/shard_marks.hpp"

#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>

#include "core/refuse.hpp"
#include "formats/json/own_json.hpp"

namespace gridsmith::formats {
namespace {

using nlohmann::ordered_json;

constexpr std::string_view kOpening = R"({"shard":)";
constexpr std::array<std::string_view, 6> kJoiningNames = {"in-turn", "distinct", "inequivalent",
                                                           "covers",  "counts",   "bounds"};

std::string line_of(const ShardHead& head, const ordered_json& mark) {
  return (head.format == "line" ? "# " : "") + mark.dump() + '\n';
}

template <typename Read>
auto read_mark(std::string_view line, Read read) {
  try {
    return read(parse_own_json(line.substr(line.find('{'))));
  } catch (const ordered_json::exception&) {
    throw Error("this mark of a shard is damaged");
  }
}

}  // namespace

bool is_shard_mark(std::string_view line) {
  return line.substr(line.starts_with("# ") ? 2 : 0).starts_with(kOpening);
}

std::string head_line(const ShardHead& head) {
  ordered_json mark = {{"shard", head.shard.number},
                       {"of", head.shard.count},
                       {"job", head.job},
                       {"format", head.format},
                       {"join", kJoiningNames[static_cast<std::size_t>(head.joining)]}};
  if (head.limit) mark["limit"] = *head.limit;
  return line_of(head, mark);
}

std::string foot_line(const ShardHead& head, const ShardFoot& foot) {
  const Summary& summary = foot.summary;
  ordered_json statuses = ordered_json::object();
  for (std::size_t at = 0; at < kStatusNames.size(); ++at) {
    if (summary.puzzles[at] > 0) statuses[std::string(kStatusNames[at])] = summary.puzzles[at];
  }
  return line_of(head, {{"shard", head.shard.number},
                        {"done", statuses},
                        {"undecided", summary.undecided},
                        {"checksum", foot.checksum}});
}

std::optional<ShardHead> read_head(std::string_view line) {
  return read_mark(line, [](const nlohmann::json& mark) -> std::optional<ShardHead> {
    if (mark.contains("done")) return std::nullopt;
    const auto* const joining =
        std::ranges::find(kJoiningNames, mark.at("join").get<std::string>());
    ShardHead head{{mark.at("shard").get<int>(), mark.at("of").get<int>()},
                   mark.at("job").get<std::string>(),
                   mark.at("format").get<std::string>(),
                   static_cast<Joining>(joining - kJoiningNames.begin())};
    refuse_if(joining == kJoiningNames.end() || head.shard.number < 1 ||
                  head.shard.number > head.shard.count || head.shard.count > kMaxShards,
              "this mark of a shard is damaged, or is from a later release");
    if (mark.contains("limit")) head.limit = mark.at("limit").get<std::uint64_t>();
    return head;
  });
}

std::optional<ShardFoot> read_foot(std::string_view line) {
  return read_mark(line, [](const nlohmann::json& mark) -> std::optional<ShardFoot> {
    if (!mark.contains("done")) return std::nullopt;
    Summary summary{.undecided = mark.at("undecided").get<bool>()};
    for (std::size_t at = 0; at < kStatusNames.size(); ++at)
      summary.puzzles[at] = mark.at("done").value(std::string(kStatusNames[at]), std::uint64_t{0});
    return ShardFoot{summary, mark.at("checksum").get<std::string>()};
  });
}

}  // namespace gridsmith::formats
