#pragma once

#include "gridsmith/canon.hpp"

namespace gridsmith::sudoku {

/// For a valid document. Only its puzzle and its solution change.
Canonical<Document> canonical(Document document);

}  // namespace gridsmith::sudoku
