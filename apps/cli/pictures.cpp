#include "pictures.hpp"

#include <dlfcn.h>

#include <algorithm>
#include <string>

#include "gridsmith/error.hpp"

namespace gridsmith::cli {

std::optional<PictureFormat> picture_format(std::string_view format) {
  const auto* const found = std::ranges::find(kPictureFormatNames, format);
  if (found == kPictureFormatNames.end()) return std::nullopt;
  return static_cast<PictureFormat>(found - kPictureFormatNames.begin());
}

PainterMaker load_painter() {
  void* const library = dlopen(GRIDSMITH_PAINT_LIBRARY, RTLD_NOW);
  const void* const maker = library != nullptr ? dlsym(library, "kGridsmithMakePainter") : nullptr;
  // NOLINTNEXTLINE(concurrency-mt-unsafe): nothing else here loads a library
  if (maker == nullptr) throw Error(std::string("cannot draw pictures: ") + dlerror());
  return *static_cast<const PainterMaker*>(maker);
}

}  // namespace gridsmith::cli
