#include <fmt/format.h>

#include "api/pipeline/document_sink.hpp"
#include "api/pipeline/puzzle_verb.hpp"
#include "core/text.hpp"
#include "formats/exports.hpp"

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

class Export : public api::Verb {
 public:
  Export(const StreamOptions& options, const formats::Export& to) : Verb(options), to_(&to) {}

  [[nodiscard]] std::vector<Status> statuses() const override { return {Status::kOk}; }

  api::Outcome run(api::Entry& entry, std::string& out) const override {
    if (entry.index() > 0) {
      throw InvalidPuzzle(fmt::format(
          "a {0} file holds one puzzle; give -o 'puzzle-{{n}}.{0}' for a file each", to_->name));
    }
    to_->write(entry.sudoku_for(fmt::format("the {} format", to_->name)), out);
    return {Status::kOk};
  }

  void write_failure(const formats::Failure& failure, std::string& out) const override {
    out +=
        fmt::format("{} {}: {}\n", to_->comment, name_of(failure.status), printable(failure.error));
  }

 private:
  const formats::Export* to_;
};

}  // namespace

Summary convert(const Stream& stream) {
  if (const formats::Export* to = formats::export_named(stream.options.format))
    return api::run_stream(stream, Export(stream.options, *to));
  return api::run_stream(stream, Convert(stream.options));
}

Summary write_each(const Stream& stream, const StreamVerb& verb, const FileWriter& write) {
  const auto write_one = [&](const AnyDocument& document, std::uint64_t number,
                             bool /*is_one_of_several*/) {
    write(number, write_puzzle(document, stream.options.format));
  };
  return api::take_documents(stream, verb, false, write_one);
}

}  // namespace gridsmith
