#include <fmt/format.h>

#include "api/document_sink.hpp"
#include "api/puzzle_verb.hpp"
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

  void write_invalid(std::uint64_t /*index*/, std::string_view error,
                     std::string& out) const override {
    out += fmt::format("{} invalid: {}\n", to_->comment, printable(error));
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
  const formats::Export* const to = formats::export_named(stream.options.format);
  const formats::PuzzleFormat* const format = api::puzzle_format(stream.options.format);
  if (to == nullptr && format == nullptr)
    throw Error(fmt::format("the {} format makes no file for each puzzle", stream.options.format));
  const auto write_one = [&](formats::AnyDocument any, std::uint64_t number,
                             bool /*is_one_of_several*/) {
    std::string file;
    if (format != nullptr) {
      file = format->header;
      std::visit([&](const auto& one) { format->write(one, file); }, any);
      file += format->footer;
    } else if (const auto* document = std::get_if<Document>(&any)) {
      to->write(*document, file);
    } else {
      throw InvalidPuzzle(fmt::format("the {} format takes a Sudoku", to->name));
    }
    write(number, file);
  };
  return api::take_documents(stream, verb, false, write_one);
}

}  // namespace gridsmith
