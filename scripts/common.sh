# shellcheck shell=bash
# What scripts/run, scripts/test and scripts/lint share. All that it prints goes to standard error.

# shellcheck disable=SC2034  # used by the scripts that source this file
{
  root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
  build_packages=(g++ cmake ninja-build pkgconf fonts-liberation2 fonts-noto-cjk fonts-noto-core
    libcadical-dev libcairo2-dev libcli11-dev libcpp-httplib-dev
    libfmt-dev libgmp-dev libhwy-dev libpango1.0-dev
    libpugixml-dev libsimdjson-dev libtbb-dev nlohmann-json3-dev)
  test_packages=(cadical chromium curl libgmock-dev libgtest-dev parallel poppler-utils pybind11-dev
    python3-dev python3-distributed python3-networkx python3-numpy qqwing sgt-puzzles)
  test_options=(-DGRIDSMITH_TESTS=ON -DGRIDSMITH_PYTHON=ON)
}

# Debian's packages serve Debian's own Python, whichever comes first on the PATH.
if command -v dpkg-query >/dev/null; then
  test_options+=(-DPython3_EXECUTABLE=/usr/bin/python3)
fi

# Installs those of the named Debian packages that are missing, and says so first.
install_packages() {
  command -v dpkg-query >/dev/null || return 0  # Elsewhere, CMake names what it cannot find.
  local installed package missing=() as_root=()
  installed=$(dpkg-query --show --showformat '${db:Status-Status} ${Package}\n' "$@" 2>/dev/null) || true
  for package in "$@"; do
    grep -qxF "installed $package" <<<"$installed" || missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0

  echo "Installing missing Debian packages: ${missing[*]}" >&2
  if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
      echo "That needs root. Have them installed with: apt-get install ${missing[*]}" >&2
      exit 2
    fi
    as_root=(sudo)
  fi
  "${as_root[@]}" apt-get update -qq >&2 </dev/null
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2 </dev/null
}

# The named Debian packages, and npm unless the machine has its own.
install_with_npm() {
  install_packages "$@"
  command -v npm >/dev/null || install_packages nodejs npm
}
