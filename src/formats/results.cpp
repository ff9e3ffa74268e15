#include "formats/results.hpp"

#include <fmt/format.h>

#include "formats/json/writer.hpp"
#include "formats/paths/json.hpp"
#include "formats/typed/csv.hpp"
#include "sudoku/model.hpp"

namespace gridsmith::formats {
namespace {

/// Leaves the object open for the verb's own fields.
void write_solutions(const SolveView& result, std::string& out) {
  if (result.solution.empty()) return;
  out += R"(,"solution":)";
  write_json(result.solution, result.size, out);
  if (result.other.empty()) return;
  out += R"(,"other":)";
  write_json(result.other, result.size, out);
}

/// Bulk solving spends much of its time here, so the line is written in place.
void write_classic_line(const Digit* __restrict solution, std::string_view status,
                        std::string& out) {
  constexpr int kCells = sudoku::kClassicCells;
  const std::size_t start = out.size();
  out.append(kCells + status.size() + 2, '\n');
  char* __restrict line = &out[start];
  for (int cell = 0; cell < kCells; ++cell) line[cell] = static_cast<char>('0' + solution[cell]);
  line[kCells] = '\t';
  status.copy(line + kCells + 1, status.size());
}

void write_csv_result(Subject subject, Status status, std::string_view value, std::string& out) {
  out += fmt::format("{},{},{},{}\n", subject.index, csv_field(subject.name), name_of(status),
                     csv_field(value));
}

void write_faults(std::span<const Fault> faults, std::string& out) {
  out += R"(,"faults":[)";
  for (const Fault& fault : faults) {
    out +=
        fmt::format(R"({}{{"rule":"{}","cells":)", &fault == faults.data() ? "" : ",", fault.rule);
    write_json(fault.cells, out);
    out += R"(,"text":)" + json_string(fault.text) + '}';
  }
  out += ']';
}

void write_solutions(std::span<const Paths> solutions, std::string& out) {
  for (const Paths& solution : solutions) {
    out += &solution == solutions.data() ? R"(,"solution":)" : R"(,"other":)";
    write_json(solution, out);
  }
}

std::string describe(std::span<const Fault> faults) {
  std::string text;
  for (const Fault& fault : faults) text += (text.empty() ? "" : " | ") + fault.text;
  return text;
}

std::string names_of(std::span<const Cell> cells) {
  std::string text;
  for (const Cell cell : cells) text += (text.empty() ? "" : " ") + cell_name(cell);
  return text;
}

}  // namespace

void open_json_result(Subject subject, Status status, std::string& out) {
  out += R"({"index":)";
  out += fmt::format_int(subject.index).c_str();
  if (!subject.name.empty()) out += R"(,"name":)" + json_string(subject.name);
  out += R"(,"status":")";
  out += name_of(status);
  out += '"';
}

SolveView view_of(Status status, std::span<const Grid> solutions) {
  if (solutions.empty()) return {status};
  return {status, solutions[0].size(), solutions[0].values(),
          solutions.size() > 1 ? solutions[1].values() : std::span<const Digit>()};
}

void write_line(const SolveView& result, std::string& out) {
  if (result.solution.size() == sudoku::kClassicCells) {
    write_classic_line(result.solution.data(), name_of(result.status), out);
    return;
  }
  if (result.solution.empty()) {
    out += '-';
  } else {
    write_json(result.solution, result.size, out);
  }
  out += '\t';
  out += name_of(result.status);
  out += '\n';
}

void write_line(const CountResult& result, std::string& out) {
  if (result.status != Status::kExact) out += ">=";
  out += result.count;
  out += '\n';
}

void write_line(const PathSolveResult& result, std::string& out) {
  if (result.solutions.empty()) {
    out += '-';
  } else {
    write_json(result.solutions.front(), out);
  }
  out.append("\t").append(name_of(result.status)) += '\n';
}

void write_line(Status status, std::span<const Fault> faults, std::string& out) {
  out += name_of(status);
  if (!faults.empty()) out += '\t' + describe(faults);
  out += '\n';
}

void write_line(const Redundancy& result, std::string& out) {
  if (result.interrupted) {
    out += "unknown\n";
  } else {
    out += fmt::format("{}\t{}\n", result.cells.size(),
                       result.cells.empty() ? "-" : names_of(result.cells));
  }
}

void write_json(Subject subject, const Redundancy& result, std::string& out) {
  open_json_result(subject, result.status, out);
  if (!result.interrupted) {
    out += R"(,"redundant":)";
    write_json(result.cells, out);
  }
  out += "}\n";
}

void write_json(Subject subject, const SolveView& result, std::string& out) {
  open_json_result(subject, result.status, out);
  write_solutions(result, out);
  out += "}\n";
}

void write_json(Subject subject, const CountResult& result, std::string& out) {
  open_json_result(subject, result.status, out);
  out += R"(,"count":")" + result.count + "\"}\n";
}

void write_json(Subject subject, const CheckResult& result, std::string& out) {
  open_json_result(subject, result.status, out);
  write_faults(result.faults, out);
  write_solutions(view_of(result.status, result.solutions), out);
  out += "}\n";
}

void write_json(Subject subject, const PathSolveResult& result, std::string& out) {
  open_json_result(subject, result.status, out);
  write_solutions(result.solutions, out);
  out += "}\n";
}

void write_json(Subject subject, const PathCheckResult& result, std::string& out) {
  open_json_result(subject, result.status, out);
  write_faults(result.faults, out);
  write_solutions(result.solutions, out);
  out += "}\n";
}

void write_json(const Failure& failure, std::string& out) {
  open_json_result({failure.index}, failure.status, out);
  out += R"(,"error":)" + json_string(failure.error) + "}\n";
}

void write_csv(Subject subject, const Redundancy& result, std::string& out) {
  write_csv_result(subject, result.status, names_of(result.cells), out);
}

void write_csv(Subject subject, const CountResult& result, std::string& out) {
  write_csv_result(subject, result.status, result.count, out);
}

void write_csv(Subject subject, Status status, std::span<const Fault> faults, std::string& out) {
  write_csv_result(subject, status, describe(faults), out);
}

}  // namespace gridsmith::formats
