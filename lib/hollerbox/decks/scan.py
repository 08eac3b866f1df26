"""Lists the decks, and takes each one's record from the last scan or from `flash`, or counts it."""

import struct
from binascii import crc32

from micropython import const

from hollerbox.decks.card import Problem
from hollerbox.decks.folder import (
    deck_id,
    deck_path,
    give_up_on,
    is_current,
    names_in,
    shipped_ids,
    signature,
)
from hollerbox.decks.index import (
    HEAD,
    HEAD_BYTES,
    MOST_CARDS,
    MOST_DECKS,
    OFFSETS_A_PAGE,
    OTHER_LANGUAGE,
    WHOLE_FOLDER,
    Cursor,
)
from hollerbox.decks.pile import FAMILY, KINDS, ROOT
from hollerbox.overlay import INDEXING
from hollerbox.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator, Iterator
    from typing import Any, BinaryIO

    from hollerbox.decks.index import Entry, Index

# `flash` counts the decks that it finds, and knows each by its contents. A record's head is the
# file's size and checksum, its blocks, and the sizes of the four parts that follow: its language,
# its audience and format, a bit for each block that is no card, and its offsets.
FLASHED = "/lib/hollerbox/decks/index.bin"
FLASHED_HEAD = "<IIHHHHH"
_FLASHED_HEAD_BYTES = const(18)

_PACK_BYTES = const(400)
_NAME_BYTES = const(1200)  # for all the decks' paths; those that don't fit are looked up

_DECKS = ("txt", "csv", "tsv")
_TO_IMPORT = ("xlsx", "xlsm", "json")
_NOT_CARDS = ("pic", "md", "ini", "db", "tmp", "bak", "lnk", "png", "jpg", "jpeg", "bmp", "gif")
_IGNORED = (
    "system volume information",
    "__macosx",
    "$recycle.bin",
    "icon\r",
    "readme.txt",
    "pictures",
)
_BATCH_BYTES = const(800)
_OVERHEAD = const(40)  # bytes, beside a name's letters


def scan(index: Index) -> Iterator[str | None]:
    """Bring the index up to date. It can be dropped at any yield, and begun again later."""
    while not index.is_complete():
        if not index.cursor:
            index.cursor, index.stale = Cursor(), False
        try:
            yield from _scan_from(index.cursor, index)
            index.packs, index.later_pages = index.cursor.packs, index.cursor.later_pages
        except Exception as error:  # not in any one deck: those that are unchanged still play
            give_up_on(index, WHOLE_FOLDER, 0, ROOT + "/" + say("file.new_decks"), error)
            for entry in index.each():
                if not is_current(index, entry):
                    give_up_on(index, entry[0], entry[1], deck_path(index, entry), error)
        index.cursor = None


def _scan_from(cursor: Cursor, index: Index) -> Iterator[str | None]:
    if cursor.kind:
        yield from _finish_deck(cursor, index)
    done = cursor.path.split("/")
    was_full = sum([entry[1] for entry in index.each()]) == MOST_CARDS
    known = index.each()
    for found in walk(ROOT):
        yield None
        if not found or found[2]:
            continue
        path, kind, _ = found
        deck = deck_id(path, kind)
        entry = _entry_of(deck, known, 1)
        if not entry:
            entry, cursor.unchanged = _entry_of(deck, known := index.each(), -1), False
        if path.split("/") <= done:
            continue
        cursor.path, cursor.kind, cursor.signature = path, kind, signature(path)
        cursor.blocks, cursor.language, cursor.header, cursor.pages = 0, "", b"", [b""]
        # In a full box some deck was cut short, and any change before it may have made room.
        if entry and (cursor.unchanged or not was_full) and _take_last_scans(cursor, index, entry):
            _add_record(cursor, index)
        else:
            cursor.unchanged = False
            index.unplayable.decks.pop(deck, None)
            yield from _finish_deck(cursor, index)


def _entry_of(deck: int, entries: Iterator[Entry], tries: int) -> Entry | None:
    for entry in entries:
        if entry[0] == deck:
            return entry
        tries -= 1
        if not tries:
            break
    return None


def _take_last_scans(cursor: Cursor, index: Index, entry: Entry) -> bool:
    deck, blocks, _, old_signature, header_at, offsets_at = struct.unpack_from(HEAD, entry[2])
    fits = cursor.cards + blocks <= MOST_CARDS
    if old_signature != cursor.signature or deck in index.failures or not fits:
        return False
    cursor.blocks, cursor.header = blocks, bytes(entry[2][header_at:offsets_at])
    cursor.pages = [bytes(entry[2][offsets_at:])] + index.later_pages.get(deck, [])
    return True


