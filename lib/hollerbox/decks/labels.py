"""Reads the comments that say whom a deck is for: `# audience: children` and `# language: es`."""

from micropython import const

from hollerbox.decks.card import Problem
from hollerbox.decks.lines import LineReader
from hollerbox.decks.pile import FAMILY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any

_AUDIENCES = (b"children", b"family", b"grownups")
_TITLE_LINES = const(3)  # of text that may come before a label: too few to be a card's


def labels_of(path: str, form: bytes, keep_alive: Callable[[], object] = int) -> dict[str, Any]:
    """A deck's audience and language, from the first of each near its top."""
    labels: dict[str, Any] = {}
    try:
        with open(path, "rb") as file:
            for _, name, value in label_lines(LineReader(file, form[:2], keep_alive), _TITLE_LINES):
                labels.setdefault(name, value)
    except Problem:
        pass  # an overlong line: the cards before it still play, and the reader reports it
    return {"audience": labels.get("audience", FAMILY), "language": labels.get("language", "")}


def label_lines(lines: LineReader, most: int = -1) -> Iterator[tuple[int, str, int | str | None]]:
    """Each one's line number, name and value, as far as `most` lines of other text.

    The value is None for an audience that there isn't, or a language that is no two-letter code.
    """
    number = 0
    for _, batch in lines.whole_lines(lines.start):
        for line in batch:
            number += 1
            # A spreadsheet pads the line with separators, and may put it in quotation marks.
            line = line.strip(b' \t\r\n",;|').lower()
            if line[:1] == b"#":
                name, _, value = line[1:].partition(b":")
                if name.strip() == b"audience":
                    word = _letters(value)
                    yield number, "audience", _AUDIENCES.index(word) if word in _AUDIENCES else None
                elif name.strip() == b"language":
                    code = _letters(value.replace(b"_", b"-").partition(b"-")[0])  # es-MX is es
                    yield number, "language", code.decode() if len(code) == 2 else None
            elif line and line[:4] != b"sep=":
                if not most:
                    return
                most -= 1


def _letters(text: bytes) -> bytes:
    return bytes([byte for byte in text if 96 < byte < 123])
