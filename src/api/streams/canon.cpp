#include <fmt/format.h>

#include "api/pipeline/puzzle_verb.hpp"
#include "api/pipeline/reading.hpp"
#include "core/text.hpp"
#include "formats/json/meta.hpp"
#include "formats/json/writer.hpp"
#include "formats/paths/json.hpp"
#include "paths/canon.hpp"
#include "paths/model.hpp"
#include "sudoku/canon/canon.hpp"
#include "sudoku/canon/classic.hpp"

namespace gridsmith {
namespace {

/// As a line has them.
void write_least_cells(sudoku::bulk::Givens givens, std::string& out) {
  std::array<Digit, sudoku::kClassicCells> cells = sudoku::least_form(givens).digits;
  for (Digit& cell : cells) cell = cell != 0 ? '0' + cell : '.';
  out.append(reinterpret_cast<const char*>(cells.data()), cells.size());
}

class Canon : public api::PuzzleVerb {
 public:
  using PuzzleVerb::PuzzleVerb;

  api::Outcome run(api::Entry& entry, std::string& out) const override {
    if (const PathDocument* paths = entry.path_document())
      return write_form(entry, paths::canonical(*paths), out);
    const sudoku::bulk::Givens cells = entry.bare_cells();
    const std::string_view name = entry.subject().name;
    if (cells != nullptr && style() == api::Style::kLine && name == printable(name)) {
      echo(entry, out);
      write_least_cells(cells, out);
      if (!name.empty()) out.append("\t").append(name);
      out += '\n';
      return {Status::kOk};
    }
    Canonical<Document> form = sudoku::canonical(entry.document());
    if (stays_bare(entry.document())) return write(entry, form.document, out);
    return write_form(entry, std::move(form), out);
  }

 private:
  template <typename AnyGenre>
  api::Outcome write_form(api::Entry& entry, Canonical<AnyGenre> form, std::string& out) const {
    return write_changed(entry, std::move(form.document),
                         {fmt::format(R"({{"automorphisms":{}}})", form.automorphisms),
                          counted(form.automorphisms, "automorphism")},
                         out);
  }
};

class Dedupe : public api::PuzzleVerb {
 public:
  explicit Dedupe(const StreamOptions& options) : PuzzleVerb(options) {
    keeps_first_of_each_result = true;
  }

  api::Outcome run(api::Entry& entry, std::string& out) const override {
    if (const sudoku::bulk::Givens cells = entry.bare_cells()) {
      write_least_cells(cells, out);
    } else if (const PathDocument* paths = entry.path_document()) {
      out += class_key(paths->puzzle);
    } else {
      out += class_key(entry.document().sudoku);
    }
    return {Status::kOk};
  }
};

}  // namespace

Canonical<Document> canonical(const Document& document) {
  sudoku::validate(document);
  Canonical<Document> form = sudoku::canonical(document);
  form.document.state.clear();
  form.document.meta = formats::revised_meta(document.meta, "");
  return form;
}

Canonical<PathDocument> canonical(const PathDocument& document) {
  paths::validate(document);
  Canonical<PathDocument> form = paths::canonical(document);
  form.document.state.clear();
  form.document.meta = formats::revised_meta(document.meta, "");
  return form;
}

std::string class_key(const Sudoku& puzzle) {
  sudoku::validate(puzzle);
  std::string key;
  if (sudoku::is_classic(puzzle)) {
    write_least_cells(puzzle.givens.values().data(), key);
  } else {
    formats::write_json(sudoku::canonical({puzzle}).document, key);
  }
  return key;
}

std::string class_key(const PathPuzzle& puzzle) {
  paths::validate(puzzle);
  std::string key;
  formats::write_json(paths::canonical({puzzle}).document, key);
  return key;
}

Summary canon(const Stream& stream) {
  return api::run_stream(stream, Canon(stream.options));
}

Summary dedupe(const Stream& stream) {
  return api::run_stream(stream, Dedupe(stream.options));
}

void read_classes(Source& source, const StreamOptions& options, ClassKeys& classes) {
  const auto add = [&](const formats::AnyDocument& any, const std::string& /*place*/) {
    const auto* document = std::get_if<Document>(&any);
    classes.insert(document != nullptr ? class_key(document->sudoku)
                                       : class_key(std::get<PathDocument>(any).puzzle));
  };
  api::for_each_record(source, options, add, [](const std::string& message) {
    throw Error(message + "; a puzzle that cannot be read cannot be excluded");
  });
}

}  // namespace gridsmith