def _finish_deck(cursor: Cursor, index: Index) -> Iterator[str | None]:
    try:
        if cursor.header or not (yield from _take_flashed(cursor, index)):
            yield from count(cursor, index)
            yield INDEXING
        if _is_in_another_language(cursor, index):
            cursor.blocks, cursor.header, cursor.pages = 0, bytes([OTHER_LANGUAGE]), [b""]
    except Exception as error:
        give_up_on(index, deck_id(cursor.path, cursor.kind), 0, cursor.path, error)
        cursor.signature, cursor.blocks, cursor.header, cursor.pages = 0, 0, b"", [b""]
    _add_record(cursor, index)


def _is_in_another_language(cursor: Cursor, index: Index) -> bool:
    return bool(index.language) and cursor.language not in ("", index.language)


def _take_flashed(cursor: Cursor, index: Index) -> Generator[None, None, bool]:
    try:
        with open(FLASHED, "rb") as records, open(cursor.path, "rb") as deck:
            size, checksum = deck.seek(0, 2), None
            while len(head := records.read(_FLASHED_HEAD_BYTES)) == _FLASHED_HEAD_BYTES:
                its_size, its_checksum, blocks, *sizes = struct.unpack(FLASHED_HEAD, head)
                if its_size == size and cursor.cards + blocks <= MOST_CARDS:
                    checksum = checksum or (yield from content_checksum(deck, cursor))
                    if checksum == its_checksum:
                        _read_flashed(records, sizes, cursor, index)
                        cursor.blocks = blocks
                        return True
                records.seek(sum(sizes), 1)
    except OSError:
        pass  # `flash` has not been here
    return False


def _read_flashed(records: BinaryIO, sizes: list[int], cursor: Cursor, index: Index) -> None:
    cursor.language = records.read(sizes[0]).decode()
    cursor.header, page = records.read(sizes[1]), 3 * OFFSETS_A_PAGE
    if sizes[2]:
        unplayable = bytearray(records.read(sizes[2]))
        index.unplayable.decks[deck_id(cursor.path, cursor.kind)] = unplayable
    cursor.pages = [records.read(min(page, sizes[3] - at)) for at in range(0, sizes[3] or 1, page)]


def content_checksum(deck: BinaryIO, cursor: Cursor) -> Generator[None, None, int]:
    """Of all that decides how a file is counted: its kind, its name's endings and its bytes."""
    checksum = crc32((cursor.kind + cursor.path.split("/")[-1].partition(".")[2]).encode())
    deck.seek(0)
    while piece := deck.read(512):
        checksum = crc32(piece, checksum)
        yield
    return checksum


def count(cursor: Cursor, index: Index) -> Iterator[str | None]:
    """Go through the cursor's deck, from the last offset that it has noted."""
    path, pages, deck = cursor.path, cursor.pages, deck_id(cursor.path, cursor.kind)
    try:
        if not cursor.header:
            file_format = _detect(path, index)
            yield INDEXING  # the heap can't hold all that detects a sheet and all that reads one
            cursor.language, cursor.header = _labels(path, file_format, index)
            yield INDEXING
        if _is_in_another_language(cursor, index):
            return
        from hollerbox.decks.reader import DeckFile

        with DeckFile(path, cursor.kind, cursor.header[1:], index.keep_alive) as file:
            offset = int.from_bytes(pages[-1][-3:], "little") if cursor.blocks else file.start
            first = max(0, cursor.blocks - 1) & ~15
            for place, block in enumerate(file.blocks(offset), first):
                if cursor.cards + place == MOST_CARDS:
                    break
                if place < cursor.blocks:
                    continue
                if not place & 15:
                    if len(pages[-1]) == 3 * OFFSETS_A_PAGE:
                        pages.append(b"")
                    pages[-1] += block[0].to_bytes(3, "little")
                if not file.could_be_card(block):
                    index.unplayable.add(deck, place)
                cursor.blocks, index.progress = place + 1, cursor.cards + place + 1
                yield None
    except (OSError, Problem):
        pass  # the cards so far still play, and the Decks screen gives the cause


def _detect(path: str, index: Index) -> bytes:
    from hollerbox.decks.detect import format_of

    return format_of(path, index.keep_alive)


