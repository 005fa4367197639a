"""What the generator makes of a description, and which descriptions it refuses."""

import tempfile
import unittest
from pathlib import Path

from generator.cli import declarations
from generator.description import read_families
from generator.tables import DescriptionError

HINGE = """
title = "Hinges"
order = 1

[parameters]
joint = { name = "joint", type = "int", about = "a hinge" }

[commands.phHingeTurn]
summary = "Turns it."
parameters = ["joint", { name = "low high", type = "float", about = "degrees" }]
returns = { type = "float", about = "the angle" }
"""


def generate(*descriptions: str) -> dict[str, str]:
    with tempfile.TemporaryDirectory() as folder:
        for number, text in enumerate(descriptions):
            Path(folder, f"family{number}.toml").write_text(text, encoding="utf-8")
        return declarations(read_families(Path(folder)))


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
            ("degrees", "\u00b0", "must be one line of ASCII"),
            ('["joint"', '["body"', "'body' is not in the file's"),
            ('type = "int"', 'type = "long"', "the type 'long' is not one of"),
            ('type = "int"', 'type = "float_output"', "needs `blitz = false`"),
            ("returns", "result", "the field 'result' is not one of"),
            ('summary = "Turns it."', "", "the field 'summary' is missing"),
            ("order = 1", "order = ", "Invalid value"),
        ]
        for old, new, message in faults:
            with self.subTest(message), self.assertRaisesRegex(DescriptionError, f"^family0.toml: .*{message}"):
                generate(HINGE.replace(old, new))

    def test_a_command_may_be_described_only_once(self) -> None:
        with self.assertRaisesRegex(DescriptionError, "'phhingeturn' appears 2 times"):
            generate(HINGE, HINGE)
