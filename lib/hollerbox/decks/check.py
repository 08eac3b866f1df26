"""Goes through decks for all that is wrong with them, for the Decks screen and `cards check`."""

import re

from hollerbox.decks.card import Problem, failure, is_seen_line
from hollerbox.decks.detect import format_of
from hollerbox.decks.folder import deck_id, give_up_on, saved_at
from hollerbox.decks.index import MOST_CARDS, WHOLE_FOLDER
from hollerbox.decks.labels import label_lines, labels_of
from hollerbox.decks.lines import LineReader
from hollerbox.decks.pile import ROOT
from hollerbox.decks.reader import DeckFile
from hollerbox.decks.scan import in_order, walk
from hollerbox.ui.fitting import fits
from hollerbox.ui.layout import CELL_BOX, TITLE_BOX
from hollerbox.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from hollerbox.decks.card import Card
    from hollerbox.decks.index import Index
    from hollerbox.ui.font import Font

    # A block's place (-1 for the file), its line, its card if it plays, and any problem.
    Finding = tuple[int, int, Card | None, str]

_NOT_ASCII = re.compile("[^ -~]")


def folder_problems(index: Index, font: Font) -> Iterator[str | None]:
    """Each problem; "" at the end of each file; and None as a chance to do other work.

    Newest first: a deck that has just been copied is the likeliest to have a problem.
    """
    if WHOLE_FOLDER in index.failures:
        yield _labelled(say("file.new_decks"), index.failures.pop(WHOLE_FOLDER))
    try:
        for found in in_order(_dated_files, lambda found: found[1] + found[2]):
            if not found:
                yield None
                continue
            _, path, kind, refusal = found
            if refusal:
                yield _labelled(path[len(ROOT) + 1 :], refusal)
            else:
                yield from _deck_problems(index, font, path, kind)
            yield ""
    except MemoryError as error:
        yield _labelled(ROOT, failure(error))


def _labelled(name: str, cause: str) -> str:
    return say("box.labelled", name=name, text=cause)


def _dated_files() -> Iterator[tuple[int, str, str, str] | None]:
    for found in walk(ROOT):
        yield (-saved_at(found[0]),) + found if found else None


def _deck_problems(index: Index, font: Font, path: str, kind: str) -> Iterator[str | None]:
    deck, name = deck_id(path, kind), path[len(ROOT) + 1 :]
    entries = [entry for entry in index.each() if entry[0] == deck and index.speaks(entry)]
    if deck in index.failures:
        yield _labelled(name, index.failures.pop(deck))
        entries = [entry for entry in entries if entry[1]]
    for entry in entries[:1]:
        try:
            found = findings(path, kind, font, entry[1], index.file_format(entry), index.keep_alive)
            for place, line, card, cause in found:
                if place >= 0 and not card:
                    index.unplayable.add(deck, place)
                yield say("file.at_line", name=name, line=line, text=cause) if cause else None
        except Exception as error:
            give_up_on(index, deck, entry[1], path, error)
            yield _labelled(name, index.failures[deck])


def findings(
    path: str,
    kind: str,
    font: Font,
    room: int,
    form: bytes = b"",
    keep_alive: Callable[[], object] = int,
) -> Iterator[Finding]:
    """One for each block, and any for the whole file. Only the file's own faults are caught.

    `room` is how many of the deck's blocks are within the box's limit. `form` is the file's
    format, if that is known.
    """
    place = line = 0
    try:
        form = form or format_of(path, keep_alive)
        with DeckFile(path, kind, form, keep_alive) as deck:
            labels = labels_of(path, form, keep_alive)
            if labels["audience"] is None:
                yield -1, 1, None, say("file.unknown_audience")
            if labels["language"] is None:
                yield -1, 1, None, say("file.unknown_language")
            for block in deck.blocks(deck.start):
                line = block[1]
                if place == room:
                    raise Problem(line, say("file.too_many_cards", most=MOST_CARDS))
                try:
                    card = deck.card(block)
                    yield place, line, card, _display_warning(card, font)
                except Problem as problem:
                    yield place, line, None, problem.args[1]
                place += 1
        if not place:
            raise Problem(1, say("file.empty"))
        with open(path, "rb") as file:
            for line, name, value in label_lines(LineReader(file, form[:2], keep_alive)):
                if value != labels[name] and None not in (value, labels[name]):
                    cause = "file.second_audience" if name == "audience" else "file.second_language"
                    raise Problem(line, say(cause))
    except Problem as problem:
        yield -1, problem.args[0] or line or 1, None, problem.args[1]
    except OSError:
        yield -1, line or 1, None, say("file.unreadable")


def looks_like_shout(card: Card) -> bool:
    """Whether an Outburst or ReverseBurst card has the lines of a Shout! one."""
    answers = card.answers
    if len(answers) == 10:
        first = answers[0].lower()
        return is_seen_line(first) or (first.startswith("picture:") and first.endswith(".pic"))
    return len(answers) == 9 and not card.squares and all("|" in answer for answer in answers)


def _display_warning(card: Card, font: Font) -> str:
    """What won't show properly on a card that plays all the same."""
    if looks_like_shout(card):
        return say("problem.wrong_folder")
    for text in [card.topic] + card.answers + card.squares:
        if _NOT_ASCII.search(text):
            from hollerbox.decks.alphabet import missing_glyphs

            for code in missing_glyphs(text):
                return say("problem.no_glyph", code=code)
        if len(text) > 40 and not fits(font, text, TITLE_BOX if text is card.topic else CELL_BOX):
            return say("problem.too_wide", text=text[:20])
    return ""