def _labels(path: str, file_format: bytes, index: Index) -> tuple[str, bytes]:
    from hollerbox.decks.labels import labels_of

    labels = labels_of(path, file_format, index.keep_alive)
    audience = FAMILY if labels["audience"] is None else labels["audience"]
    return labels["language"] or "", bytes([audience]) + file_format


def _add_record(cursor: Cursor, index: Index) -> None:
    deck, packs, pages = deck_id(cursor.path, cursor.kind), cursor.packs, cursor.pages
    name = cursor.path[len(ROOT) :].replace(f"/{cursor.kind}/", "").encode()
    header, room = cursor.header or bytes([FAMILY]), _NAME_BYTES - cursor.name_bytes
    if len(name) > min(room, _PACK_BYTES // 2) or header[0] == OTHER_LANGUAGE:
        name = b""
    header_at = HEAD_BYTES + len(name)
    offsets_at = header_at + len(header)
    length = offsets_at + len(pages[0])
    if len(packs[-1]) + length > _PACK_BYTES:
        if packs[-1] in index.packs:  # so that two copies of them all are never held
            packs[-1] = index.packs[index.packs.index(packs[-1])]
        packs.append(b"")
    head = struct.pack(HEAD, deck, cursor.blocks, length, cursor.signature, header_at, offsets_at)
    packs[-1] += head + name + header + pages[0]
    if pages[1:]:
        cursor.later_pages[deck] = pages[1:]
    cursor.kind, cursor.name_bytes = "", cursor.name_bytes + len(name)
    index.progress = cursor.cards = cursor.cards + cursor.blocks


def listing(root: str = ROOT) -> Iterator[tuple[str, str, str]]:
    """Each file's path and kind, with the reason if it can't be a deck."""
    return filter(None, walk(root))


def walk(root: str) -> Iterator[tuple[str, str, str] | None]:
    """`listing`, with a None now and then as a chance to do other work."""
    decks = 0
    for found in _walk(root, ""):
        if found and not found[2] and not _is_extra(found[0], found[1]):
            decks += 1
            if decks > MOST_DECKS:
                found = found[0], found[1], say("file.too_many", most=MOST_DECKS)
        yield found


def _is_extra(path: str, kind: str) -> bool:
    """Whether it is built in for a further language, as NAME.es.txt. It takes no one's place."""
    return path[-7:-6] == "." and deck_id(path, kind) in shipped_ids()


def refusal_of(name: str) -> str:
    ending = name.lower().rstrip().rpartition(".")[2]
    if ending in _DECKS:
        return ""
    return say("file.to_import" if ending in _TO_IMPORT else "file.not_a_deck")


def in_order(items: Callable[[], Iterator[Any]], name_of: Callable[[Any], str]) -> Iterator[Any]:
    """Sorts what may not fit in RAM, by going through it once a batch. It yields Nones too."""
    last, more = None, True
    while more:
        batch: list[Any] = []
        size, beyond = 0, None
        for item in items():
            if item and (not last or item > last) and (not beyond or item < beyond):
                at = len(batch)
                while at and batch[at - 1] > item:
                    at -= 1
                batch.insert(at, item)
                size += len(name_of(item).encode()) + _OVERHEAD
                while size > _BATCH_BYTES and len(batch) > 1:
                    beyond = batch.pop()
                    size -= len(name_of(beyond).encode()) + _OVERHEAD
            yield None
        more = bool(beyond)
        while batch:
            last = batch.pop(0)
            yield last


def _walk(folder: str, kind: str) -> Iterator[tuple[str, str, str] | None]:
    for name in in_order(lambda: _not_ignored(folder), str):
        if not name:
            yield None
        elif name.lower() in KINDS and not kind:
            yield from _walk(folder + "/" + name, name.lower())
        elif "." in name:
            yield folder + "/" + name, kind or KINDS[0], refusal_of(name)
        else:
            yield folder + "/" + name, KINDS[0], say("file.folder", name=", ".join(KINDS))


def _not_ignored(folder: str) -> Iterator[str | None]:
    for looked, name in enumerate(names_in(folder)):
        lower = name.lower()
        hidden = lower[:1] in ".~" or lower.endswith("~")
        hidden = hidden or (lower.startswith("pictures-") and "." not in lower)  # a deck's folder
        if not (hidden or lower.rpartition(".")[2] in _NOT_CARDS or lower in _IGNORED):
            yield name
        elif not looked & 7:
            yield None
