"""The help that the generator writes, and the gaps in it that it refuses."""

import posixpath
import re
import shutil
import tempfile
import unittest
from pathlib import Path

from generator.cli import DESCRIPTION, ROOT, outputs, stale_files
from generator.description import read_families
from generator.tables import DescriptionError

FILES = outputs(read_families(DESCRIPTION), DESCRIPTION)
PAGES = {path: text for path, text in FILES.items() if path.endswith(".htm")}


def english(command: str) -> str:
    return PAGES[f"help/commands/3d_commands/{command}.htm"]


def generate_with(file: str, old: str, new: str) -> None:
    """Generates from a copy of the project's description, with one change."""
    with tempfile.TemporaryDirectory() as folder:
        shutil.copytree(DESCRIPTION, folder, dirs_exist_ok=True)
        path = Path(folder, file)
        path.write_text(path.read_text(encoding="utf-8").replace(old, new, 1), encoding="utf-8")
        outputs(read_families(Path(folder)), Path(folder))


class HelpTest(unittest.TestCase):
    def test_f1_finds_each_command_and_its_page_leads_to_the_russian_and_back(self) -> None:
        commands = re.findall(r"^ph\w+", FILES["nwphx.decls"], re.MULTILINE)
        self.assertIn("phWorldStep", commands)
        for command in commands:
            self.assertIn(f'href="../../nwphx/ru/{command}.htm"', english(command))
            self.assertIn('href="../css/commands.css"', english(command))
            self.assertIn(f'href="../../commands/3d_commands/{command}.htm"', PAGES[f"help/nwphx/ru/{command}.htm"])

    def test_every_link_leads_to_a_file_of_the_help(self) -> None:
        files = {*FILES, "help/commands/css/commands.css"}
        for path, text in PAGES.items():
            links = re.findall(r'href="([^"#]+)"', text)
            targets = {posixpath.normpath(posixpath.join(posixpath.dirname(path), link)) for link in links}
            self.assertEqual(targets - files, set(), path)

    def test_no_file_can_replace_one_of_blitz3d(self) -> None:
        for path in FILES:
            if path.startswith("help/"):
                self.assertRegex(path, r"^help/(nwphx/|commands/3d_commands/ph[A-Z]\w+\.htm$)")

    def test_a_page_lists_the_errors_of_its_command_alone(self) -> None:
        self.assertIn("A mass or a density is negative", english("phBodySetMass"))
        self.assertIn("The body is the world's floor", english("phBodySetMass"))
        self.assertNotIn("The body is the world's floor", english("phBodyGetMass"))
        self.assertNotIn("NaN", english("phBodyGetMass"))
        self.assertNotIn("There is no world", english("phGetVersion"))

    def test_an_example_has_the_shared_functions_that_it_needs_and_no_others(self) -> None:
        functions = re.findall(r"^Function (\w+)", FILES["help/nwphx/examples/trap.bb"], re.MULTILINE)
        self.assertEqual(functions, ["MakeBox", "Place"])

    def test_each_helper_and_option_is_described_in_both_languages(self) -> None:
        sources = {
            "helpers": ("include/nwphx.bb", r"Function (phx[A-Z]\w+)"),
            "old_games": ("include/newton.bb", r"(?m)^(?:Function|Type) (?!phx_)(\w+)"),
            "options": ("src/api/options.cpp", r'(?:Words>\(|OptionAccess\{)"(\w+)"'),
        }
        for page, (source, pattern) in sources.items():
            names = set(re.findall(pattern, (ROOT / source).read_text(encoding="utf-8")))
            self.assertTrue(names, source)
            for path in f"help/nwphx/{page}.htm", f"help/nwphx/ru/{page}.htm":
                self.assertEqual(names, set(re.findall(r"<th><code>(?:<a [^>]*>)?(\w+)", PAGES[path])), path)

    def test_a_gap_in_the_help_is_refused_with_its_place(self) -> None:
        rays = "rays.toml"
        faults = [
            (rays, "\nen = ", "\nenglish = ", "rays.toml: topic 1: the field 'en' is missing"),
            (rays, "\nru = ", "\nrussian = ", "rays.toml: topic 1: the field 'ru' is missing"),
            (rays, 'example = "laser"', "", "the field 'example' is missing"),
            (rays, 'example = "laser"', 'example = "none"', "there is no example 'none'"),
            (rays, 'example = "laser"', 'example = "trap"', "the example 'trap' does not use phRayCast"),
            (rays, "[examples.laser]", "[examples.trap]", "the example 'trap' appears 2 times"),
            (rays, "the last phRayCast", "the last phRayThrow", "phRayThrow is neither a command nor a page"),
            (rays, "MakeBall -2", "; \u00b0\nMakeBall -2", "the example laser: a program must be ASCII"),
            ("help/headings.toml", ", ru = ", ", russian = ", "headings.toml: .* not a text in the language 'ru'"),
        ]
        for file, old, new, message in faults:
            with self.subTest(message), self.assertRaisesRegex(DescriptionError, message):
                generate_with(file, old, new)

    def test_the_page_of_a_former_command_is_stale_but_one_of_blitz3d_is_not(self) -> None:
        with tempfile.TemporaryDirectory() as root:
            folder = Path(root, "help/commands/3d_commands")
            folder.mkdir(parents=True)
            (folder / "phGone.htm").touch()
            (folder / "CreateCube.htm").touch()
            self.assertEqual(stale_files(Path(root), {}), ["help/commands/3d_commands/phGone.htm"])
