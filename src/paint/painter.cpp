#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <pango/pangocairo.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <exception>
#include <map>
#include <numbers>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include "gridsmith/error.hpp"
#include "gridsmith/picture.hpp"

namespace gridsmith {
namespace {

constexpr const char* kFontFamilies = "Liberation Sans,Helvetica,Arial,sans-serif";

/// 288 to the inch, unless a side would then pass the most.
constexpr double kPixelsPerPoint = 4;
constexpr double kMostPixels = 6000;

/// Text is shaped at this size and then scaled, so that its proportions are the same at any size.
constexpr double kShapingSize = 100;
constexpr double kSmallestShrink = 0.6;

template <auto kRelease>
struct Releaser {
  void operator()(auto* object) const { kRelease(object); }
};
template <typename Object, auto kRelease>
using Owned = std::unique_ptr<Object, Releaser<kRelease>>;

using Layout = Owned<PangoLayout, g_object_unref>;

Owned<char, g_free> valid(std::string_view text) {
  return Owned<char, g_free>(g_utf8_make_valid(std::string(text).c_str(), -1));
}

/// Sets labels in type. Digits and sums recur, so they are shaped once.
class Typesetter {
 public:
  Typesetter() : context_(pango_font_map_create_context(pango_cairo_font_map_get_default())) {
    pango_context_set_round_glyph_positions(context_.get(), FALSE);
    const Owned<cairo_font_options_t, cairo_font_options_destroy> options(
        cairo_font_options_create());
    cairo_font_options_set_antialias(options.get(), CAIRO_ANTIALIAS_GRAY);
    cairo_font_options_set_hint_style(options.get(), CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_hint_metrics(options.get(), CAIRO_HINT_METRICS_OFF);
    pango_cairo_context_set_font_options(context_.get(), options.get());
  }

  /// False if no font has some of its characters.
  bool paint(const Label& label, cairo_t* cairo) {
    if (layouts_.size() > kMostKept) layouts_.clear();
    const double longest =
        label.room / std::clamp(label.least_size, kSmallestShrink * label.size, label.size);
    Layout& layout = layouts_[{label.text, label.is_bold, longest}];
    if (!layout) {
      layout = shape(label.text, label.is_bold, longest);
      pango_layout_set_ellipsize(layout.get(), PANGO_ELLIPSIZE_END);
    }
    PangoLayoutLine* line = pango_layout_get_line_readonly(layout.get(), 0);
    PangoRectangle extent;
    pango_layout_line_get_extents(line, nullptr, &extent);
    const double width = pango_units_to_double(std::max(extent.width, 1));
    const double scale = std::min(label.size / kShapingSize, label.room / width);
    cairo_save(cairo);
    cairo_translate(cairo, label.anchor.x, label.anchor.y);
    cairo_scale(cairo, scale, scale);
    cairo_move_to(cairo, -width * static_cast<int>(label.align) / 2, 0);
    pango_cairo_show_layout_line(cairo, line);
    cairo_restore(cairo);
    return pango_layout_get_unknown_glyphs_count(layout.get()) == 0;
  }

  [[nodiscard]] std::vector<std::string> break_lines(const Label& label) const {
    const Layout layout = shape(label.text, label.is_bold, label.room / label.size);
    std::vector<std::string> lines;
    for (int at = 0; at < pango_layout_get_line_count(layout.get()); ++at) {
      const PangoLayoutLine* line = pango_layout_get_line_readonly(layout.get(), at);
      std::string& text =
          lines.emplace_back(pango_layout_get_text(layout.get()) + line->start_index, line->length);
      text.erase(text.find_last_not_of(' ') + 1);
    }
    return lines;
  }

  [[nodiscard]] bool can_show(std::string_view text) const {
    return pango_layout_get_unknown_glyphs_count(shape(text, false, kLongestText).get()) == 0;
  }

 private:
  static constexpr double kLongestText = 1000;
  static constexpr std::size_t kMostKept = 1024;

  /// Its lines are `ems` long at most.
  [[nodiscard]] Layout shape(std::string_view text, bool is_bold, double ems) const {
    const Owned<PangoFontDescription, pango_font_description_free> font(
        pango_font_description_new());
    pango_font_description_set_family_static(font.get(), kFontFamilies);
    pango_font_description_set_weight(font.get(),
                                      is_bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
    pango_font_description_set_absolute_size(font.get(), kShapingSize * PANGO_SCALE);
    Layout layout(pango_layout_new(context_.get()));
    pango_layout_set_font_description(layout.get(), font.get());
    pango_layout_set_single_paragraph_mode(layout.get(), TRUE);
    pango_layout_set_width(layout.get(),
                           pango_units_from_double(kShapingSize * std::min(ems, kLongestText)));
    pango_layout_set_text(layout.get(), valid(text).get(), -1);
    return layout;
  }

  Owned<PangoContext, g_object_unref> context_;
  std::map<std::tuple<std::string, bool, double>, Layout> layouts_;
};

void set_ink(cairo_t* cairo, double ink, std::optional<double> hue = {}) {
  // A primary is at full strength within a sixth of the wheel, and gone at a third.
  const auto light = [&](double primary) {
    const double distance = hue ? std::abs(std::remainder(*hue - primary, 1)) : 1;
    return 1 - (ink * std::clamp((6 * distance) - 1, 0.0, 1.0));
  };
  cairo_set_source_rgb(cairo, light(0), light(1.0 / 3), light(2.0 / 3));
}

void paint(const Outline& outline, cairo_t* cairo) {
  set_ink(cairo, outline.ink, outline.hue);
  cairo_new_path(cairo);
  for (const auto [x, y] : outline.points) {
    if (outline.radius > 0) {
      cairo_arc(cairo, x, y, outline.radius, 0, 2 * std::numbers::pi);
      cairo_close_path(cairo);
    } else {
      cairo_line_to(cairo, x, y);
    }
  }
  if (outline.width == 0) {
    cairo_fill(cairo);
    return;
  }
  // The square caps lengthen each dash by the line's width.
  const double dash = (0.6 * outline.dash_period) - outline.width;
  const std::array dashes = {dash, outline.dash_period - dash};
  cairo_set_dash(cairo, dashes.data(), dash > 0 ? 2 : 0, dash / 2);
  cairo_set_line_width(cairo, outline.width);
  cairo_stroke(cairo);
}

class CairoPainter : public Painter {
 public:
  CairoPainter(PictureFormat format, Writer write) : format_(format), write_(std::move(write)) {}

  std::vector<std::string> add_page(const Figure& figure) override {
    if (surface_ && format_ != PictureFormat::kPdf) throw Error("only a PDF has several pages");
    if (!surface_) open(figure);
    if (format_ == PictureFormat::kPdf)
      cairo_pdf_surface_set_size(surface_.get(), figure.width, figure.height);
    const Owned<cairo_t, cairo_destroy> cairo(cairo_create(surface_.get()));
    cairo_set_line_cap(cairo.get(), CAIRO_LINE_CAP_SQUARE);
    set_ink(cairo.get(), 0);
    // Paper is white already, and a print service takes ink at its edge for a missing bleed.
    if (format_ != PictureFormat::kPdf) cairo_paint(cairo.get());
    for (const Outline& outline : figure.outlines) paint(outline, cairo.get());
    std::vector<std::string> unreadable;
    for (const Label& label : figure.labels) {
      set_ink(cairo.get(), label.ink);
      if (!typesetter_.paint(label, cairo.get())) unreadable.push_back(label.text);
    }
    cairo_show_page(cairo.get());
    pass_on(cairo_status(cairo.get()));
    return unreadable;
  }

  void finish() override {
    if (!surface_) return;
    if (format_ == PictureFormat::kPng)
      pass_on(cairo_surface_write_to_png_stream(surface_.get(), gather, &bytes_));
    cairo_surface_finish(surface_.get());
    pass_on(cairo_surface_status(surface_.get()));
  }

  void describe(std::string_view title, std::string_view author) override {
    title_ = title;
    author_ = author;
  }

  std::vector<std::string> break_lines(const Label& label) override {
    return typesetter_.break_lines(label);
  }

  bool can_show(std::string_view text) override {
    return text.empty() || (valid(text).get() == text && typesetter_.can_show(text));
  }

 private:
  void open(const Figure& figure) {
    if (format_ == PictureFormat::kSvg) {
      surface_.reset(
          cairo_svg_surface_create_for_stream(gather, &bytes_, figure.width, figure.height));
    } else if (format_ == PictureFormat::kPdf) {
      surface_.reset(
          cairo_pdf_surface_create_for_stream(gather, &bytes_, figure.width, figure.height));
      // With no date, the same puzzles give the same bytes.
      cairo_pdf_surface_set_metadata(surface_.get(), CAIRO_PDF_METADATA_CREATE_DATE, "");
      if (!title_.empty())
        cairo_pdf_surface_set_metadata(surface_.get(), CAIRO_PDF_METADATA_TITLE,
                                       valid(title_).get());
      if (!author_.empty())
        cairo_pdf_surface_set_metadata(surface_.get(), CAIRO_PDF_METADATA_AUTHOR,
                                       valid(author_).get());
    } else {
      const double scale =
          std::min(kPixelsPerPoint, kMostPixels / std::max(figure.width, figure.height));
      const auto pixels = [&](double points) {
        return static_cast<int>(std::lround(points * scale));
      };
      surface_.reset(cairo_image_surface_create(CAIRO_FORMAT_RGB24, pixels(figure.width),
                                                pixels(figure.height)));
      cairo_surface_set_device_scale(surface_.get(), scale, scale);
    }
  }

  /// No exception may pass through Cairo, so the writer is not called from here.
  static cairo_status_t gather(void* bytes, const unsigned char* data, unsigned length) noexcept {
    try {
      static_cast<std::string*>(bytes)->append(reinterpret_cast<const char*>(data), length);
      return CAIRO_STATUS_SUCCESS;
    } catch (const std::exception&) {
      return CAIRO_STATUS_NO_MEMORY;
    }
  }

  void pass_on(cairo_status_t status) {
    if (status != CAIRO_STATUS_SUCCESS)
      throw Error(std::string("cannot draw: ") + cairo_status_to_string(status));
    if (!bytes_.empty()) write_(bytes_);
    bytes_.clear();
  }

  PictureFormat format_;
  Writer write_;
  Typesetter typesetter_;
  std::string title_;
  std::string author_;
  /// Declared before the surface, which may still write as it goes.
  std::string bytes_;
  Owned<cairo_surface_t, cairo_surface_destroy> surface_;
};

}  // namespace

std::unique_ptr<Painter> make_painter(PictureFormat format, Painter::Writer write) {
  return std::make_unique<CairoPainter>(format, std::move(write));
}

}  // namespace gridsmith

const gridsmith::PainterMaker kGridsmithMakePainter = gridsmith::make_painter;
