// Prints the seconds that one thread takes to solve a file of 81-character lines from memory: with
// a call for each, and with one call for all.
#include <algorithm>
#include <chrono>
#include <fstream>
#include <iostream>
#include <string>
#include <vector>

#include "gridsmith/bulk.hpp"
#include "gridsmith/io.hpp"

namespace {

template <typename Work>
double seconds_of(Work work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

void time_calls(const char* path) {
  using namespace gridsmith;
  std::vector<Digit> digits;
  std::ifstream file(path);
  for (std::string line; std::getline(file, line);) {
    const Document document = std::get<Document>(read_puzzle(line));
    digits.insert(digits.end(), document.sudoku.givens.values().begin(),
                  document.sudoku.givens.values().end());
  }
  std::vector<Status> statuses(digits.size() / 81);
  Sudoku puzzle(9);
  const double singly = seconds_of([&] {
    for (std::size_t at = 0; at < statuses.size(); ++at) {
      std::copy_n(&digits[81 * at], 81, puzzle.givens.values().begin());
      statuses[at] = solve(puzzle).status;
    }
  });
  const double together = seconds_of([&] {
    std::vector<Digit> solutions(digits.size());
    solve_many(digits, statuses, solutions, false, {.threads = 1});
  });
  std::cout << singly << ' ' << together << '\n';
}

}  // namespace

int main(int argc, char** argv) try {
  if (argc == 2) time_calls(argv[1]);
  return argc == 2 ? 0 : 2;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
