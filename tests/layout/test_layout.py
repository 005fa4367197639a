"""Which layouts scripts/layout.py accepts, and what it says of the rest."""

import contextlib
import io
import itertools
import tempfile
import unittest
from pathlib import Path

from layout import faults, main

LOWER = ["base", "shapes", "collision", "solver", "joints"]
LOWER += ["world/state", "world/bodies", "world/queries", "world/contacts", "world/dynamics"]
FEATURES = ["world/character", "world/vehicle", "world/platforms", "world/water", "world/triggers", "world/debug"]
UPPER = ["world/step", "blitz", "api"]


def including(*headers: str) -> str:
    return "".join(f'#include "{header}"\n' for header in headers)


def faults_of_include(user: str, used: str) -> list[str]:
    return faults({f"src/{user}/a.cpp": "\n" + including(f"{used}/b.hpp"), f"src/{used}/b.hpp": ""})


class Ranks(unittest.TestCase):
    def test_includes_point_down_only(self) -> None:
        for feature in FEATURES:
            for low, high in itertools.combinations([*LOWER, feature, *UPPER], 2):
                self.assertEqual(faults_of_include(high, low), [])
                self.assertEqual(
                    faults_of_include(low, high),
                    [f"src/{low}/a.cpp:2: includes src/{high}/b.hpp, but src/{high} does not rank below src/{low}"],
                )

    def test_features_do_not_include_each_other(self) -> None:
        for user, used in itertools.product(FEATURES, repeat=2):
            self.assertEqual(len(faults_of_include(user, used)), 0 if user == used else 1)

    def test_a_sub_folder_counts_as_its_parent(self) -> None:
        self.assertEqual(faults_of_include("shapes", "shapes/build"), [])
        self.assertEqual(len(faults_of_include("shapes/build", "collision/mesh")), 1)

    def test_an_include_is_found_however_it_is_written(self) -> None:
        for line in ["#include <api/b.hpp>", '  #  include "../api/b.hpp"  // why']:
            self.assertEqual(len(faults({"src/base/a.cpp": line, "src/api/b.hpp": ""})), 1)
        self.assertEqual(faults({"src/base/a.cpp": '// #include "api/b.hpp"', "src/api/b.hpp": ""}), [])

    def test_each_file_needs_a_rank(self) -> None:
        for path in ["src/a.cpp", "src/world/a.cpp", "src/world/cloth/a.hpp"]:
            self.assertEqual(faults({path: ""}), [f"{path}: its folder has no rank in scripts/layout.py"])


class Cycles(unittest.TestCase):
    def test_a_cycle_through_source_files_is_named_in_order(self) -> None:
        sources = {f"src/base/{name}.hpp": "" for name in "abc"}
        sources["src/base/a.cpp"] = including("base/a.hpp", "base/b.hpp")
        sources["src/base/b_win32.cpp"] = including("base/b.hpp", "base/c.hpp")
        self.assertEqual(faults(sources), [])
        sources["src/base/c.cpp"] = including("base/c.hpp", "base/a.hpp")
        [fault] = faults(sources)
        self.assertIn(fault.removeprefix("include cycle: ").replace("src/base/", ""), "a -> b -> c -> a -> b -> c")

    def test_each_cycle_is_reported(self) -> None:
        pairs = [("a", "b"), ("b", "a"), ("c", "d"), ("d", "c")]
        self.assertEqual(len(faults({f"src/base/{a}.hpp": including(f"base/{b}.hpp") for a, b in pairs})), 2)


class Sizes(unittest.TestCase):
    def test_a_folder_holds_22_units(self) -> None:
        for folder in ["src/base", "tests/api"]:
            sources = {f"{folder}/u{i}{end}": "" for i in range(22) for end in (".hpp", ".cpp", "_win32.cpp")}
            sources[f"{folder}/inner/other.cpp"] = ""
            self.assertEqual(faults(sources), [])
            sources[f"{folder}/other.cpp"] = ""
            self.assertEqual(faults(sources), [f"{folder}: holds 23 units, and the limit is 22"])


class Program(unittest.TestCase):
    def test_a_fault_on_disk_is_printed_and_fails(self) -> None:
        with tempfile.TemporaryDirectory() as root, contextlib.redirect_stderr(io.StringIO()) as output:
            Path(root, "src/base").mkdir(parents=True)
            Path(root, "src/base/a.hpp").touch()
            self.assertEqual(main(Path(root)), 0)
            Path(root, "src/stray.cpp").touch()
            self.assertEqual(main(Path(root)), 1)
        self.assertIn("src/stray.cpp", output.getvalue())
