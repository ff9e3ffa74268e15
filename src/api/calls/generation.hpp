// Makes candidates on all threads, and takes the new ones in the order of their slots.
#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "formats/input/record.hpp"
#include "gridsmith/generate.hpp"

namespace gridsmith::api {

struct GenerationStages {
  /// The request has been accepted. Is told the seed.
  std::function<void(const std::string& seed)> begin;
  /// Turns a document into text, on any thread. If this is set, `deliver` gets no document.
  std::function<void(formats::AnyDocument& document, std::string& text)> format;
  /// Takes one document, or the text of several.
  std::function<void(const formats::AnyDocument* document, std::string_view text)> deliver;
  std::function<void(const std::string& note)> report;
  /// False if the document's `meta` would be left out anyway.
  bool wants_meta = true;
  /// Make only this share of the puzzles.
  Shard shard;
  /// For the documents; empty for numbers.
  std::string symbols;
};

GenerateResult run_generation(const GenerateOptions& options, const GenerationStages& stages,
                              const Resources& resources);

}  // namespace gridsmith::api
