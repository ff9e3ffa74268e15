#include "api/pipeline/puzzle_verb.hpp"

namespace gridsmith {
namespace {

class Reduce : public api::PuzzleVerb {
 public:
  Reduce(const StreamOptions& options, bool goes_back)
      : PuzzleVerb(options), goes_back_(goes_back) {}

  api::Outcome run(api::Entry& entry, std::string& out) const override {
    const PathDocument* document = entry.path_document();
    if (document == nullptr)
      throw InvalidPuzzle(
          "reduce takes a numberlink, or with --back a wataridori, and this is a Sudoku");
    return write(entry, goes_back_ ? reduce_back(*document) : reduce(*document), out);
  }

 private:
  bool goes_back_;
};

}  // namespace

Summary reduce(const Stream& stream, bool goes_back) {
  return api::run_stream(stream, Reduce(stream.options, goes_back));
}

}  // namespace gridsmith
