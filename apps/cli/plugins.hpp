// Libraries that only some runs need. Loading one takes half as long as the rest of start-up, so
// the others do not pay for it. These throw `Error` if it is missing.
#pragma once

#include "gridsmith/picture.hpp"
#include "serving.hpp"

namespace gridsmith::cli {

PainterMaker load_painter();
Serve load_server();

}  // namespace gridsmith::cli
