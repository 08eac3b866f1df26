"""The owner's decks and pictures, kept in the cards folder beside the shipped ones."""

import os
import re
from functools import cache
from pathlib import Path, PurePosixPath

from hostsim.cards.sentences import say
from hostsim.errors import UserError
from hostsim.sim.firmware import desk

LONGEST_NAME = 60
MOST_BYTES = 500_000  # of a deck: checking it takes some seconds
_NOT_ON_FAT = re.compile(r'[\\/:*?"<>|\x00-\x1f]')
# Names that the box passes over, or that Windows keeps for itself.
_RESERVED = re.compile(r"readme|con|prn|aux|nul|(com|lpt)\d", re.IGNORECASE)


class Shelf:
    """A file is known by its path in the cards folder, such as shout/holiday.txt."""

    def __init__(self, cards: Path) -> None:
        self.cards = cards
        self.shipped = sorted(path.relative_to(cards).as_posix() for path in cards.glob("*/*.*"))
        self._writes = 0

    def check(self, name: str) -> None:
        """Refuse what could not go on the box's drive, or would not be read there."""
        kind, _, file = name.partition("/")
        stem, suffix = PurePosixPath(file).stem, PurePosixPath(file).suffix.lower()
        if kind not in desk().module("decks.pile").KINDS:
            raise UserError(f"{kind} is no kind of deck.")
        if _NOT_ON_FAT.search(file) or file[:1] in ".~ " or len(stem) > LONGEST_NAME:
            raise UserError(
                f"A name needs 1 to {LONGEST_NAME} characters, none of them"
                ' \\ / : * ? " < > |, and no dot or ~ at its start.'
            )
        if suffix != ".pic" and desk().module("decks.scan").refusal_of(file):
            raise UserError(say("receive.not_a_deck", file=file))

    def own(self) -> list[str]:
        """The decks and pictures that were not shipped."""
        names = (path.relative_to(self.cards).as_posix() for path in self.cards.glob("*/*.*"))
        return sorted(name for name in names if name not in self.shipped)

    def path_for(self, name: str, kind: str, ending: str, now: str = "") -> str:
        """A free file for a deck of any name. `now` is the one that it has, if it has one."""
        name = re.sub(r"\.(txt|csv|tsv)$", "", name.strip(), flags=re.IGNORECASE)
        # A dot could pass for an ending, and a tilde hides a file.
        words = _NOT_ON_FAT.sub(" ", re.sub("[.~\ud800-\udfff]", " ", name)).split()
        stem = " ".join(words)[: LONGEST_NAME - 10].strip() or say("editor.my_deck")
        built_in = [path.lower().partition(".")[0] for path in self.shipped]
        if f"{kind}/{stem}".lower() in built_in or _RESERVED.fullmatch(stem):
            stem = say("editor.mine", name=stem)
        taken = [path.lower().rpartition(".")[0] for path in self.own() if path != now]
        path, number = f"{kind}/{stem}", 1
        while path.lower() in taken:
            number += 1
            path = f"{kind}/{stem} {number}"
        self.check(path + ending)
        return path + ending

    def write(self, name: str, data: bytes) -> None:
        path = self.cards / name
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(data)
        # The box knows a change by a file's size and time, and FAT's time goes in steps of 2 s.
        self._writes += 1
        os.utime(path, (path.stat().st_mtime + 2 * self._writes,) * 2)

    def remove(self, name: str) -> None:
        (self.cards / name).unlink(missing_ok=True)

    def shipped_ids(self, kind: str, language: str = "") -> list[int]:
        """As the box's memory knows them. With a language, only those that play in it."""
        scan, folder = desk().module("decks.scan"), desk().module("decks.folder")
        decks = [it for it in self.shipped if it.startswith(kind) and not scan.refusal_of(it)]
        if language:
            decks = [name for name in decks if _language_of(self.cards / name) in ("", language)]
        return [folder.deck_id("/cards/" + name, kind) for name in decks]


@cache
def _language_of(shipped: Path) -> str | None:
    detect, path = desk().module("decks.detect"), shipped.as_posix()
    labels = desk().module("decks.labels").labels_of(path, detect.format_of(path))
    code: str | None = labels["language"]
    return code
