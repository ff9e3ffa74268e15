// The results of the verbs, one line each.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "gridsmith/paths.hpp"

namespace gridsmith::formats {

/// Which puzzle a result is about.
struct Subject {
  std::uint64_t index = 0;
  std::string_view name;
};

/// A `SolveResult` that does not own its grids, so that bulk output needs no allocation.
struct SolveView {
  Status status = Status::kUnknown;
  int size = 0;
  /// Empty if there is none.
  std::span<const Digit> solution;
  std::span<const Digit> other;
};

/// The clues of a puzzle that could each go.
struct Redundancy {
  Status status = Status::kUnknown;
  std::vector<Cell> cells;
  bool interrupted = false;
};

SolveView view_of(Status status, std::span<const Grid> solutions);

void write_line(const SolveView& result, std::string& out);
void write_line(const CountResult& result, std::string& out);
void write_line(const PathSolveResult& result, std::string& out);
void write_line(const Redundancy& result, std::string& out);
void write_line(Status status, std::span<const Fault> faults, std::string& out);
template <typename Solution>
void write_line(const CheckResultOf<Solution>& result, std::string& out) {
  write_line(result.status, result.faults, out);
}

/// The fields that every result has, with the object left open.
void open_json_result(Subject subject, Status status, std::string& out);

void write_json(Subject subject, const SolveView& result, std::string& out);
void write_json(Subject subject, const CountResult& result, std::string& out);
void write_json(Subject subject, const CheckResult& result, std::string& out);
void write_json(Subject subject, const PathSolveResult& result, std::string& out);
void write_json(Subject subject, const PathCheckResult& result, std::string& out);
void write_json(Subject subject, const Redundancy& result, std::string& out);
/// Why a puzzle has no proper result: it is invalid, or unknown because memory ran out.
struct Failure {
  std::uint64_t index = 0;
  std::string_view error;
  Status status = Status::kInvalid;
};

void write_json(const Failure& failure, std::string& out);

inline constexpr std::string_view kCsvSolveHeader = "puzzle,solution,name,status\n";
inline constexpr std::string_view kCsvCountHeader = "index,name,status,count\n";
inline constexpr std::string_view kCsvCheckHeader = "index,name,status,faults\n";
inline constexpr std::string_view kCsvRedundancyHeader = "index,name,status,redundant\n";

void write_csv(Subject subject, const CountResult& result, std::string& out);
void write_csv(Subject subject, const Redundancy& result, std::string& out);
void write_csv(Subject subject, Status status, std::span<const Fault> faults, std::string& out);
template <typename Solution>
void write_csv(Subject subject, const CheckResultOf<Solution>& result, std::string& out) {
  write_csv(subject, result.status, result.faults, out);
}

}  // namespace gridsmith::formats
