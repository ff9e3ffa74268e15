#include "api/output.hpp"
#include "api/verb.hpp"

namespace gridsmith {
namespace {

class Convert : public api::Verb {
 public:
  explicit Convert(const StreamOptions& options)
      : Verb(options),
        style_(api::style_of(options.format)),
        format_(api::puzzle_format(options.format)) {}

  [[nodiscard]] std::vector<Status> statuses() const override { return {Status::kOk}; }

  [[nodiscard]] std::string_view header() const override {
    return format_ != nullptr ? format_->header : "";
  }

  api::Outcome run(api::Entry& entry, std::string& out) const override {
    const Document& document = entry.document();
    echo(entry, out);
    if (format_ != nullptr) {
      format_->write(document, out);
    } else {
      out += api::caption(entry.subject(), "");
      out += api::draw_solutions(document, {}, options().styled);
    }
    return {Status::kOk};
  }

  void write_invalid(std::uint64_t index, std::string_view error, std::string& out) const override {
    api::write_invalid_puzzle(style_, index, error, out);
  }

 private:
  api::Style style_;
  const formats::PuzzleFormat* format_;
};

}  // namespace

Summary convert(const Stream& stream) {
  return api::run_stream(stream, Convert(stream.options));
}

}  // namespace gridsmith
