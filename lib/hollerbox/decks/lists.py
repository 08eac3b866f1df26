"""Takes off what people put before a topic or an answer: labels, bullets and numbers.

Letters are taken by slices, because the board interns each one that is taken by index.
"""

from hollerbox.decks.card import Problem, is_seen_line
from hollerbox.decks.lines import DIGITS, is_number, single_spaced
from hollerbox.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

LITERAL = "\\"  # a line that starts with this is taken as typed
_TOPIC_LABELS = ("topic", "question", "q", "category", "card")
_ANSWER_LABELS = ("answer", "a", "ans", "clue")


def bare_lines(texts: list[str], line: int, kind: str, parted: bool) -> list[str]:
    """A block's topic and answers. `parted` says that a blank line follows its first line."""
    texts = [_without_tabs(text.strip(), kind) for text in _without_points(texts) if text.strip()]
    if len(texts) < 3:
        return texts
    if parted and kind != "shout" and not _is_marked(texts[1]):
        if not _is_marked(texts[2]):
            raise Problem(line, say("problem.title"))
        texts = texts[1:]  # a title, above a card whose answers are plainly a list
    if _is_list(texts):
        raise Problem(line, say("problem.list"))
    about_squares = texts[1].lower().startswith("picture:") or is_seen_line(texts[1])
    head = 2 if kind == "shout" and about_squares else 1
    return [_bare_topic(texts[0])] + texts[1:head] + _bare_answers(texts[head:], line)


def spare_long_number(topic: str, first_lines: Iterable[bytes]) -> str:
    """Mark "(500) Days of Summer" as literal, unless its deck's first two cards are numbered."""
    if _leading_number(topic.encode()) < 100:
        return topic
    before = 0
    for line in first_lines:
        number = _leading_number(line)
        if before or not number:
            return topic if number and abs(number - before) < 10 else LITERAL + topic
        before = number
    return topic


def _leading_number(raw: bytes) -> int:
    raw = raw.lstrip(b"(")[:5]
    return int(raw[: len(raw) - len(raw.lstrip(DIGITS.encode()))].decode() or "0")


def _without_points(texts: list[str]) -> list[str]:
    """Two columns pasted from a sheet: each answer, a tab, and its points."""
    if all("\t" in text and is_number(text.rpartition("\t")[2]) for text in texts[1:]):
        answers = [text.rpartition("\t")[0] for text in texts[1:]]
        if [answer.rstrip(".)") for answer in answers[:3]] != ["1", "2", "3"]:
            return texts[:1] + answers
    return texts


def _without_tabs(text: str, kind: str) -> str:
    first, tab, rest = text.partition("\t")
    if tab and kind == "shout" and "|" not in text:
        return first + "|" + rest
    return single_spaced(first + ". " + rest if tab and is_number(first) else text)


def _is_list(texts: list[str]) -> bool:
    """Whether the first line is one more item of the list below it."""
    number = _numbered(texts[0])[0]
    if number:
        return _numbered(texts[1])[0] == number + (1 if number > 0 else -1)
    return _unmarked(texts[0]) != texts[0] and _unmarked(texts[1]) != texts[1]


def _bare_topic(text: str) -> str:
    if text[:1] == LITERAL:
        return text[1:]
    number, rest = _numbered(text)
    text = rest if number > 0 and not _is_sum(text, rest) else text
    return _unlabelled(text, _TOPIC_LABELS) if ":" in text else text


def _is_marked(text: str) -> bool:
    """Whether a line has the bullet, number or label of an answer."""
    return _unmarked(text) != text or _numbered(text)[0] != 0


def _bare_answers(texts: list[str], line: int) -> list[str]:
    pairs = [_numbered(text) for text in texts]
    if all(_is_sum(text, pair[1]) for text, pair in zip(texts, pairs) if pair[0]):
        pairs = [(0, text) for text in texts]
    numbers = [pair[0] for pair in pairs if pair[0] > 0]
    count = len(texts)
    rising = list(range(1, count + 1))
    lettered = [-pair[0] for pair in pairs] == rising
    if lettered or numbers in (rising, [1] * count, list(reversed(rising))):
        return [pair[1] for pair in pairs]
    if len(numbers) > 2 and (len(numbers) == count or numbers[:3] == [1, 2, 3]):
        raise Problem(line, say("problem.numbering"))
    return [text[1:] if text[:1] == LITERAL else _unmarked(text) for text in texts]


def _is_sum(text: str, rest: str) -> bool:
    """Whether what looks like a list's "3 - " is a subtraction or a score."""
    return text.lstrip(DIGITS)[:1] == " " and rest[:1] in DIGITS


def _unmarked(text: str) -> str:
    if text[:1] in "•·" or (text[:1] in "-*+–—" and text[1:2] == " "):
        return text[1:].strip() or text
    return _unlabelled(text, _ANSWER_LABELS) if ":" in text else text


def _unlabelled(text: str, labels: tuple[str, ...]) -> str:
    label, _, rest = text.partition(":")
    return rest.strip() or text if label.lower().rstrip(DIGITS + " #") in labels else text


def _numbered(text: str) -> tuple[int, str]:
    """The number of "3. x", "(3) x" or "3 - x", and the x. Letters count down from -1."""
    body = text[1:] if text[:1] == "(" else text
    digits = len(body) - len(body.lstrip(DIGITS))
    end = digits or 1
    sign = body[end : end + 1]
    if digits > (2 if sign in ": " else 4) or len(body) < end + 2:  # "2001: A Space Odyssey"
        return 0, text
    mark = 3 if body[end : end + 3] in (" - ", " – ") else int(sign in ".):\t")
    rest = body[end + mark :]
    if not mark or not rest.strip() or (rest[:1] in DIGITS and sign in ".:"):  # 1.5 and 3:00
        return 0, text
    if digits:
        return int(body[:digits]), rest.strip()
    letter = "abcdefghij".find(body[:1].lower())
    return -1 - letter if rest[:1] == " " and body[1:2] != ":" else 0, rest.strip()
