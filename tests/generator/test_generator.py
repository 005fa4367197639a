"""What the generator makes of a description, and which descriptions it refuses."""

import shutil
import tempfile
import unittest
from pathlib import Path

from generator.cli import DESCRIPTION, declarations
from generator.definitions import check_definitions
from generator.description import read_families
from generator.model import Family
from generator.tables import DescriptionError

HINGE = """
title = { en = "Hinges", ru = "Петли" }
order = 1

[parameters]
joint = { name = "joint", type = "int", en = "a hinge", ru = "петля" }

[errors.rusty]
en = "It is rusty."
ru = "Петля заржавела."

[[topics]]
example = "door"
en = "It may creak."
ru = "Может скрипеть."

[topics.commands.phHingeTurn]
en = "Turns it."
ru = "Поворачивает её."
parameters = ["joint", { name = "low high", type = "float", en = "degrees", ru = "градусы" }]
returns = { type = "float", en = "the angle", ru = "угол" }
"""


def read(*descriptions: str) -> list[Family]:
    with tempfile.TemporaryDirectory() as folder:
        shutil.copytree(DESCRIPTION / "help", Path(folder, "help"))
        for number, text in enumerate(descriptions):
            Path(folder, f"family{number}.toml").write_text(text, encoding="utf-8")
        return read_families(Path(folder))


def generate(*descriptions: str) -> dict[str, str]:
    return declarations(read(*descriptions))


def errors(description: str) -> str:
    return " ".join(error["en"] for error in read(description)[0].commands[0].errors)


def check_against(sources: dict[str, str]) -> None:
    with tempfile.TemporaryDirectory() as folder:
        for name, text in sources.items():
            Path(folder, f"{name}.cpp").write_text(text, encoding="utf-8")
        check_definitions(read(HINGE), Path(folder))


class GeneratorTest(unittest.TestCase):
    def test_a_new_family_reaches_every_file(self) -> None:
        files = generate(HINGE)
        self.assertIn('phHingeTurn#(joint%, low#, high#):"_phHingeTurn@12"\r\n', files["nwphx.decls"])
        self.assertIn(";;param high degrees\r\n;;return the angle\r\n", files["nwphx.decls"])
        self.assertIn("float NWPHX_CALL phHingeTurn(int joint, float low, float high);", files["include/nwphx.h"])
        self.assertIn(" phHingeTurn=phHingeTurn@12\n    _phHingeTurn@12=phHingeTurn@12\n", files["cmake/nwphx.def"])
        for text in files.values():
            self.assertIn("phHingeTurn", text)

    def test_a_command_for_c_alone_stays_out_of_the_decls(self) -> None:
        files = generate(HINGE + "blitz = false")
        self.assertNotIn("phHingeTurn", files["nwphx.decls"])
        self.assertIn("phHingeTurn", files["include/nwphx.h"])

    def test_a_faulty_description_is_refused_with_its_place(self) -> None:
        faults = [
            ("low high", "low LOW", "phHingeTurn: the parameter 'low' appears 2 times"),
            ("low high", "low, high", "'low,' is not a name"),
            ("degrees", "deg \u00b0", "must be one line of ASCII"),
            ('["joint"', '["body"', "'body' is not in the file's"),
            ('type = "int"', 'type = "long"', "the type 'long' is not one of"),
            ('type = "int"', 'type = "float_output"', "needs `blitz = false`"),
            ("returns", "result", "the field 'result' is not one of"),
            ('en = "Turns it."', "", "phHingeTurn: the field 'en' is missing"),
            (', ru = "градусы"', "", "phHingeTurn: the field 'ru' is missing"),
            ('ru = "угол"', 'ru = "angle"', "not a text in the language 'ru'"),
            ("returns", 'errors = ["dusty"]\nreturns', "there is no error 'dusty'"),
            ("errors.rusty", "errors.memory", "the error 'memory' appears 2 times"),
            ("order = 1", "order = ", "Invalid value"),
        ]
        for old, new, message in faults:
            with self.subTest(message), self.assertRaisesRegex(DescriptionError, f"^family0.toml: .*{message}"):
                generate(HINGE.replace(old, new))

    def test_a_command_has_the_errors_that_it_names_or_whose_rule_it_meets(self) -> None:
        self.assertRegex(errors(HINGE), "no world.*joint's handle is wrong.*NaN")
        self.assertNotRegex(errors(HINGE), "rusty|Memory|body's handle")
        self.assertRegex(errors(HINGE + 'errors = ["rusty", "memory"]'), "Memory.*rusty")
        self.assertNotIn("no world", errors(HINGE + 'not_errors = ["no_world"]'))
        self.assertIn("rusty", errors(HINGE.replace("[errors.rusty]", '[errors.rusty]\nparameters = ["high"]')))

    def test_a_family_and_its_cpp_file_must_hold_the_same_commands(self) -> None:
        turn = "float NWPHX_CALL phHingeTurn(int joint, float low, float high) {}"
        check_against({"family0": turn})
        faults: list[tuple[dict[str, str], str]] = [
            ({}, "family0.toml describes phHingeTurn, but family0.cpp lacks it"),
            ({"family0": "", "doors": turn}, "family0.toml describes phHingeTurn, but family0.cpp lacks it"),
            ({"family0": turn + turn.replace("Turn", "Oil")}, "defines phHingeOil, but family0.toml lacks it"),
            ({"family0": turn, "doors": ""}, "doors.cpp has no doors.toml"),
        ]
        for sources, message in faults:
            with self.subTest(message), self.assertRaisesRegex(DescriptionError, message):
                check_against(sources)

    def test_a_command_may_be_described_only_once(self) -> None:
        with self.assertRaisesRegex(DescriptionError, "'phhingeturn' appears 2 times"):
            generate(HINGE, HINGE)
