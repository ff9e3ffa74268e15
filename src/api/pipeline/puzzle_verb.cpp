#include "api/pipeline/puzzle_verb.hpp"

#include <fmt/format.h>

#include "formats/json/meta.hpp"
#include "formats/typed/csv.hpp"
#include "formats/typed/line.hpp"
#include "render/terminal/terminal.hpp"

namespace gridsmith::api {

bool PuzzleVerb::stays_bare(const Document& input) const {
  return style_ == Style::kLine && formats::fits_bare_line(input);
}

Outcome PuzzleVerb::write(Entry& entry, const Document& document, std::string& out,
                          const Lesson& lesson) const {
  echo(entry, out);
  if (format() != nullptr) {
    format()->write(document, out);
  } else {
    out += caption(entry.subject(), lesson.verdict) +
           render::draw(document, {.marked = lesson.marked, .styled = options().styled}) + '\n';
  }
  return {Status::kOk};
}

Outcome PuzzleVerb::write(Entry& entry, const PathDocument& document, std::string& out,
                          const Lesson& lesson) const {
  echo(entry, out);
  if (format() != nullptr) {
    format()->write(document, out);
  } else {
    out +=
        caption(entry.subject(), lesson.verdict) + draw_solutions(document, {}, options().styled);
  }
  return {Status::kOk};
}

Outcome PuzzleVerb::write_no_puzzle(Entry& entry, Status status, std::string_view verdict,
                                    std::string_view fields, std::string& out) const {
  echo(entry, out);
  if (style_ == Style::kPretty) {
    out += caption(entry.subject(), verdict) + '\n';
  } else if (style_ == Style::kCsv) {
    out += fmt::format("{},,{}\n", name_of(status), formats::csv_field(entry.subject().name));
  } else {
    const std::size_t start = out.size();
    formats::open_json_result(entry.subject(), status, out);
    out.append(fields).append("}\n");
    set_aside(start, out);
  }
  return {status, status == Status::kUnknown};
}

void PuzzleVerb::forget(std::string& state, std::string& meta, const Lesson& lesson) {
  state.clear();
  meta = meta.empty() ? lesson.meta : formats::revised_meta(meta, lesson.meta);
}

}  // namespace gridsmith::api
