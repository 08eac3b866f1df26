"""Reads any file that `cards import` takes, as far as cards, skips and doubts."""

import io
import itertools
import json
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from hostsim.cards.importing import misread_checks, words
from hostsim.cards.importing.cell_styles import MOST_ROWS
from hostsim.cards.importing.draft import SPOILT, Choices, Draft, Part
from hostsim.cards.importing.json_shapes import json_part
from hostsim.cards.importing.layouts import LAYOUTS, table_part
from hostsim.cards.importing.markup import without_markup
from hostsim.cards.importing.points import without_points
from hostsim.cards.importing.separated import rows_of, separator_of, split
from hostsim.cards.importing.tables import WORKBOOKS, workbook_tables
from hostsim.cards.importing.taken_off import doubtful_header, doubtful_numbers
from hostsim.cards.importing.text import lines_of, tidy
from hostsim.cards.importing.typed import typed_cards
from hostsim.cards.importing.words import ANSWER_WORDS, TITLE_WORDS, TOPIC_WORDS
from hostsim.cards.sentences import grouped, mentions, say, shortened
from hostsim.errors import UserError
from hostsim.sim.firmware import desk

LARGEST_SOURCE = 10_000_000
_SPACES = re.compile(r"\s*")
_AUDIENCES = ("children", "family", "grown-ups", "")
_DOCUMENTS = (".numbers", ".pages", ".doc", ".docx", ".odt", ".rtf", ".pdf", ".ppt", ".pptx")


@dataclass
class Reading:
    part: Part
    cards: list[tuple[str, Any]] = field(default_factory=list)  # each with where it was
    skips: list[tuple[str, str]] = field(default_factory=list)  # where, and why
    misfits: list[str] = field(default_factory=list)  # the skips that a wrong layout could cause
    refusal: str = ""

    @property
    def description(self) -> str:
        layout = LAYOUTS.get(self.part.layout)
        return ", ".join(filter(None, [self.part.name, layout and say(layout)]))


def parts_of(source: Path, choices: Choices) -> list[Part]:
    try:
        if not (size := source.stat().st_size) and source.is_file():
            raise UserError(say("refusal.empty"))
        if size > LARGEST_SOURCE:
            raise UserError(f"it is over {LARGEST_SOURCE // 10**6} MB: split it")
        if source.suffix.lower() in _DOCUMENTS:
            raise UserError("it is a document: save it as .xlsx, .csv or plain text first")
        if source.suffix.lower() in WORKBOOKS:
            return _sheets(source, choices)
        lines, notes = lines_of(source, choices.encoding)
        part = _text_part(source, lines, choices)
        part.notes[:0], (part.audience, part.language) = notes, _marks(lines)
        topics = [draft.texts[0] for draft in part.drafts if draft.texts]
        part.notes += [
            say("note.at_line", line=n, text=text) for n, text in doubtful_header(lines, topics)
        ]
        return [part]
    except OSError as error:
        raise UserError(f"it can't be read: {error.strerror}") from error
    except RecursionError as error:
        raise UserError(say("refusal.deep_json")) from error
    except desk().module("decks.card").Problem as problem:
        raise UserError(problem.args[1]) from problem


def _check_choices(choices: Choices, form: str) -> None:
    """A choice that can't be obeyed is never passed over in silence."""
    if choices.separator and form != "text":
        raise UserError(f"it is {form}, which has no separator")
    if (choices.topic_key or choices.answer_keys) and form != "JSON":
        raise UserError(f"it is {form}, which has columns: only JSON has keys")
    if not re.fullmatch(r'[^"\r\n]?', choices.separator or ""):
        raise UserError(say("refusal.separator"))
    if choices.layout == "column" and (choices.topic_column or choices.answer_columns):
        raise UserError(say("refusal.by_column"))


