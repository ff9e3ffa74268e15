"""Each way to install gridsmith, outside the checkout. `scripts/test --full` runs these.

Each result must solve a killer and generate a Wataridori.
"""

import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).parents[2]
BUILD = ROOT / "build" / "release"
KILLER = ROOT / "examples" / "killer.txt"
CONDA = next(filter(None, map(shutil.which, ["micromamba", "mamba", "conda"])), None)
CONDA_PREFIX = ROOT / "build" / "conda"
USE_PACKAGE = f"""
import gridsmith
assert "site-packages" in gridsmith.__file__, gridsmith.__file__
[killer] = gridsmith.read({str(KILLER)!r})
print(gridsmith.solve(killer).status, next(gridsmith.generate("wataridori")).genre,
      killer._repr_svg_()[:4])
"""


def setUpModule():
    global FOLDER, REPOSITORY
    FOLDER = Path(unittest.enterModuleContext(tempfile.TemporaryDirectory()))
    # The files as they are now, whether or not they are committed.
    copy = FOLDER / "repository"
    names = run("git", "-C", ROOT, "ls-files", "--cached", "--others",
                "--exclude-standard").split("\n")
    for name in filter(lambda name: (ROOT / name).is_file(), names):
        (copy / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, copy / name)
    run("git", "-C", copy, "init", "--initial-branch=main")
    run("git", "-C", copy, "add", ".")
    run("git", "-C", copy, "-c", "user.name=test", "-c", "user.email=test@example.org", "commit",
        "-m.")
    REPOSITORY = copy


def run(*command, **environment):
    result = subprocess.run(list(map(str, command)), cwd=FOLDER, capture_output=True, text=True,
                            env={**os.environ, **environment})
    assert result.returncode == 0, f"{command}\n{result.stdout[-4000:]}\n{result.stderr[-4000:]}"
    return result.stdout


class Installed(unittest.TestCase):
    def use_program(self, program):
        self.assertTrue(run(program, "solve", KILLER).endswith("\tunique\n"))
        self.assertIn('"genre":"wataridori"', run(program, "generate", "wataridori"))
        self.assertIn("<svg", run(program, "render", KILLER))

    def use_library(self, name, *options):
        run("cmake", "-G", "Ninja", "-S", REPOSITORY / "examples" / "embed", "-B", name, *options)
        run("cmake", "--build", name)
        self.assertRegex(run(FOLDER / name / "embed"), r"^unique\n.*wataridori/5/5/")


class WithCMake(Installed):
    def test_install_and_find_package(self):
        run("cmake", "--install", BUILD, "--prefix", FOLDER / "prefix")
        self.use_program(FOLDER / "prefix" / "bin" / "gridsmith")
        self.use_library("found", f"-DCMAKE_PREFIX_PATH={FOLDER / 'prefix'}")

    def test_fetch_content(self):
        # With no optimisation it builds in half the time.
        self.use_library("fetched", f"-DGRIDSMITH_REPOSITORY={REPOSITORY.as_uri()}",
                         "-DCMAKE_BUILD_TYPE=None")

    def test_the_deb(self):
        run("cpack", "--config", BUILD / "CPackConfig.cmake", "-B", "deb")
        [deb] = (FOLDER / "deb").glob("*.deb")
        needs = run("dpkg-deb", "--field", deb, "Depends")
        for package in ["libtbb12", "libhwy1", "libpugixml", "libsimdjson", "libpangocairo",
                        "fonts-liberation2"]:
            self.assertIn(package, needs)
        run("dpkg-deb", "--extract", deb, "root")
        usr = FOLDER / "root" / "usr"
        self.use_program(usr / "bin" / "gridsmith")
        self.use_library("from-deb", f"-DCMAKE_PREFIX_PATH={usr}")
        self.assertIn("--per-page",
                      run("man", "gridsmith", MANPATH=str(usr / "share" / "man"), LC_ALL="C"))
        with subprocess.Popen([usr / "bin" / "gridsmith", "serve", "--port=0"], text=True,
                              stdout=subprocess.PIPE) as server:
            address = server.stdout.readline().strip()
            page = subprocess.run(["curl", "--noproxy", "*", address], capture_output=True).stdout
            server.kill()
        self.assertIn(b"<title>gridsmith", page)
        share = usr / "share"
        self.assertEqual(run("bash", "-c", f"source {share}/bash-completion/completions/gridsmith;"
                             "COMP_WORDS=(gridsmith generate --grade ex) COMP_CWORD=3;"
                             "_gridsmith gridsmith ex --grade; echo ${COMPREPLY[@]}"),
                         "expert extreme\n")
        self.assertRegex(run("fish", "-c",
                             f"source {share}/fish/vendor_completions.d/gridsmith.fish;"
                             "complete -C 'gridsmith generate wat'"), "^wataridori")
        run("zsh", "-n", share / "zsh" / "vendor-completions" / "_gridsmith")


@unittest.skipUnless(CONDA, "needs micromamba, mamba or conda")
class WithConda(Installed):
    @classmethod
    def setUpClass(cls):
        recipe, kept = ROOT / "environment.yml", CONDA_PREFIX / "environment.yml"
        if not kept.exists() or kept.read_text() != recipe.read_text():
            shutil.rmtree(CONDA_PREFIX, ignore_errors=True)
            run(CONDA, "env", "create", "--yes", "--prefix", CONDA_PREFIX, "--file", recipe)
            shutil.copy(recipe, kept)

    def inside(self, *command):
        # The three builds compile the same sources in other folders.
        return run(CONDA, "run", "--prefix", CONDA_PREFIX, *command,
                   CMAKE_CXX_COMPILER_LAUNCHER=str(ROOT / "tests" / "install" / "cached"),
                   CCACHE_DIR=str(ROOT / "build" / "ccache"), PYTHONPATH="")

    def use_package(self, name, source):
        self.inside("python", "-m", "venv", "--system-site-packages", name)
        python = FOLDER / name / "bin" / "python"
        self.inside(python, "-m", "pip", "install", "--no-build-isolation", "--no-index", source)
        self.assertEqual(run(python, "-c", USE_PACKAGE), "unique wataridori <svg\n")

    def test_the_program(self):
        self.inside("cmake", "-G", "Ninja", "-S", REPOSITORY, "-B", "conda",
                    "-DCMAKE_BUILD_TYPE=Release")
        self.inside("cmake", "--build", "conda")
        self.inside("cmake", "--install", "conda", "--prefix", FOLDER / "conda-prefix")
        self.use_program(FOLDER / "conda-prefix" / "bin" / "gridsmith")

    def test_a_wheel(self):
        self.inside("python", "-m", "pip", "wheel", "--no-build-isolation", "--no-deps", REPOSITORY)
        [wheel] = FOLDER.glob("*.whl")
        self.use_package("from-wheel", wheel)

    def test_pip_from_git(self):
        self.use_package("from-git", "git+" + REPOSITORY.as_uri())
