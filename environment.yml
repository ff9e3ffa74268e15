# Everything that gridsmith builds and runs on, with no need for root. docs/install.md has the steps.
name: gridsmith
channels:
  - conda-forge
dependencies:
  - cxx-compiler
  - cmake>=3.25
  - ninja
  - pkg-config
  - cadical
  - cli11
  - expat
  - fmt
  - glib
  - gmp
  - libhwy
  - nlohmann_json
  - pango
  - pugixml
  - simdjson
  - tbb-devel
  - zlib
  - python>=3.11
  - pip
  - pybind11
  - scikit-build-core
  - numpy
  - networkx
  - distributed
