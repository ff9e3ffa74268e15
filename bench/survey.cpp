// gridsmith_survey GENRE SIZE COUNT FOLDER generates fresh puzzles and calls each verb on each. For
// a verb it prints a line of its name and the seconds of the calls, and leaves its inputs in
// FOLDER.
#include <algorithm>
#include <chrono>
#include <filesystem>
#include <fstream>
#include <functional>
#include <iostream>
#include <span>
#include <string>
#include <vector>

#include "gridsmith/gridsmith.hpp"

namespace gridsmith {
namespace {

using Clock = std::chrono::steady_clock;

/// For one call. survey.py has the same.
constexpr Resources kResources{.time_limit = 2, .threads = 1};

/// Stops early if the calls have had this long in all.
void time_calls(const std::string& verb, std::size_t count, std::chrono::seconds patience,
                const std::function<void(std::size_t)>& call) {
  std::cout << verb;
  const Clock::time_point end = Clock::now() + patience;
  for (std::size_t at = 0; at < count && Clock::now() < end; ++at) {
    const Clock::time_point start = Clock::now();
    call(at);
    std::cout << ' ' << std::chrono::duration<double>(Clock::now() - start).count();
  }
  std::cout << '\n';
}

template <typename AnyGenre, typename Call>
void time_verb(const std::string& verb, const std::vector<AnyGenre>& inputs, Call call) {
  std::ofstream file(verb);
  for (const AnyGenre& input : inputs) file << write_puzzle(input);
  time_calls(verb, inputs.size(), std::chrono::seconds(3),
             [&](std::size_t at) { call(inputs[at]); });
}

void draw(const Figure& figure) {
  const auto painter = make_painter(PictureFormat::kSvg, [](std::string_view /*bytes*/) {});
  painter->add_page(figure);
  painter->finish();
}

template <typename AnyGenre, typename Puzzle>
void time_shared_verbs(const std::vector<AnyGenre>& made, Puzzle AnyGenre::* puzzle) {
  time_verb("solve", made, [&](const auto& one) { solve(one.*puzzle, {}, kResources); });
  time_verb("count", made, [&](const auto& one) { count(one.*puzzle, {}, kResources); });
  time_verb("check", made, [](const auto& one) { check(one, kResources); });
  time_verb("grade", made, [](const auto& one) { grade(one, {}, kResources); });
  time_verb("hint", made, [](const auto& one) { hint(one, kResources); });
  time_verb("canon", made, [](const auto& one) { canonical(one); });
  time_verb("convert", made, [](const auto& one) { read_puzzle(write_puzzle(one)); });
  // The first picture loads the fonts.
  draw(figure_of(made.at(0)));
  time_verb("render", made, [](const auto& one) { draw(figure_of(one)); });
}

void time_verbs(const std::vector<PathDocument>& made) {
  time_shared_verbs(made, &PathDocument::puzzle);
  if (made.at(0).puzzle.genre != Genre::kNumberlink || made[0].puzzle.clues.rows() > 10) return;
  time_verb("reduce", made, [](const PathDocument& one) { reduce(one); });
}

void time_verbs(const std::vector<Document>& made) {
  time_shared_verbs(made, &Document::sudoku);
  std::vector<Document> filled;
  std::vector<Document> drafts = made;
  for (Document& draft : drafts) {
    Sudoku& puzzle = draft.sudoku;
    filled.emplace_back(draft).sudoku.givens = draft.solution.value_or(puzzle.givens);
    *std::ranges::max_element(puzzle.givens.values()) = 0;
    puzzle.cages.resize(puzzle.cages.size() * 9 / 10);
  }
  time_verb("minimize", filled, [](const Document& one) { minimize(one.sudoku, {}, kResources); });
  time_verb("repair", drafts, [](const Document& one) { repair(one, {}, kResources); });
}

template <typename AnyGenre, typename Generate>
void survey(const GenerateOptions& options, std::size_t count, Generate generate_one) {
  std::vector<AnyGenre> made;
  const std::function<void(const AnyGenre&)> keep = [&](const AnyGenre& one) {
    made.push_back(one);
  };
  time_calls("generate", count, std::chrono::seconds(5),
             [&](std::size_t /*at*/) { generate_one(options, keep, {.threads = 1}); });
  time_verbs(made);
}

}  // namespace
}  // namespace gridsmith

int main(int argc, char** argv) try {
  using namespace gridsmith;
  const std::vector<std::string> words(argv, argv + argc);
  const auto genre =
      static_cast<Genre>(std::ranges::find(kGenreNames, words.at(1)) - kGenreNames.begin());
  const GenerateOptions options{.genre = genre, .size = std::stoi(words.at(2))};
  std::filesystem::current_path(words.at(4));
  if (is_path_genre(genre)) {
    survey<PathDocument>(options, std::stoi(words[3]), generate_paths);
  } else {
    survey<Document>(options, std::stoi(words[3]),
                     [](const auto& asked, const auto& keep, const Resources& resources) {
                       generate(asked, keep, resources);
                     });
  }
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
