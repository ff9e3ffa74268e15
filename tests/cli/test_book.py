"""Books and printed pages, as a print service's checks see them."""

import functools
import json
import re
import subprocess
import xml.etree.ElementTree as ElementTree
from unittest import mock

from cli.test_command_line import EMPTY, PUZZLE, gridsmith
from cli.test_making import InFolder, text_of

GENRES = ["sudoku", "killer", "jigsaw", "numberlink", "wataridori", "mintonette"]
MARKUP = '=<b>&"x" (y\\'


@functools.cache
def made(genre, number, *options):
    return gridsmith("generate", genre, "-n", number, "--seed", 1, *options).stdout


def poppler(*command):
    return subprocess.run(command, capture_output=True, text=True).stdout


def pages_of(pdf):
    return text_of(pdf).split("\f")[:-1]


def drawing_of(pdf, page):
    return poppler("pdftocairo", "-svg", "-f", str(page), "-l", str(page), pdf, "-")


def ink_of(pdf, page):
    """The first and last column of points that have any."""
    image = subprocess.run(["pdftoppm", "-gray", "-r", "72", "-f", str(page), "-l", str(page), pdf],
                           capture_output=True).stdout
    _, size, _, pixels = image.split(b"\n", 3)
    width = int(size.split()[0])
    inked = [column for column in range(width) if min(pixels[column::width]) < 255]
    return inked[0], inked[-1], width


