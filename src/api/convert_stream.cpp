#include "api/puzzle_verb.hpp"

namespace gridsmith {
namespace {

class Convert : public api::PuzzleVerb {
 public:
  using PuzzleVerb::PuzzleVerb;

  api::Outcome run(api::Entry& entry, std::string& out) const override {
    const PathDocument* paths = entry.path_document();
    return paths != nullptr ? write(entry, *paths, out) : write(entry, entry.document(), out);
  }
};

}  // namespace

Summary convert(const Stream& stream) {
  return api::run_stream(stream, Convert(stream.options));
}

}  // namespace gridsmith
