"""Works out from a sheet's first rows which column is the topic and which are answers."""

from hollerbox.decks.card import Problem
from hollerbox.decks.lines import DIGITS
from hollerbox.decks.sheet import checksum
from hollerbox.words import say

_TOPICS = (
    "topic question prompt challenge subject theme category title card q"
    " thema frage kategorie sujet tema pregunta temat pytanie teema"
)
_ANSWERS = (
    "answer answers ans a response item clue square option"
    " antwort reponse réponse respuesta odpowiedź vastus"
)


def stem(cell: str) -> str:
    """A heading without its case, number and punctuation; "#3" gives "#", and "3" gives ""."""
    return cell.lower().strip(DIGITS + " _.:-()").replace(" #", "").replace(" text", "")


def _number_of(heading: str) -> str:
    return heading[len(heading.rstrip(DIGITS)) :]


def headings(row: list[str]) -> tuple[int, list[int]] | None:
    """The topic's column and the answers', if this row is a header."""
    stems = [stem(cell)[:12] if cell else "?" for cell in row]  # no known word is longer
    topics = [stems.index(word) for word in _TOPICS.split() if word in stems]
    words = _ANSWERS.split()
    answers = [at for at, word in enumerate(stems) if word in words]
    if topics and not answers:  # "1, 2, 3" or "#1, #2, #3"
        answers = [at for at, word in enumerate(stems) if word in ("", "#") and at > topics[0]]
        if [row[at].strip("#. ") for at in answers[:3]] != ["1", "2", "3"]:
            return None
    numbers = [_number_of(row[at]) for at in answers]
    if numbers and all(numbers):
        for at, cell in enumerate(row):  # a misspelt "Anwser 3" is known by its number
            number = _number_of(cell)
            spare = number and number not in numbers and int(number) <= 10 and at not in topics
            if spare and stems[at][:1] == stems[answers[0]][:1]:
                answers.append(at)
                numbers.append(number)
        # "Answer 2" follows "Answer 1" wherever it is, and "Square 2" comes just before.
        order = [(int(number), stems[at] != "square", at) for number, at in zip(numbers, answers)]
        answers = [entry[2] for entry in sorted(order)]
    if topics and answers and len(answers) * 2 + 5 > len(row) - row.count(""):
        return topics[0], answers
    if len(answers) > 2 and all(numbers):
        topic = min(answers) - 1
        if topic < 0 or stems[answers[0]] != "a" or _could_head_topics(row[topic]):
            return topic, answers
    return None


def _could_head_topics(cell: str) -> bool:
    """Before "A1, A2, A3", a phrase such as "Paper sizes" is a card's topic."""
    words = stem(cell).split()
    return len(words) < 2 or any(word.rstrip("s") in _TOPICS.split() for word in words)


def layout_of(rows: list[list[str]]) -> str:
    """Whether a sheet has a card to a "row", a card to a "column", or a row to an "answer"."""
    rows = [row for row in rows if len(row) - row.count("") > 1]
    if len(rows) < 2:
        return "row"
    labels = [row[0] for row in rows[1:]]
    if len(labels) > 1 and all(label and stem(label) in _ANSWERS.split() for label in labels):
        return "column"
    header = headings(rows[0])
    if header:
        spills = max([len(row) for row in rows]) > len(rows[0]) + 1
        return "answer" if len(header[1]) < 3 and not spills else "row"
    corner = rows[0][0]  # rows that are numbered from 0 are cards
    if labels[:2] == ["1", "2"] and corner != "0" and stem(corner) in _TOPICS.split() + ["", "#"]:
        return "column"
    repeats = len(rows) > 2 and rows[0][0] == rows[1][0] == rows[2][0] != ""
    if (repeats and len(rows[0]) < 5) or max([len(row) for row in rows]) == 2:
        return "answer"
    return "row"


class Columns:
    def __init__(self, rows: list[list[str]]) -> None:
        layout = layout_of(rows)
        if layout != "row" or (len(rows) > 3 and max([len(row) for row in rows]) == 1):
            raise Problem(
                1, say("file.row_per_answer" if layout == "answer" else "file.down_columns")
            )
        self.skipped = 0  # title and header rows
        self._header: list[str] = []
        self._topic = 0
        self._answers: list[int] = []
        for at, row in enumerate(rows):
            header = headings(row)
            if header:
                self.skipped, self._header = at + 1, row
                self._topic, self._answers = header
                if self._topic < 0:
                    raise Problem(1, say("file.no_topic_column"))
                return
            if len(row) - row.count("") > 3:
                filled = [bool(cell) for cell in row].index(True)
                self._topic = filled + (
                    at + 1 < len(rows) and _counts_on(row, rows[at + 1], filled)
                )
                self.skipped = min(at, 3) if all(len(r) - r.count("") < 3 for r in rows[:at]) else 0
                return

    def numbers(self) -> list[int]:
        """The `columns` of sheet.py."""
        heading = checksum(self._header[self._topic] if self._header else "")
        return [self._topic, len(self._header)] + list(heading) + self._answers


def _counts_on(row: list[str], following: list[str], at: int) -> bool:
    """Whether this column only numbers the rows."""
    return row[at] in ("0", "1") and following[at : at + 1] == [str(int(row[at]) + 1)]
