"""Finds a card that was dealt, and has since been moved or touched up. See docs/saving.md."""

from binascii import crc32

from micropython import const

from hollerbox.decks import deal
from hollerbox.decks.card import Problem
from hollerbox.decks.folder import deck_path, give_up_on
from hollerbox.decks.pile import IDENTITY_BITS, KINDS, kind_of
from hollerbox.decks.reader import DeckFile
from hollerbox.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator

    from hollerbox.decks.card import Card
    from hollerbox.decks.index import Entry, Index
    from hollerbox.decks.lines import Block

    Found = Generator[None, None, Card | None]

TAKEN_OFF = say("card.taken_off")  # in the language in use, since this module is loaded afresh

_NEAR = const(24)  # places either way that are tried first, since a whole deck can take a minute
_WITNESSES = const(3)
_WORD_FOR_WORD = const(100)  # a likeness above that of any touched-up card


class Search:
    def __init__(self, deck: int, place: int, fingerprint: int, size: int) -> None:
        """`size` is how many answers the card had, or 0 if that isn't known."""
        self._dealt_at, self._fingerprint, self._size = place, fingerprint, size
        self._hashes: list[int] = []  # in the file's order; none in a fingerprint that is cut short
        self._order: list[int] = []  # for each key, which of those was its answer's
        packed, self._salt = divmod(fingerprint >> IDENTITY_BITS, deal.SALTS)
        while packed:
            packed, digit = divmod(packed, deal.HASH_RADIX)
            packed, rank = divmod(packed, len(self._hashes) + 1)
            # Not insert(): on CircuitPython 9 it misreads a place worked out from a long integer.
            self._order[rank:rank] = [len(self._hashes)]
            self._hashes.append(digit)
        self.deck, self.place = deck, place  # where the card is now
        self.sure = True  # of the card, and of which answer has which key

    def find(self, index: Index, others: list[tuple[int, int]]) -> Found:
        """The card as it is now. `others` are places and fingerprints of more cards of its deck."""
        index.progress, at = 0, self._dealt_at
        own = [entry for entry in index.each() if entry[0] == self.deck]
        for entry in own:
            card, rivals = yield from self._best_match(index, entry, at - _NEAR, at + _NEAR)
            if not card or rivals:
                card, _ = yield from self._best_match(index, entry, 0, entry[1])
                # Among many cards, one may have a 12-bit checksum by chance.
                self.sure = bool(self._fingerprint & deal.IS_IDENTITY)
            if card:
                return card
        card = yield from self._in_another_deck(index)
        if card or self._hashes or not own or at >= own[0][1]:
            return card
        # Without hashes, a mended card can't be told from a new one. It is taken to be the one in
        # its place, if that has as many answers and the rest of the deck has stayed where it was.
        self.place, self.sure, vouched = at, False, not others
        for place, fingerprint in others[-_WITNESSES:]:
            card = deal.read_card(index, self.deck, place, own[0]) if place < own[0][1] else None
            vouched = vouched or bool(card and deal.is_card(card, fingerprint))
        card = deal.read_card(index, self.deck, at, own[0])
        return card if card and vouched and len(card.answers) == self._size else None

    def _in_another_deck(self, index: Index) -> Found:
        """Word for word. Its old place is tried first, where a renamed deck still has it."""
        at = self._dealt_at
        # A 12-bit checksum is too short to tell one card among thousands.
        for anywhere in (False, True) if self._fingerprint & deal.IS_IDENTITY else (False,):
            for entry in index.each():
                first, last = (0, entry[1]) if anywhere else (at, at)
                for place, card in self._cards(index, entry, first, last, True):
                    if card and self._likeness(card, place) == _WORD_FOR_WORD:
                        self.deck, self.place, self.sure = entry[0], place, True
                        return card
                    yield
        return None

    def restore_keys(self, card: Card) -> bool:
        """Put the answers on the keys that they had when dealt, if the fingerprint tells them."""
        if not self._hashes:
            return False
        size = len(card.answers)
        pairs = self._pairs(card)
        if card.picture:  # its squares stay where they are drawn
            return True
        strays = [old for old, new in pairs.items() if old != new]
        if len(strays) == 1 and size == len(self._hashes):
            del pairs[strays[0]]  # no answer moves alone: a reworded one has its hash by chance
        for old in range(len(self._hashes)):  # a reworded answer still follows its neighbour
            new = pairs.get(old - 1, size) + 1 if old else 0
            if old not in pairs and new < size and new not in pairs.values():
                pairs[old] = new
        spare = [new for new in range(size) if new not in pairs.values()]
        vacant = [old for old in range(len(self._hashes)) if old not in pairs]
        pairs.update(zip(vacant, spare))
        self.sure = self.sure and not vacant
        card.answers = [
            card.answers[pairs[old]] if old in pairs else TAKEN_OFF for old in self._order
        ]
        if card.squares:
            card.squares = [card.squares[pairs[old]] for old in self._order]
        return True

    def _best_match(
        self, index: Index, entry: Entry, first: int, last: int
    ) -> Generator[None, None, tuple[Card | None, bool]]:
        """The card most like it in these places, the nearest of equals, and if it had an equal."""
        found, best, rivals, at = None, 0, False, self._dealt_at
        for place, card in self._cards(index, entry, max(0, first), last, False):
            likeness = self._likeness(card, place) if card else 0
            if likeness and likeness >= best:
                rivals = likeness == best != _WORD_FOR_WORD
                if likeness > best or abs(place - at) < abs(self.place - at):
                    found, best, self.place = card, likeness, place
            if best == _WORD_FOR_WORD and (place >= at or self._hashes):
                break
            yield
        return found, rivals

    def _cards(
        self, index: Index, entry: Entry, first: int, last: int, same_topic: bool
    ) -> Iterator[tuple[int, Card | None]]:
        """Each place from `first` to `last`, with its card if that is worth a look."""
        if first >= entry[1]:
            return
        path, kind = deck_path(index, entry), KINDS[kind_of(entry[0])]
        try:
            with DeckFile(path, kind, index.file_format(entry), index.keep_alive) as file:
                blocks = file.blocks(index.offset_near(entry, first))
                for place, block in enumerate(blocks, first & ~15):
                    if place > last:
                        return
                    index.progress += 1
                    wanted = place >= first and file.could_be_card(block)
                    wanted = wanted and not (same_topic and self._has_another_topic(block))
                    try:
                        card = file.card(block) if wanted else None
                    except Problem:
                        card = None
                    yield place, card
        except (OSError, Problem):
            pass  # the cards so far still count
        except Exception as error:
            give_up_on(index, entry[0], entry[1], path, error)

    def _has_another_topic(self, block: Block) -> bool:
        """A plain first line is the topic as it stands, which saves reading most cards."""
        line = block[4]
        plain = line[:2].isalpha() and max(line) < 127 and b":" not in line and not block[3]
        if not (plain and self._fingerprint & deal.IS_IDENTITY):
            return False
        return bool((crc32(b" ".join(line.lower().split())) ^ self._fingerprint) & deal.TOPIC_MASK)

    def _likeness(self, card: Card, place: int) -> int:
        """0 for another card. A hash matches by chance once in 90, so it takes several."""
        old, new = len(self._hashes), len(card.answers)
        if deal.is_card(card, self._fingerprint) and self._size in (0, new):
            return _WORD_FOR_WORD
        kept = len(self._pairs(card))
        same_topic = not (deal.identity(card) ^ self._fingerprint) & deal.TOPIC_MASK
        if same_topic:
            alike = kept * 2 >= min(old, new)
        elif place == self._dealt_at:
            alike = kept * 3 >= max(old, new) * 2
        else:
            alike = kept == old == new or (kept > 3 and kept * 4 >= max(old, new) * 3)
        return kept + 2 * same_topic if alike and kept else 0

    def _pairs(self, card: Card) -> dict[int, int]:
        """Where in the file's order each unchanged answer was, and is.

        The longest runs are paired first, which settles a hash that two answers share.
        """
        olds, news = self._hashes, deal.answer_hashes(deal.lines_of(card), self._salt)
        runs = []
        for old, digit in enumerate(olds):
            for new in range(len(news)) if digit in news else ():
                length = 0
                while old + length < len(olds) and news[new + length :][:1] == [olds[old + length]]:
                    length += 1
                if length:
                    runs.append((-length, abs(old - new), old, new))
        pairs: dict[int, int] = {}
        for minus_length, _, old, new in sorted(runs):
            for step in range(-minus_length):
                if old + step not in pairs and new + step not in pairs.values():
                    pairs[old + step] = new + step
        return pairs
