"""`make deps GOAL` installs the tools that the goal's rules run, for every documented goal."""
import re
import subprocess
from pathlib import Path

from conftest import MAKE_ENVIRONMENT, ROOT

# Words of a recipe, and the packages that they call for.
CALLS_FOR = {
    r"PYTEST\)": {"python3-pytest", "python3-pil"},
    r"VM_PYTEST": {"python3-pytest-xdist", "qemu-system-x86"},
    r"run-unit-|THREAD_TESTS|tests/support": {"libcmocka-dev"},
    r"test_service": {"mmdebstrap", "fakeroot", "e2fsprogs", "qemu-system-x86"},
    r"test_power_cuts": {"qemu-system-arm", "gcc-aarch64-linux-gnu"},
    r"tests/image": {"python3-pytest-xdist", "qemu-system-arm", "ovmf", "device-tree-compiler"},
    r"tools\.bench\.latency": {"qemu-system-x86", "python3-pil"},
    r"tools\.image": {"kmod", "zstd", "fdisk", "mtools", "e2fsprogs"},
    r"tests/cross": {"qemu-user", "gcc-aarch64-linux-gnu", "gcc-arm-linux-gnueabihf"},
    r"dpkg-buildpackage|\$\(DEB\)": {"debhelper"},
    r"ratios\.py": {"dsda-doom", "freedoom"},
    r"CC=clang": {"clang"},
    **{tool: {tool} for tool in ("lintian", "clang-format", "flake8", "mypy", "shellcheck")},
}


def database(*words):
    return subprocess.run(["make", "--print-data-base", "--question", "--no-builtin-rules", *words],
                          cwd=ROOT, env=MAKE_ENVIRONMENT, capture_output=True, text=True).stdout


def rules():
    """Maps each target to its prerequisites and its recipe."""
    found = re.findall(r"^([\w/.%-]+):(?!=)(.*)\n((?:[#\t].*\n)*)", database("help"), re.M)
    return {target: (needed.split(), recipe) for target, needed, recipe in found}


def recipes_behind(goal, known):
    needed, recipe = known.get(goal, ([], ""))
    return recipe + "".join(recipes_behind(name, known) for name in needed if "." not in name)


def documented_goals(known):
    pages = [ROOT / "README.md", *ROOT.glob("docs/*.md")]
    named = re.findall(r"(?:make (?:deps )?|`)([a-z-]+)", " ".join(map(Path.read_text, pages)))
    listed = re.findall(r"^([a-z-]+):.* ## ", "".join(map(Path.read_text, ROOT.glob("mk/*"))), re.M)
    return {*named, *listed} & set(known)


def test_every_documented_goal_gets_the_tools_that_its_rules_run():
    known = rules()
    needs = dict(re.findall(r"^NEEDS_(\S+) := (.*)", database("deps"), re.M))
    goals = documented_goals(known)
    assert {"test-service", "test-art", "unit", "format", "test-image", "test-full"} <= goals
    lacking = {(goal, package) for goal in goals for words, packages in CALLS_FOR.items()
               if re.search(words, recipes_behind(goal, known))
               for package in packages - set(needs.get(goal, "").split())}
    assert not lacking
