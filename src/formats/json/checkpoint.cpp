#include "formats/json/checkpoint.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "core/refuse.hpp"
#include "formats/json/own_json.hpp"
#include "formats/json/writer.hpp"

namespace gridsmith::formats {
namespace {

using nlohmann::json;
using sudoku::CellSet;
using sudoku::fewest::Progress;
using sudoku::fewest::Subproblem;

constexpr const char* kDamaged = "it is damaged";

/// FNV-1a. A changed figure would otherwise pass for a proof.
std::string checksum_of(const Checkpoint& checkpoint) {
  std::uint64_t sum = 0xCBF29CE484222325;
  for (const auto& [question, progress] : checkpoint) {
    for (const unsigned char byte : question + progress) sum = (sum ^ byte) * 0x100000001B3;
  }
  return fmt::format("{:016x}", sum);
}

json json_of(const Subproblem& part) {
  json object = {{"chosen", part.chosen.members()},
                 {"allowed", part.allowed.members()},
                 {"clues", part.clues}};
  if (part.split) {
    object["thirds"] = {
        {"by_columns", part.split->by_columns}, {"back", part.split->back}, {"room", part.room}};
  }
  return object;
}

int number_up_to(const json& value, int most) {
  refuse_if(value.get<int>() < 0 || value.get<int>() > most, "{}", kDamaged);
  return value.get<int>();
}

CellSet set_of(const json& cells, int cell_count) {
  CellSet set(cell_count);
  for (const json& cell : cells) set.insert(number_up_to(cell, cell_count - 1));
  return set;
}

Subproblem subproblem_of(const json& object, int cell_count) {
  Subproblem part{set_of(object.at("chosen"), cell_count), set_of(object.at("allowed"), cell_count),
                  number_up_to(object.at("clues"), cell_count)};
  if (!object.contains("thirds")) return part;
  refuse_if(cell_count > sudoku::fewest::kMostCellsInThirds, "{}", kDamaged);
  const json& thirds = object.at("thirds");
  const int back = number_up_to(thirds.at("back"), 2);
  part.split = {thirds.at("by_columns").get<bool>(), back};
  for (int third = 0; third < 3; ++third)
    part.room[third] =
        number_up_to(thirds.at("room").at(third), third == back ? part.clues : cell_count);
  return part;
}

}  // namespace

std::string question_json(const sudoku::Target& target, std::optional<int> most_clues, bool lists,
                          std::optional<Shard> part) {
  std::string grid;
  write_json(Document{.sudoku = target.puzzle, .solution = target.solution}, grid);
  json question{{"grid", json::parse(grid)},
                {"clues", most_clues ? json(*most_clues) : json()},
                {"all", lists}};
  if (part) question["shard"] = {part->number, part->count};
  return question.dump();
}

std::string progress_json(const Progress& progress) {
  json object = {{"lower_bound", progress.lower_bound},
                 {"best", progress.best.members()},
                 {"finished", progress.is_finished},
                 {"pending", json::array()},
                 {"listed", json::array()}};
  if (progress.level) object["level"] = *progress.level;
  for (const Subproblem& part : progress.pending) object["pending"].push_back(json_of(part));
  for (const CellSet& clues : progress.listed) object["listed"].push_back(clues.members());
  return object.dump();
}

std::string checkpoint_text(const Checkpoint& checkpoint) {
  std::string text = fmt::format(R"({{"gridsmith_checkpoint":{},"checksum":"{}","searches":[)",
                                 kCheckpointVersion, checksum_of(checkpoint));
  for (const auto& [question, progress] : checkpoint) {
    text += text.back() == '[' ? "\n" : ",\n";
    text += fmt::format(R"({{"question":{},"progress":{}}})", question, progress);
  }
  return text + "\n]}\n";
}

Checkpoint read_checkpoint(std::string_view text) {
  const json file = parse_own_json(text);
  refuse_if(!file.contains("gridsmith_checkpoint"), "it is not a whole checkpoint of gridsmith");
  refuse_if(file["gridsmith_checkpoint"] != kCheckpointVersion,
            "its version is {}, and this release reads {}", file["gridsmith_checkpoint"].dump(),
            kCheckpointVersion);
  try {
    Checkpoint checkpoint;
    for (const json& search : file.at("searches"))
      checkpoint[search.at("question").dump()] = search.at("progress").dump();
    refuse_if(file.at("checksum") != checksum_of(checkpoint), "{}", kDamaged);
    return checkpoint;
  } catch (const json::exception&) {
    throw Error(kDamaged);
  }
}

Progress read_progress(std::string_view json, int cell_count) {
  try {
    const auto object = parse_own_json(json);
    Progress progress{.lower_bound = number_up_to(object.at("lower_bound"), cell_count),
                      .best = set_of(object.at("best"), cell_count),
                      .is_finished = object.at("finished").get<bool>()};
    if (object.contains("level")) progress.level = number_up_to(object.at("level"), cell_count);
    for (const auto& part : object.at("pending"))
      progress.pending.push_back(subproblem_of(part, cell_count));
    for (const auto& clues : object.at("listed"))
      progress.listed.push_back(set_of(clues, cell_count));
    return progress;
  } catch (const nlohmann::json::exception&) {
    throw Error(kDamaged);
  }
}

}  // namespace gridsmith::formats
