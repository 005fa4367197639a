"""The help, as its writer sees it."""

from dataclasses import dataclass
from fnmatch import fnmatchcase

from .model import TYPES, Command

LANGUAGES = ("en", "ru")

Translations = dict[str, str]  # one text, by language


@dataclass(frozen=True)
class Example:
    name: str
    caption: Translations
    program: str


@dataclass(frozen=True)
class Topic:
    """What related commands, such as the X, Y and Z getters, share."""

    russian_summaries: dict[str, str]  # by command
    text: Translations
    example: Example


@dataclass(frozen=True)
class Refusal:
    """A cause of errors, and the commands that have it."""

    text: Translations
    commands: list[str]  # patterns, as are the exceptions
    exceptions: list[str]
    parameters: list[str]  # where there are any, a command must have a parameter of one of these names or types

    def applies_to(self, command: Command) -> bool:
        def is_among(patterns: list[str]) -> bool:
            return any(fnmatchcase(command.name, pattern) for pattern in patterns)

        takes_one = any(
            wanted == name or TYPES.get(wanted) == kind
            for wanted in self.parameters
            for name, kind in command.arguments
        )
        return is_among(self.commands) and not is_among(self.exceptions) and (takes_one or not self.parameters)


@dataclass(frozen=True)
class Help:
    topics: dict[str, Topic]  # by command
    examples: dict[str, Example]
    refusals: list[Refusal]
    pages: dict[str, Translations]  # the guide and its like, by name
    russian: dict[str, str]  # headings, parameters and results, by their English
