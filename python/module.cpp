// `gridsmith._core`. Most verbs go through `Run`, as commands. Solving and counting are called
// directly, since a command costs more than an easy puzzle does. _core.pyi has the signatures.
#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include <algorithm>
#include <future>

#include "background.hpp"
#include "gridsmith/gridsmith.hpp"

namespace gridsmith::python {
namespace {

namespace py = pybind11;
using Run = cli::Background;

/// How long Ctrl-C may go unnoticed.
constexpr std::chrono::milliseconds kPatience(20);

/// Not the bare variant, which pybind11 would take apart.
struct Puzzle {
  AnyDocument document;
};

/// Calls `is_done`, without the interpreter's lock, until it is true or a signal's handler raises.
template <typename IsDone>
void wait_until(IsDone is_done) {
  for (;;) {
    {
      const py::gil_scoped_release unlocked;
      if (is_done()) return;
    }
    if (PyErr_CheckSignals() != 0) throw py::error_already_set();
  }
}

/// Runs `work` on another thread, since only this one can see a signal.
template <typename Work>
auto interruptibly(Resources resources, Work work) {
  Control control;
  resources.control = &control;
  auto result = std::async(std::launch::async, [&] { return work(resources); });
  try {
    wait_until([&] { return result.wait_for(kPatience) == std::future_status::ready; });
  } catch (const py::error_already_set&) {
    control.cancelled = true;
    throw;
  }
  return result.get();
}

/// The same, but most calls are over before a thread would have started, so it first tries here.
template <typename Work, typename IsCutShort>
auto promptly(const Resources& resources, Work work, IsCutShort is_cut_short) {
  constexpr double kFirstTry = std::chrono::duration<double>(kPatience).count();
  {
    const py::gil_scoped_release unlocked;
    const double seconds = std::min(resources.time_limit.value_or(kFirstTry), kFirstTry);
    auto result = work(Resources{seconds, resources.threads});
    if (!is_cut_short(result) || resources.time_limit == seconds) return result;
  }
  return interruptibly(resources, work);
}

Resources resources_of(std::optional<double> time_limit, std::optional<int> threads) {
  if (!(time_limit.value_or(1) > 0) || threads.value_or(1) < 1)
    throw Error("time_limit and threads must be above 0");
  return {time_limit, threads.value_or(0)};
}

Method method_named(std::string_view name) {
  const auto* const found = std::ranges::find(kMethodNames, name);
  if (found == kMethodNames.end())
    throw Error("the method must be auto, dlx, colouring or inclusion-exclusion");
  return static_cast<Method>(found - kMethodNames.begin());
}

/// Calls `job` with the Sudoku or the path puzzle of a `Puzzle`, or of a text.
template <typename Job>
py::tuple with_puzzle(const py::handle& given, Job job) {
  const bool is_text = py::isinstance<py::str>(given);
  const AnyDocument read = is_text ? read_puzzle(given.cast<std::string_view>()) : AnyDocument();
  const AnyDocument& any = is_text ? read : given.cast<const Puzzle&>().document;
  const auto* const document = std::get_if<Document>(&any);
  return document != nullptr ? job(document->sudoku) : job(std::get<PathDocument>(any).puzzle);
}

py::list list_of(const Grid& grid) {
  py::list rows(grid.size());
  for (int row = 0; row < grid.size(); ++row) {
    py::list digits(grid.size());
    for (int column = 0; column < grid.size(); ++column)
      PyList_SET_ITEM(digits.ptr(), column, PyLong_FromLong(grid[Cell{row, column}]));
    PyList_SET_ITEM(rows.ptr(), row, digits.release().ptr());
  }
  return rows;
}

py::list list_of(const Paths& paths) {
  py::list all;
  for (const Path& path : paths) {
    py::list cells;
    for (const Cell cell : path) cells.append(py::make_tuple(cell.row, cell.column));
    all.append(cells);
  }
  return all;
}

py::tuple solve_one(const py::handle& given, bool first, std::string_view method,
                    std::optional<double> time_limit, std::optional<int> threads) {
  const SolveOptions options{first, method_named(method)};
  return with_puzzle(given, [&](const auto& puzzle) -> py::tuple {
    const auto result = promptly(
        resources_of(time_limit, threads),
        [&](const Resources& own) { return solve(puzzle, options, own); },
        [](const auto& found) { return found.status == Status::kUnknown; });
    const auto solution = [&](std::size_t at) {
      return at < result.solutions.size() ? py::object(list_of(result.solutions[at])) : py::none();
    };
    return py::make_tuple(name_of(result.status), solution(0), solution(1));
  });
}

py::tuple count_one(const py::handle& given, std::optional<std::uint64_t> limit,
                    std::string_view method, std::optional<double> time_limit,
                    std::optional<int> threads) {
  const CountOptions options{limit, method_named(method)};
  return with_puzzle(given, [&](const auto& puzzle) -> py::tuple {
    const CountResult result = promptly(
        resources_of(time_limit, threads),
        [&](const Resources& own) { return count(puzzle, options, own); },
        [](const CountResult& found) { return found.interrupted; });
    return py::make_tuple(name_of(result.status), result.count);
  });
}

/// The array must be contiguous, with items of that size.
template <typename Value>
std::span<Value> span_of(const py::buffer& array) {
  const py::buffer_info info = array.request(!std::is_const_v<Value>);
  return {static_cast<Value*>(info.ptr),
          static_cast<std::size_t>(info.size * info.itemsize) / sizeof(Value)};
}

/// From a tuple of lines, which no other thread can change, or an array of digits.
template <typename Job>
void with_classics(const py::object& puzzles, const Resources& resources, Job job) {
  std::vector<std::string_view> lines;
  ClassicPuzzles classics;
  if (py::isinstance<py::tuple>(puzzles)) {
    lines.reserve(py::len(puzzles));
    for (const py::handle line : py::reinterpret_borrow<py::tuple>(puzzles)) {
      const bool is_ascii = PyUnicode_Check(line.ptr()) && PyUnicode_IS_COMPACT_ASCII(line.ptr());
      lines.emplace_back(is_ascii ? static_cast<const char*>(PyUnicode_DATA(line.ptr())) : "",
                         is_ascii ? PyUnicode_GET_LENGTH(line.ptr()) : 0);
    }
    classics.emplace<1>(lines);
  } else {
    classics.emplace<0>(span_of<const Digit>(puzzles));
  }
  interruptibly(resources, [&](const Resources& own) { job(classics, own); });
}

void translate(std::exception_ptr failure) {
  const auto raise = [](const char* kind, const Error& error, auto... more) {
    const py::object type = py::module_::import("gridsmith.errors").attr(kind);
    // A message may quote half a character of the input.
    const py::object cause = py::bytes(error.what()).attr("decode")("utf-8", "replace");
    PyErr_SetObject(type.ptr(), type(cause, more...).ptr());
  };
  try {
    std::rethrow_exception(std::move(failure));
  } catch (const InvalidPuzzle& error) {
    raise("InvalidPuzzle", error, error.line() + 1);
  } catch (const Error& error) {
    raise("Error", error);
  }
}

void define_puzzle(py::module_& module) {
  const auto read = [](std::string_view text, std::string from, std::string symbols, bool fill,
                       bool no_self_touch) {
    return Puzzle{read_puzzle(text, {std::move(from), std::move(symbols), fill, no_self_touch})};
  };
  py::class_<Puzzle>(module, "Document")
      .def(py::init(read))
      .def("write", [](const Puzzle& puzzle, std::string_view format) {
        return write_puzzle(puzzle.document, format);
      });
  module.def("solve", solve_one);
  module.def("count", count_one);
}

void define_bulk(py::module_& module) {
  module.attr("STATUSES") = py::tuple(py::cast(kStatusNames));
  module.def("solve_many", [](const py::object& puzzles, const py::buffer& statuses,
                              const py::buffer& solutions, bool first,
                              std::optional<double> time_limit, std::optional<int> threads) {
    with_classics(puzzles, resources_of(time_limit, threads),
                  [first, verdicts = span_of<Status>(statuses), digits = span_of<Digit>(solutions)](
                      const ClassicPuzzles& all, const Resources& own) {
                    solve_many(all, verdicts, digits, first, own);
                  });
  });
  module.def("count_many", [](const py::object& puzzles, const py::buffer& statuses,
                              const py::buffer& counts, std::uint64_t limit,
                              std::optional<double> time_limit, std::optional<int> threads) {
    with_classics(
        puzzles, resources_of(time_limit, threads),
        [limit, verdicts = span_of<Status>(statuses), numbers = span_of<std::uint64_t>(counts)](
            const ClassicPuzzles& all, const Resources& own) {
          count_many(all, verdicts, numbers, limit, own);
        });
  });
}

void define_run(py::module_& module) {
  const auto take = [](Run& run) -> py::object {
    wait_until([&] { return run.wait(kPatience); });
    const std::optional<std::string> output = run.take();
    return output ? py::object(py::bytes(*output)) : py::none();
  };
  const auto messages = [](const Run& run) {
    py::list all;
    for (const std::string& message : run.messages())
      all.append(py::bytes(message).attr("decode")("utf-8", "replace"));
    return all;
  };
  py::class_<Run>(module, "Run")
      .def(py::init([](const std::vector<std::string>& arguments, const cli::Texts& texts) {
        return std::make_unique<Run>(cli::parse_command(arguments), texts);
      }))
      .def("take", take)
      .def("cancel", &Run::cancel)
      .def_property_readonly("messages", messages)
      .def_property_readonly("exit_status", &Run::exit_status);
}

}  // namespace
}  // namespace gridsmith::python

PYBIND11_MODULE(_core, module) {  // NOLINT: the macro's own code
  using namespace gridsmith::python;
  pybind11::register_exception_translator(translate);
  module.attr("VERSION") = gridsmith::version();
  define_puzzle(module);
  define_bulk(module);
  define_run(module);
}