def _marks(lines: list[str]) -> tuple[str, str]:
    """The oldest audience and the first language, since a written deck has one of each."""
    text = io.BytesIO("\n".join(line[:100] for line in lines).encode(errors="replace"))
    source = desk().module("decks.lines").LineReader(text, b"\0\0", int)
    labels = list(desk().module("decks.labels").label_lines(source))
    ages = [age for _, name, age in labels if name == "audience" and age is not None]
    language = next((code for _, name, code in labels if name == "language" and code), "")
    return _AUDIENCES[max(ages, default=-1)], language


def _sheets(source: Path, choices: Choices) -> list[Part]:
    _check_choices(choices, "a workbook")
    tables = list(workbook_tables(source))
    parts = [table_part(name, rows, choices) for name, rows in tables]
    marks = _marks([cell for _, rows in tables for row in rows for cell in row[1][:1]])
    for part in parts:
        part.audience, part.language = marks
        texts = (text for draft in part.drafts for text in draft.texts)
        fraction = next((text for text in texts if re.fullmatch(r"0\.\d+", text)), "")
        if fraction and source.suffix.lower() == ".xls":
            part.notes.append(f"If {fraction} should be a percentage, save the file as .xlsx.")
    return [part for part in parts if part.drafts] or parts[:1]


def _text_part(source: Path, lines: list[str], choices: Choices) -> Part:
    endings = [ending.lower() for ending in source.suffixes] or [""]
    text = "\n".join(lines[:50]).strip()
    starts_as_json = re.match(r'[\[{]\s*[\[{]|\[\s*"|\{\s*"', text) and not choices.separator
    if endings[-1] in (".json", ".jsonl") or starts_as_json:
        _check_choices(choices, "JSON")
        return json_part(_json(lines), choices)
    _check_choices(choices, "text")
    if sum(map(bool, lines)) > MOST_ROWS:
        raise UserError(say("refusal.many_rows", most=grouped(MOST_ROWS)))
    if not choices.separator and (cause := misread_checks.foreign_format(endings[-1], lines)):
        raise UserError(cause)
    is_sheet = bool({".csv", ".tsv"} & set(endings)) or choices.layout in ("row", "answer")
    rows = split(lines, choices.separator) if choices.separator else rows_of(lines, is_sheet)
    if rows is not None or is_sheet:  # which may have a single column
        part = table_part(say("place.text"), rows or split(lines, "\x1f"), choices)
        return replace(part, separator=choices.separator or separator_of(lines) * bool(rows))
    drafts = typed_cards(list(enumerate(lines, 1)), "line", endings[-1] in (".md", ".markdown"))
    part = Part(
        say("place.text"), "stacked", drafts, not choices.layout, rows=[d.texts for d in drafts]
    )
    topic = choices.topic_column or max(min(choices.answer_columns, default=0) - 1, 1)
    for draft in drafts if choices.topic_column or choices.answer_columns else ():
        numbers = choices.answer_columns or range(topic + 1, len(draft.texts) + 1)  # of its lines
        picked = [text for n in (topic, *numbers) for text in draft.texts[n - 1 : n]]
        draft.texts = picked if topic <= len(draft.texts) else [SPOILT + say("problem.no_topic")]
        part.guessed = False
    return part


def _json(lines: list[str]) -> Any:
    """One value, or several in a row, as in JSON Lines."""
    decoder = json.JSONDecoder(object_pairs_hook=_keep_duplicate_keys, strict=False)
    text, at = "\n".join("" if line[:3] == "```" else line for line in lines).rstrip(), 0
    values: list[Any] = []
    if text.count("[") + text.count("{") > MOST_ROWS:
        raise UserError(say("refusal.many_lists", most=grouped(MOST_ROWS)))
    try:
        while at < len(text) or not values:
            value, at = decoder.raw_decode(text, next(_SPACES.finditer(text, at)).end())
            values.append(value)
    except ValueError as error:
        line = getattr(error, "lineno", text.count("\n", 0, at) + 1)
        raise UserError(say("refusal.bad_json", text=str(error), line=line)) from error
    return values if len(values) > 1 else values[0]


