#include "plugins.hpp"

#include <dlfcn.h>

#include <string>

#include "gridsmith/error.hpp"

namespace gridsmith::cli {
namespace {

template <typename Function>
Function load(const char* file, const char* symbol, const std::string& complaint) {
  void* const library = dlopen(file, RTLD_NOW);
  const void* const function = library != nullptr ? dlsym(library, symbol) : nullptr;
  // NOLINTNEXTLINE(concurrency-mt-unsafe): each thread has a message of its own
  if (function == nullptr) throw Error(complaint + ": " + dlerror());
  return *static_cast<const Function*>(function);
}

}  // namespace

PainterMaker load_painter() {
  return load<PainterMaker>(GRIDSMITH_PAINT_LIBRARY, "kGridsmithMakePainter",
                            "cannot draw pictures");
}

Serve load_server() {
  return load<Serve>("libgridsmith_serve.so", "kGridsmithServe",
                     "the workbench needs a build with -DGRIDSMITH_WEB=ON");
}

}  // namespace gridsmith::cli
