#include "page.hpp"

// C++20 has no #embed, but the assembler does.
#define GRIDSMITH_EMBED(symbol, file)                                          \
  asm(".pushsection .rodata\n" #symbol ":\n.incbin \"" GRIDSMITH_PAGE "/" file \
      "\"\n"                                                                   \
      ".byte 0\n.popsection");                                                 \
  extern "C" __attribute__((visibility("hidden")))                             \
  const char symbol[]  // NOLINT: its length is not known here

GRIDSMITH_EMBED(kPageHtml, "index.html");
GRIDSMITH_EMBED(kPageScript, "workbench.js");
GRIDSMITH_EMBED(kPageStyle, "workbench.css");

namespace gridsmith::server {

std::array<PageFile, 3> page_files() {
  return {{{"/", "text/html; charset=utf-8", kPageHtml},
           {"/workbench.js", "text/javascript; charset=utf-8", kPageScript},
           {"/workbench.css", "text/css; charset=utf-8", kPageStyle}}};
}

}  // namespace gridsmith::server
