#include <fmt/format.h>

#include <optional>
#include <utility>

#include "api/pipeline/document_sink.hpp"
#include "api/pipeline/writers.hpp"
#include "core/refuse.hpp"
#include "core/text.hpp"
#include "gridsmith/picture.hpp"
#include "render/book/imposition.hpp"
#include "render/figure/sheet.hpp"

namespace gridsmith {
namespace {

constexpr std::size_t kMostOnASheet = 36;

/// The picture of some puzzles, which goes to the writer as it is painted.
class Picture {
 public:
  Picture(const RenderOptions& options, Painter::Writer write, Sink& messages)
      : options_(&options),
        messages_(&messages),
        painter_(options.make_painter(options.format, std::move(write))) {
    if (options.pages.paper || options.pages.per_page)
      paper_.emplace(options.pages, options.figure.large_print, 0);
  }

  void add(formats::AnyDocument any, std::uint64_t number, bool is_one_of_several) {
    if (paper_) {
      add_to_paper(*paper_, render::captioned_plate(std::move(any), options_->figure), number);
      return;
    }
    const auto lay_out = [&](auto& document) {
      if (document.name.empty() && is_one_of_several) document.name = fmt::format("No. {}", number);
      return figure_for(document);
    };
    Figure figure = std::visit(lay_out, any);
    if (options_->format == PictureFormat::kPdf) {
      paint(figure);
      return;
    }
    refuse_if(sheet_.size() == kMostOnASheet,
              "an SVG or PNG holds {} puzzles at most; a PDF has a page for each, and -o "
              "'puzzle-{{n}}.png' makes a file for each",
              kMostOnASheet);
    sheet_.push_back(std::move(figure));
  }

  void finish() {
    if (!sheet_.empty()) paint(render::sheet_of(sheet_));
    while (paper_ && !plates_.empty()) paint_page(*paper_);
    painter_->finish();
  }

 private:
  [[nodiscard]] Figure figure_for(const Document& document) const {
    return options_->as_graphs ? graph_figure_of(document, options_->figure.with_solution)
                               : figure_of(document, options_->figure);
  }

  [[nodiscard]] Figure figure_for(const PathDocument& document) const {
    refuse_if(options_->as_graphs, "graph takes a Sudoku, not a path puzzle");
    return figure_of(document, options_->figure);
  }

  void add_to_paper(const render::Imposition& paper, render::Plate plate, std::uint64_t number) {
    if (const std::string complaint = paper.complaint_about(plate); !complaint.empty())
      throw InvalidPuzzle("it " + complaint);
    plate.number = std::to_string(number);
    plates_.push_back(std::move(plate));
    if (std::ssize(plates_) == paper.per_page()) paint_page(paper);
  }

  void paint_page(const render::Imposition& paper) {
    refuse_if(++pages_ > 1 && options_->format != PictureFormat::kPdf,
              "the puzzles take more than one page, which needs a PDF");
    const render::Spread spread = paper.paginate(plates_, paper.per_page()).front();
    Figure page = paper.open_page(pages_, "");
    paper.draw(plates_, spread, pages_, page);
    plates_.erase(plates_.begin(), plates_.begin() + static_cast<std::ptrdiff_t>(spread.count));
    paint(page);
  }

  void paint(const Figure& figure) {
    for (const std::string& text : painter_->add_page(figure)) {
      messages_->report(fmt::format(
          "the installed fonts lack characters of {}, which show as boxes", in_quotes(text)));
    }
  }

  const RenderOptions* options_;
  Sink* messages_;
  std::unique_ptr<Painter> painter_;
  std::vector<Figure> sheet_;
  std::optional<render::Imposition> paper_;
  /// Those that wait for their page to fill.
  std::vector<render::Plate> plates_;
  int pages_ = 0;
};

}  // namespace

Summary render_results(const Stream& stream, const StreamVerb& verb, const RenderOptions& options) {
  api::LateSink sink(*stream.sink, "");
  Picture picture(options, [&](std::string_view bytes) { sink.write(bytes); }, sink);
  const Summary summary =
      api::take_documents(stream, verb, true, std::bind_front(&Picture::add, &picture));
  picture.finish();
  return summary;
}

Summary render_each(const Stream& stream, const StreamVerb& verb, const RenderOptions& options,
                    const FileWriter& write) {
  const auto draw = [&](formats::AnyDocument document, std::uint64_t number,
                        bool /*is_one_of_several*/) {
    std::string file;
    Picture picture(options, [&](std::string_view bytes) { file += bytes; }, *stream.sink);
    picture.add(std::move(document), number, false);
    picture.finish();
    write(number, file);
  };
  return api::take_documents(stream, verb, true, draw);
}

}  // namespace gridsmith
