"""The reader's classes that detected their own format, and its calls that were generators."""

from hollerbox.decks import detect, sheet
from hollerbox.decks.alphabet import illegible
from hollerbox.decks.card import Problem, failure
from hollerbox.decks.labels import labels_of
from hollerbox.decks.lines import LineReader
from hollerbox.decks.reader import DeckFile
from hollerbox.retired.blocks import text_blocks, whole_lines

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator, Iterator
    from typing import Any, BinaryIO

    Job = Generator[None, None, Any]


def finish(job: Job) -> Any:
    """Do all of a job at once."""
    try:
        while True:
            next(job)
    except StopIteration as done:
        return done.value


class Lines(LineReader):
    def __init__(self, file: BinaryIO, encoding: bytes = b"") -> None:
        super().__init__(file, encoding or detect.encoding_of(file), int)

    def from_offset(self, offset: int) -> Iterator[tuple[int, bytes]]:
        return whole_lines(self.batches(offset))


def utf16_batches(file: BinaryIO, offset: int, low: int, start: int) -> Iterator[Any]:
    return Lines(file, bytes((0, low + 1))).batches(offset)


def utf16_lines(file: BinaryIO, offset: int, low: int) -> Iterator[tuple[int, bytes]]:
    return whole_lines(utf16_batches(file, offset, low, offset))


def form_of(path: str) -> Job:
    yield
    return detect.format_of(path)


def vote_on_separator(lines: Lines) -> Job:
    yield
    return detect.separator_of(lines)


def sheet_layout(lines: Lines) -> Job:
    yield
    return detect.sheet_layout(lines)


def audience_of(path: str, form: bytes) -> int | None:
    return labels_of(path, form)["audience"]


def card_cells(self: Any, cells: list[str], line: int) -> list[str]:
    return sheet.card_cells(self.numbers(), cells, line)


def check_legible(topic: str, answers: list[str], squares: list[str], line: int) -> None:
    if code := illegible(topic, answers, squares):
        cause = f"the font has no U+{code:04X}, nor most of this card, so it is not dealt"
        raise Problem(line, cause)


class Sheet:
    def __init__(self, lines: Lines, layout: bytes = b"") -> None:
        self._lines, self._layout = lines, layout or detect.sheet_layout(lines)

    def rows(self, offset: int) -> Iterator[Any]:
        for at, number, size, _, _ in sheet.rows(self._lines, self._layout, offset):
            yield at, number, [(at, 0, size)], False

    def cells(self, row: Any, line: int) -> list[str]:
        kept: list[str] = []
        for text in self.texts(row, line):
            sheet.keep(self._layout[4:], kept, text)
        return sheet.card_cells(self._layout[4:], kept, line)

    def reading(self, row: Any, line: int) -> Job:
        yield
        return self.cells(row, line)

    def texts(self, row: Any, line: int, most: int = -1) -> Iterator[str]:
        lines: Any = self._lines
        if isinstance(row, bytes):
            lines, row = _HeldRow(row), (0, 0, len(row))
        return sheet.row_texts(lines, self._layout[:1], (row[0], line, row[2], False, b""), most)


class _HeldRow:
    def __init__(self, row: bytes) -> None:
        self._row = row

    def batches(self, offset: int) -> Iterator[Any]:
        yield 0, [self._row], False


class Deck:
    def __init__(
        self, path: str, kind: str, form: bytes = b"", failed: Callable[[str], None] | None = None
    ) -> None:
        form = form or detect.format_of(path)
        self.path, self.kind, self._failed = path, kind, failed
        self._file, self._lines = DeckFile(path, kind, form), Lines(open(path, "rb"), form[:2])
        self._sheet = Sheet(self._lines, form[2:]) if form[2:] else None
        self.start = self._file.start

    def __enter__(self) -> "Deck":
        return self

    def __exit__(self, _: object, error: object, *__: object) -> None:
        self._file.__exit__()
        self._lines.file.close()
        if isinstance(error, Exception) and not isinstance(error, (OSError, Problem)):
            if self._failed:
                self._failed(failure(error))
            raise Problem(0, failure(error))

    def blocks(self, offset: int) -> Iterator[Any]:
        if self._sheet:
            return self._sheet.rows(offset)
        return text_blocks(self._lines, offset, 10 if self.kind == "shout" else 11)

    def could_be_card(self, block: Any) -> bool:
        return bool(self._sheet) or 3 < len(block[2]) < 13

    def card(self, block: Any) -> Any:
        size = block[2][0][2] if self._sheet else len(block[2])
        return self._file.card((block[0], block[1], size, block[3], b""))

    def reading(self, block: Any) -> Job:
        yield
        return self.card(block)
