#pragma once

#include <span>
#include <string>

#include "gridsmith/document.hpp"

namespace gridsmith::render {

struct TerminalOptions {
  /// The digits to show in reading order; empty for the givens.
  std::span<const Digit> digits;
  /// These are set in brackets.
  std::span<const Cell> marked;
  /// Use escape codes to set givens in bold.
  bool styled = false;
};

/// The board in box-drawing characters. Regions have heavy lines and cages light ones; a region's
/// edge is dashed where a cage runs across it.
std::string draw(const Document& document, const TerminalOptions& options);

}  // namespace gridsmith::render