class Book(InFolder):
    def book(self, puzzles, *options):
        self.pdf = self.folder / "book.pdf"
        return gridsmith("book", "-o", self.pdf, *options, stdin=puzzles)

    def test_a_mixed_book_has_its_parts_and_its_references_agree(self):
        puzzles = "".join(made(genre, 4) for genre in GENRES)
        self.assertEqual(self.book(puzzles, "--paper", "6x9", "--per-page", 4).returncode, 0)
        pages = pages_of(self.pdf)
        self.assertEqual(len(pages) % 2, 0)
        self.assertIn("24 puzzles with solutions", pages[0])
        rules = "".join(page for page in pages if page.startswith("Rules"))
        for genre in GENRES:
            self.assertIn(genre.title(), rules)
        grades = set(gridsmith("grade", stdin=puzzles).stdout.split()[1::2])
        self.assertEqual({page.split()[0].lower() for page in pages if "Solution on" in page},
                         grades)
        there = [(at, int(to)) for at, page in enumerate(pages, 1)
                 for to in re.findall(r"Solution on page (\d+)", page)]
        back = [(int(to), at) for at, page in enumerate(pages, 1)
                for to in re.findall(r"from page (\d+)", page)]
        self.assertEqual(len(there), 24)
        self.assertCountEqual(there, back)

    def test_it_meets_what_print_services_ask(self):
        self.book("".join(made(genre, 4) for genre in GENRES), "--paper", "A5", "--per-page", 6)
        self.assertRegex(poppler("pdfinfo", self.pdf), r"419.528 x 595.276 pts")
        fonts = poppler("pdffonts", self.pdf).splitlines()[2:]
        self.assertEqual({line.split()[-5] for line in fonts}, {"yes"})
        sizes = re.findall(r'<fontspec [^>]*size="(\d+)"',
                           poppler("pdftohtml", "-xml", "-stdout", "-zoom", "3", self.pdf))
        self.assertGreaterEqual(min(map(int, sizes)), 3 * 7)
        drawing = "".join(drawing_of(self.pdf, at + 1) for at in range(len(pages_of(self.pdf))))
        self.assertGreaterEqual(min(map(float, re.findall(r'stroke-width[=:]"?([\d.]+)', drawing))),
                                0.75)
        self.assertEqual(set(re.findall(r"rgb\(([\d.]+)%", drawing)), {"0", "100"})

    def test_the_gutter_is_mirrored_and_grows_with_the_pages(self):
        for number, gutter in [(8, 27), (150, 36)]:
            self.book(made("sudoku", number), "--paper", "6x9in", "--per-page", 1)
            (odd, _, _), (even, right, width) = ink_of(self.pdf, 5), ink_of(self.pdf, 6)
            self.assertAlmostEqual(odd - even, gutter, delta=1)
            self.assertAlmostEqual(width - 1 - right, odd, delta=1)

    def test_a_dense_puzzle_gets_more_room(self):
        for genre, most in [("sudoku", 6), ("killer", 2)]:
            self.book(made(genre, 6, "--grade", "easy"), "--paper", "6x9", "--per-page", 6)
            self.assertEqual(max(page.count("Solution on") for page in pages_of(self.pdf)), most)
        result = self.book(made("numberlink", 1, "--size", 30), "--paper", "4x6")
        self.assertIn("puzzle 1 is too dense", result.stderr)

    def test_a_bad_or_repeated_puzzle_stops_it_with_its_number(self):
        for third, cause in [(EMPTY, "multiple"), ("11" + EMPTY[2:], "no solution"),
                             (PUZZLE, "duplicate of puzzle 1"), (PUZZLE[::-1], "duplicate")]:
            result = self.book(f"{PUZZLE}\n{made('sudoku', 1)}{third}\n")
            self.assertEqual(result.returncode, 2)
            self.assertRegex(result.stderr, f"stdin:3: puzzle 3 .*{cause}")
            self.assertEqual(list(self.folder.iterdir()), [])

    def test_stated_solutions_and_grades_are_not_trusted(self):
        honest = json.loads(made("killer", 1))
        self.book(json.dumps(honest))
        expected = self.pdf.read_bytes()
        self.book(json.dumps({**honest, "solution": [[1] * 9] * 9, "meta": {"grade": "extreme"}}))
        self.assertEqual(self.pdf.read_bytes(), expected)

    # Only a whole stack trace lets leaks.supp tell Cairo's own leak from one of ours.
    @mock.patch.dict("os.environ", ASAN_OPTIONS="fast_unwind_on_malloc=0")
    def test_a_title_stays_text_in_any_script(self):
        for title in [MARKUP, "数独の本", "Судоку", "스도쿠"]:
            self.assertEqual(self.book(PUZZLE, "--title", title).returncode, 0)
            self.assertIn(title, pages_of(self.pdf)[0])
            self.assertIn(title, poppler("pdfinfo", self.pdf))
        self.assertIn("fonts lack", self.book(PUZZLE, "--title", "\U0010fffd").stderr)

    def test_options_out_of_range_are_refused(self):
        for options, cause in [(["--paper", "b9"], "a4, a5"), (["--paper", "170x240"], "170x240mm"),
                               (["--per-page", 3], "1, 2, 4 or 6"),
                               (["--title", "a " * 900], "too long")]:
            self.assertIn(cause, self.book(PUZZLE, *options).stderr)


class Render(InFolder):
    def test_it_fills_paper_as_a_book_does(self):
        pdf = self.folder / "sheets.pdf"
        gridsmith("render", "--paper", "letter", "--per-page", 4, "-o", pdf,
                  stdin=made("sudoku", 8))
        self.assertRegex(poppler("pdfinfo", pdf), r"(?s)Pages: +2\n.*612 x 792")

    def test_it_shows_candidates(self):
        pdf = self.folder / "marks.pdf"
        gridsmith("render", "--candidates", "-o", pdf, "1234341221434.2.")
        self.assertCountEqual(re.findall(r"\d", text_of(pdf)), "1234341221434321")

    def test_it_writes_a_file_for_each_and_a_name_stays_text(self):
        gridsmith("render", "-o", self.folder / "p{n}.svg",
                  stdin=f"{PUZZLE}\t{MARKUP}\nx\n{PUZZLE}\n")
        self.assertCountEqual([file.name for file in self.folder.iterdir()],
                              ["p001.svg", "p003.svg"])
        tags = {node.tag.split("}")[1]
                for node in ElementTree.parse(self.folder / "p001.svg").iter()}
        self.assertNotIn("b", tags)
