#pragma once

#include <array>
#include <string_view>

namespace gridsmith::server {

struct PageFile {
  const char* path;
  const char* type;
  std::string_view text;
};

/// As Vite built them.
std::array<PageFile, 3> page_files();

}  // namespace gridsmith::server
