#include <gridsmith/gridsmith.hpp>
#include <iostream>

int main() try {
  using namespace gridsmith;

  const auto killer = std::get<Document>(read_puzzle("2x2k:p,aaaa_ab_____aaa,8a6b7b6b9_4c"));
  const SolveResult result = solve(killer.sudoku, {}, {.time_limit = 10});
  std::cout << name_of(result.status) << '\n';

  generate_paths({.genre = Genre::kWataridori, .seed = "example", .size = 5},
                 [](const PathDocument& made) { std::cout << write_puzzle(made, "puzzlink"); });
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
