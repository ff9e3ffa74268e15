// The whole library. docs/cpp.md introduces it.
#pragma once

#include "gridsmith/book.hpp"
#include "gridsmith/bulk.hpp"
#include "gridsmith/canon.hpp"
#include "gridsmith/clues.hpp"
#include "gridsmith/cover.hpp"
#include "gridsmith/draft.hpp"
#include "gridsmith/generate.hpp"
#include "gridsmith/grade.hpp"
#include "gridsmith/io.hpp"
#include "gridsmith/paths.hpp"
#include "gridsmith/picture.hpp"
#include "gridsmith/polyominoes.hpp"
#include "gridsmith/stream.hpp"
#include "gridsmith/system.hpp"
#include "gridsmith/theory.hpp"
#include "gridsmith/verbs.hpp"
