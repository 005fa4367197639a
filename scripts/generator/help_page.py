"""One page of the help in one language: its place, its links and its markup."""

import html
import posixpath
import re
from dataclasses import dataclass

from .model import Example, Help, Translations
from .tables import DescriptionError
from .template import fill

# The zip unpacks over a Blitz3D folder, so only the pages that F1 must find lie outside this one.
FOLDER = "help/nwphx"
STYLE_SHEET = f"{FOLDER}/nwphx.css"

_MENU = ("index", "first_program", "guide", "helpers", "options")
_TWINS = {"en": ("ru", "\u0420\u0443\u0441\u0441\u043a\u0438\u0439"), "ru": ("en", "English")}
_COMMAND_NAME = re.compile(r"\bph[A-Z]\w+")


def example_path(example: Example) -> str:
    return f"{FOLDER}/examples/{example.name}.bb"


@dataclass(frozen=True)
class Page:
    """The HTML keeps to what the Internet Explorer inside Blitz3D's editor shows."""

    help: Help
    name: str  # of a command, or of one of the help's own pages
    language: str

    @property
    def path(self) -> str:
        if self.language != "en":
            return f"{FOLDER}/{self.language}/{self.name}.htm"
        return f"{'help/commands/3d_commands' if self.name in self.help.commands else FOLDER}/{self.name}.htm"

    def document(self, title: str, body: list[str]) -> str:
        language, label = _TWINS[self.language]
        menu = [self.link(name, self.heading(name)) for name in _MENU]
        menu.append(f'<a href="{self._address(Page(self.help, self.name, language).path)}">{label}</a>')
        return fill(
            "page.htm",
            language=[self.language],
            title=[title],
            own_style=[self._address(STYLE_SHEET)],
            blitz_style=[self._address("help/commands/css/commands.css")],
            menu=[" |\n".join(menu)],
            body=body,
        )

    def heading(self, name: str) -> str:
        return self.phrase(self.help.headings[name])

    def phrase(self, translations: Translations) -> str:
        """A line of plain text, in this page's language."""
        text = translations[self.language]
        return self._link_commands(html.escape(text, quote=False).replace("^2", "&sup2;").replace("+-", "&plusmn;"))

    def prose(self, text: str) -> list[str]:
        """HTML in which blank lines part paragraphs, `this` is code, and the name of a command is a link."""
        text = re.sub(r"`([^`]+)`", lambda code: f"<code>{html.escape(code[1], quote=False)}</code>", text)
        text = re.sub(r'href="(\w+)"', lambda link: f'href="{self._address_of(link[1])}"', text)
        blocks = self._link_commands(text).strip().split("\n\n")
        return [block if re.match("<(h[12]|[ou]l|table|pre)", block) else f"<p>{block}</p>" for block in blocks]

    def example(self, example: Example) -> list[str]:
        source = f'<a href="{self._address(example_path(example))}">{example.name}.bb</a>'
        return [
            *self.prose(f"{example.caption[self.language].strip()} ({source})"),
            f'<pre class="code">{self._link_commands(html.escape(example.program, quote=False))}</pre>',
        ]

    def link(self, name: str, label: str) -> str:
        return f"<b>{label}</b>" if name == self.name else f'<a href="{self._address_of(name)}">{label}</a>'

    def _link_commands(self, text: str) -> str:
        return _COMMAND_NAME.sub(lambda name: self.link(name[0], name[0]), text)

    def _address_of(self, name: str) -> str:
        if name not in self.help.commands and name not in self.help.pages:
            raise DescriptionError(f"{name} is neither a command nor a page")
        return self._address(Page(self.help, name, self.language).path)

    def _address(self, path: str) -> str:
        return posixpath.relpath(f"/{path}", f"/{posixpath.dirname(self.path)}")
