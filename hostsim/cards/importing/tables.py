"""Reads a workbook or a separated-values file as tables of text."""

import datetime
import math
import re
import zipfile
import zlib
from collections.abc import Iterator
from fractions import Fraction
from pathlib import Path
from typing import Any

from hostsim.cards.importing.cell_styles import FAILED, NO_RESULT, Styles, check_size, styles_of
from hostsim.cards.importing.separated import Row
from hostsim.cards.importing.text import spoilt
from hostsim.cards.sentences import say
from hostsim.errors import UserError

WORKBOOKS = (".xlsx", ".xlsm", ".xls", ".ods")
UNCALCULATED = spoilt("a formula has no saved result: open the workbook and save it again")
_BAD_ZIP = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError)
_UNREADABLE = (LookupError, ValueError, SyntaxError, *_BAD_ZIP)


def workbook_tables(path: Path) -> Iterator[tuple[str, list[Row]]]:
    return ((f"sheet {name}", _rows(values, styles)) for name, values, styles in _sheets(path))


def _sheets(path: Path) -> Iterator[tuple[str, list[list[Any]], Styles]]:
    """Only the reading is in here, so that a mistake of ours is not blamed on the file."""
    # Imported here, because the browser checks decks without it.
    from python_calamine import CalamineError, CalamineWorkbook

    try:
        styles = styles_of(path)
        with path.open("rb") as file, CalamineWorkbook.from_filelike(file) as book:
            for name in book.sheet_names:
                sheet = book.get_sheet_by_name(name, load_merged_cells=False)
                if sheet.end:
                    check_size(name, sheet.end[0] + 1, sheet.end[1] + 1)
                yield name, sheet.to_python(skip_empty_area=False), (styles or {}).get(name, {})
    except (CalamineError, *_UNREADABLE) as error:
        cause = f"it is not an xlsx, xls or ods workbook that can be read: {error}"
        raise UserError(cause) from error


def _rows(values: list[list[Any]], styles: Styles) -> list[Row]:
    rows = [
        [as_shown(value, styles.get((row, column), "")) for column, value in enumerate(cells)]
        for row, cells in enumerate(values)
    ]
    for (row, column), style in styles.items():
        if style in (NO_RESULT, FAILED):  # calamine takes these for empty, so they may lie outside
            rows += [[] for _ in range(row + 1 - len(rows))]
            rows[row] += [""] * (column + 1 - len(rows[row]))
            failure = spoilt("a formula gives an error, such as #N/A")
            rows[row][column] = UNCALCULATED if style == NO_RESULT else failure
    return list(enumerate(rows, 1))


def as_shown(value: Any, style: str = "") -> str:
    """A cell's value, near enough as the spreadsheet shows it."""
    if isinstance(value, str):
        return value
    style = re.sub(r'"[^"]*"|\[[^]]*]|\\.', "", style.lower()).replace("general", "")
    if isinstance(value, datetime.date):
        day = f"{value.day} " * ("d" in style or not style)
        year = f" {value.year}" * ("y" in style or not style)
        time = value.time() if isinstance(value, datetime.datetime) else datetime.time()
        return f"{day}{value:%B}{year}" + (f" {as_shown(time)}" if time != datetime.time() else "")
    if isinstance(value, datetime.time):
        return f"{value.hour}:{value:%M}" + (f":{value:%S}" if value.second else "")
    if isinstance(value, bool) or not isinstance(value, int | float):
        return "" if value is None else str(value)
    if isinstance(value, float) and not math.isfinite(value):
        return spoilt(say("skip.not_a_number"))
    if "%" in style:
        return f"{value * 100:.10g}%"
    if "?/" in style and 0 < value < 1:
        return str(Fraction(value).limit_denominator(99))
    if re.fullmatch("0+", style) and value == int(value):
        return str(int(value)).zfill(len(style))
    return str(int(value)) if value == int(value) else f"{value:.12g}"
