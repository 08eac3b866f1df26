"""Reads the journal back. Only a start needs this."""

import struct

from micropython import const

from hollerbox.decks.pile import DECK_BITS, DECK_MASK
from hollerbox.saving import records
from hollerbox.saving.journal import ZEROS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from hollerbox.saving.journal import Journal
    from hollerbox.saving.state import SavedState

_PIECE = const(128)
_EVENTS_A_PIECE = const(64)
_SMALL_BITS = const(30)  # an integer any longer is made on the heap, which is slow


def records_in(nvm: bytearray, start: int, end: int) -> Iterator[int]:
    zeros = ZEROS
    record = length = 0  # the record so far, but for its newest words
    newest, shift = 0, -1  # -1: not inside a record
    for at in range(start, end, _PIECE):
        piece = nvm[at : min(at + _PIECE, end)]
        for word in struct.unpack(f"<{len(piece) // records.WORD_BYTES}H", piece):
            if word >> records.COUNT_AT != zeros[word & 63] + zeros[word >> 6 & 63]:
                shift = -1
            elif word & records.FIRST:
                if word & records.LAST:
                    shift = -1
                    yield word & records.DATA
                else:
                    record = length = 0
                    newest, shift = word & records.DATA, records.DATA_BITS
            elif shift >= 0:
                newest |= (word & records.DATA) << shift
                shift += records.DATA_BITS
                if word & records.LAST:
                    shift = -1
                    yield record | newest << length
                elif shift == _SMALL_BITS:
                    record |= newest << length
                    length += _SMALL_BITS
                    newest = shift = 0


def records_of(journal: Journal) -> Iterator[int]:
    return records_in(*journal.span())


def recall(memory: SavedState) -> None:
    """Fill an empty memory from its journal."""
    piece: list[int] = []  # the last of `saved_game`
    for record in records_of(memory.journal):
        kind = record & records.KIND_MASK
        if kind >= records.FIRST_EVENT:
            if len(piece) == _EVENTS_A_PIECE:
                piece = [record]
                memory.saved_game.append(piece)
            elif piece:
                piece.append(record)
            continue
        value = record >> records.KIND_BITS
        if kind == records.DEALT:
            _recall_used(memory, value)
            continue
        if kind == records.CHOOSE:
            _recall_used(memory, value >> 1)
        memory.take(kind, value)
        if kind == records.GAME:
            piece = [value]
            memory.saved_game.append(piece)
        elif kind == records.QUIT:
            piece = []


def _recall_used(memory: SavedState, deck_and_used: int) -> None:
    used = deck_and_used >> DECK_BITS
    if used:
        size = (used.bit_length() + 7) // 8
        memory.dealt.decks[deck_and_used & DECK_MASK] = bytearray(used.to_bytes(size, "little"))
