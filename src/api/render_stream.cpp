#include <fmt/format.h>

#include <optional>
#include <utility>

#include "api/writers.hpp"
#include "core/text.hpp"
#include "formats/json_reader.hpp"
#include "gridsmith/error.hpp"
#include "gridsmith/picture.hpp"
#include "render/sheet.hpp"

namespace gridsmith {
namespace {

constexpr std::size_t kMostOnASheet = 36;

/// Takes puzzle documents, one to a line, and passes on a picture of them.
class PictureSink : public Sink {
 public:
  PictureSink(const Stream& stream, const RenderOptions& options)
      : sink_(*stream.sink, ""),
        options_(&options),
        limits_(stream.options.resources),
        painter_(options.make_painter(options.format,
                                      [this](std::string_view bytes) { sink_.write(bytes); })) {}

  void write(std::string_view results) override {
    for (const std::string_view line : lines_of(results)) {
      if (limits_.cancelled()) return;
      // Puzzles are numbered only if there are several, so each waits for the next.
      if (held_) draw(*std::move(held_), true);
      held_.reset();
      ++taken_;
      // A result in the place of a puzzle has nothing to draw.
      if (!line.starts_with(R"({"index":)")) held_ = formats::read_json(line);
    }
  }

  void report(std::string_view message) override { sink_.report(message); }

  void finish() {
    if (held_) draw(*std::move(held_), taken_ > 1);
    if (!sheet_.empty()) paint(render::sheet_of(sheet_));
    painter_->finish();
  }

  [[nodiscard]] std::uint64_t drawn() const { return drawn_; }

 private:
  void paint(const Figure& figure) {
    for (const std::string& text : painter_->add_page(figure)) {
      report(fmt::format("the installed fonts lack characters of {}, which show as boxes",
                         in_quotes(text)));
    }
  }

  [[nodiscard]] Figure figure_for(const Document& document) const {
    return options_->as_graphs ? graph_figure_of(document, options_->with_solutions)
                               : figure_of(document, options_->with_solutions);
  }

  [[nodiscard]] Figure figure_for(const PathDocument& document) const {
    if (options_->as_graphs) throw Error("graph takes a Sudoku, not a path puzzle");
    return figure_of(document, options_->with_solutions);
  }

  void draw(formats::AnyDocument any, bool is_one_of_several) {
    const auto lay_out = [&](auto& document) {
      if (document.name.empty() && is_one_of_several) document.name = fmt::format("No. {}", taken_);
      return figure_for(document);
    };
    Figure figure = std::visit(lay_out, any);
    ++drawn_;
    if (options_->format == PictureFormat::kPdf) {
      paint(figure);
    } else if (sheet_.size() < kMostOnASheet) {
      sheet_.push_back(std::move(figure));
    } else {
      throw Error(fmt::format("an SVG or PNG holds {} puzzles at most; a PDF has a page for each",
                              kMostOnASheet));
    }
  }

  api::LateSink sink_;
  const RenderOptions* options_;
  Limits limits_;
  std::unique_ptr<Painter> painter_;
  std::optional<formats::AnyDocument> held_;
  std::uint64_t taken_ = 0;
  std::uint64_t drawn_ = 0;
  std::vector<Figure> sheet_;
};

}  // namespace

Summary render_results(const Stream& stream, const std::function<Summary(const Stream&)>& verb,
                       const RenderOptions& options) {
  if (stream.options.echo || !stream.options.only.empty() || !stream.options.only_grades.empty())
    throw Error("--echo and --only write text, not pictures");
  PictureSink pictures(stream, options);
  Stream documents{stream.sources, &pictures, stream.options};
  documents.options.format = "document";
  documents.options.feeds_pictures = true;
  Summary summary = verb(documents);
  pictures.finish();
  if (Limits(stream.options.resources).cancelled()) {
    // Drawing lags behind the verb, and there is no time to catch up.
    summary = {};
    summary[Status::kOk] = pictures.drawn();
  } else if (pictures.drawn() == 0 && summary[Status::kInvalid] == 0 && !summary.undecided) {
    throw Error("there is no puzzle to draw");
  }
  return summary;
}

}  // namespace gridsmith