def _keep_duplicate_keys(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """A topic that is a key twice is two cards. Spaces, trimmed later, tell them apart."""
    seen: dict[str, Iterator[int]] = defaultdict(itertools.count)
    return {key + " " * min(next(seen[key]), 99): value for key, value in pairs}


def read(part: Part, choices: Choices) -> Reading:
    reading = Reading(part)
    is_typed, is_shout = all(draft.typed for draft in part.drafts), choices.kind == "shout"
    is_text = part.name == say("place.text")
    mark = misread_checks.unsplit_by(part.drafts) if is_text and not is_shout else ""
    topics_only = misread_checks.list_of_topics(part, choices.first_ten)
    _clean(part, choices.kind)
    if not is_shout:
        _drop_points(part, bool(choices.answer_columns))
    if choices.first_ten and not is_shout and (long := [d for d in part.drafts if d.texts[11:]]):
        part.notes.append(say("note.first_ten", count=len(long)))
        for draft in long:
            del draft.texts[11:]
    for draft in part.drafts:
        try:
            reading.cards.append((draft.where, _card(draft, choices.kind)))
        except desk().module("decks.card").Problem as problem:
            cause = problem.args[1]
            reading.skips.append((draft.where, cause.removeprefix(SPOILT)))
            # JSON's lists have their own ends, so a long one is no sign of a wrong layout.
            is_long = part.name == "JSON" and len(draft.texts) > 11
            is_illegible = mentions(cause, "problem.illegible")
            if not (cause.startswith(SPOILT) or is_illegible or is_long or is_shout):
                reading.misfits.append(say("place.at", where=draft.where, text=cause))
    whole = [draft.texts for draft in part.drafts if len(draft.texts) > 3 and not draft.trouble]
    doubt, misfits = part.doubt, reading.misfits
    if part.guessed and mark and not any(cause == say("skip.shout") for _, cause in reading.skips):
        in_topics = words.mostly(mark in "".join(draft.texts[:1]) for draft in part.drafts)
        part.options = [{"separator": mark} | ({} if in_topics else {"layout": "stacked"})]
        doubt, topics_only = say("doubt.unsplit", mark=repr(mark)), ""
    if part.guessed and not doubt:
        doubt = misread_checks.wrong_guess(whole, part.labelled or is_shout, is_typed)
    if part.guessed and not doubt and _ends_in_notes(part, whole):
        doubt = say("doubt.notes", text=shortened(whole[-1][-1]))
        part.options = [{"answer_columns": tuple(range(2, max(map(len, part.rows))))}]
    if part.guessed and not doubt and len(misfits) > len(reading.cards) > 0:
        doubt = say("doubt.skips", skipped=len(misfits), size=len(part.drafts), text=misfits[0])
    refusal = doubt and say("refusal.doubt", how=reading.description, text=doubt)
    reading.refusal = topics_only if part.guessed and topics_only else refusal
    return reading


def _ends_in_notes(part: Part, cards: list[list[str]]) -> bool:
    """Whether the rows of a table with no header share their last cell, and no other."""
    alike = cards[2:] and len({card[-1] for card in cards[1:]}) == 1 and part.layout == "row"
    return bool(alike) and not part.labelled and not {*cards[1][:-1]} & {*cards[2][:-1]}


def _clean(part: Part, kind: str) -> None:
    """Take off markup, labels and list numbers, and report a text that can't be read."""
    typed = [draft for draft in part.drafts if draft.typed and len(draft.texts) > 1]
    first_lines = [tidy(without_markup(draft.texts[0])) for draft in typed]
    if typed[1:] and all(re.match(r"([#?@]|> )[^\W\d]", draft.texts[0]) for draft in typed):
        for draft in typed:  # it is how this file marks a topic
            draft.texts = [draft.texts[0][1:], *draft.texts[1:]]
    first_two = [line.encode(errors="replace") for line in first_lines[:2]]
    for draft in part.drafts:
        texts = [tidy(text if draft.exact else without_markup(tidy(text))) for text in draft.texts]
        if cause := next((text for text in texts if text.startswith(SPOILT)), ""):
            number = re.sub(r"\D", "", draft.where)  # which need not be said twice
            draft.trouble = re.sub(rf" \([^\d()]+ {number}\)$", "", cause)
        if draft.typed and not draft.trouble:
            if len(texts) > 2 and all(re.search(r"[^\d.)]\t+\d+$", text) for text in texts[1:]):
                part.notes[:] = dict.fromkeys([*part.notes, say("note.tabs")])
            try:
                if len(texts) > 2:
                    texts[0] = desk().module("decks.lists").spare_long_number(texts[0], first_two)
                texts = _without_labels(texts, kind)
            except desk().module("decks.card").Problem as problem:
                draft.trouble = problem.args[1]
        draft.texts = [" ".join(text.split()) for text in texts if text.strip()]
    topics = [(line, "".join(d.texts[:1])) for line, d in zip(first_lines, typed, strict=True)]
    part.notes += [f"{note}." for _, note in itertools.islice(doubtful_numbers(topics), 3)]


def _without_labels(texts: list[str], kind: str) -> list[str]:
    """Without the labels and list numbers that the box knows, or labels in other languages."""
    labels = [words.stem(text.partition(": ")[0]) if ": " in text else "" for text in texts]
    if len(texts) > 3 and len(set(labels[1:])) == 1 and labels[1] in ANSWER_WORDS:
        topic = texts[0].partition(": ")[2] if labels[0] in TOPIC_WORDS + TITLE_WORDS else texts[0]
        texts = [topic, *("Answer: " + text.partition(": ")[2] for text in texts[1:])]
    numbers = [int(match[1]) for text in texts if (match := re.match(r"(\d\d?) [-–] \D", text))]
    falling = numbers == sorted(numbers, reverse=True)
    if falling and len(numbers) == len(texts) - 1 and sum(numbers) > 59:
        return texts  # these are leading points, not list numbers
    return list(desk().module("decks.lists").bare_lines(texts, 0, kind, False))


def _drop_points(part: Part, keep_cells: bool) -> None:
    drafts = [draft for draft in part.drafts if not draft.trouble and not draft.exact]
    deck, unsure = without_points([draft.texts[1:] for draft in drafts])
    changed = []
    for draft, answers in zip(drafts, deck, strict=True):
        in_cells = len(answers) + 1 < len(draft.texts)
        if draft.texts[1:] != answers and not (keep_cells and in_cells):
            before = " ".join(draft.texts[1 : 2 + in_cells])
            changed.append({"before": shortened(before), "after": shortened(answers[0])})
            draft.texts[1:] = answers
    if changed:
        part.notes.append(say("note.points", count=len(changed), **changed[0]))
    for at in unsure[:5]:
        where, first = drafts[at].where, shortened(drafts[at].texts[1])
        part.notes.append(say("note.numbers", where=where, text=first))


def _card(draft: Draft, kind: str) -> Any:
    problem, count = desk().module("decks.card").Problem, len(draft.texts) - 1
    if draft.trouble:
        raise problem(0, draft.trouble)
    if kind != "shout" and count > 10:
        cause = "skip.many_lines" if draft.typed else "skip.many_answers"
        raise problem(0, say(cause, topic=shortened(draft.texts[0]), count=count))
    if kind == "shout" and "".join(draft.texts[1:2]).lower().startswith("picture:"):
        raise problem(0, SPOILT + say("skip.picture"))
    card = desk().module("decks.reader").make_card(kind, draft.texts, 0, "", False)
    if desk().module("decks.check").looks_like_shout(card):
        raise problem(0, SPOILT + say("skip.shout"))
    return card
