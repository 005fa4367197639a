"""Joins src/helpers into nwphx.bb. Blitz3D finds an Include from the main program's folder, so it must be one file."""

from pathlib import Path


def blitz_helpers(folder: Path) -> str:
    preface = folder / "preface.bb"
    parts = [preface, *sorted(set(folder.glob("*.bb")) - {preface})]
    return "\r\n".join(part.read_bytes().decode() for part in parts)
