"""Read a coach's own packs: a spreadsheet or YAML file with motion, side, point and rebuttal."""

import csv
import io
import re
import zlib
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Any

import yaml
from pydantic import ValidationError
from python_calamine import CalamineError, CalamineWorkbook

from knowledge import english
from knowledge.files import UnusableFileError, as_text
from knowledge.material import Pack
from knowledge.terms import Side

MOST_BYTES = 5_000_000
MOST_CHARACTERS = 1_000  # in a cell
MOST_POINTS = 200  # on a motion
WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
NEEDED = ("motion", "side", "point", "rebuttal")
EXTRAS = ("label", "impact", "example", "defence", "question")
COLUMNS = {
    "motion": "motion topic resolution",
    "side": "side stance position",
    "point": "point argument claim",
    "rebuttal": "rebuttal response answer counterargument",
    "paraphrase": "paraphrase",
    "defence": "defence defense",
    **{name: name for name in EXTRAS if name != "defence"},
}
SIDES = {
    **dict.fromkeys(
        ("for", "pro", "prop", "proposition", "gov", "government", "aff", "affirmative"), Side.FOR
    ),
    **dict.fromkeys(("against", "con", "opp", "opposition", "neg", "negative"), Side.AGAINST),
}


@dataclass(frozen=True)
class Row:
    place: str  # "row 4"
    cells: dict[str, list[str]]  # by column; several columns may hold rebuttals

    def first(self, column: str) -> str:
        return next(iter(self.cells.get(column, ())), "")


def read_packs(file: Path) -> list[Pack]:
    """One pack for each motion in the file."""
    try:
        with file.open("rb") as stream:
            return packs_in(stream.read(MOST_BYTES + 1), file)
    except OSError as error:
        raise UnusableFileError(f"{file}: {error.strerror}") from error


def packs_in(data: bytes, file: Path) -> list[Pack]:
    """`file` only names the data, and tells YAML from a table."""
    try:
        if len(data) > MOST_BYTES:
            raise ValueError(f"it is over the limit of {MOST_BYTES:,} bytes")
        if data.startswith(WORKBOOKS):
            return _packs_of(_workbook_rows(data))
        text = as_text(data, "it")
        if file.suffix.lower() in (".yaml", ".yml", ".json"):
            return _from_yaml(text)
        return _packs_of(_csv_rows(text))
    except ValidationError as error:
        fault = error.errors()[0]
        place = " ".join(str(step + 1) if isinstance(step, int) else step for step in fault["loc"])
        raise UnusableFileError(f"{file}: {place or 'the pack'}: {fault['msg']}") from error
    except (OSError, ValueError, csv.Error, yaml.YAMLError, CalamineError) as error:
        raise UnusableFileError(f"{file}: {getattr(error, 'strerror', error)}") from error


def _column(heading: object) -> str | None:
    """'Rebuttal 2' and 'Side (for/against)' are the columns rebuttal and side."""
    said = re.findall(r"[a-z]+", re.sub(r"\(.*\)|-", "", str(heading).lower()))
    word = said[0].removesuffix("s") if len(said) == 1 else None
    return next((name for name, words in COLUMNS.items() if word in words.split()), None)


def _row(place: str, pairs: Iterable[tuple[object, object]]) -> Row:
    cells: dict[str, list[str]] = {}
    for heading, cell in pairs:
        for value in cell if isinstance(cell, list) else [cell]:
            if (column := _column(heading)) and not isinstance(value, str | int | float | None):
                raise ValueError(
                    f"{place}: the {column} is not text; in YAML, put it in quotation marks"
                )
            if column and value is not None and (text := english.tidy(str(value))):
                cells.setdefault(column, []).append(text)
    return Row(place, cells)


def _named(cells: Sequence[object]) -> int:
    return len({_column(cell) for cell in cells}.intersection(NEEDED))


def _table_rows(table: Sequence[Sequence[object]], sheet: str = "") -> Iterator[Row]:
    """Whatever stands above the header is a title."""
    top = max(range(len(table)), key=lambda at: _named(table[at]), default=0)
    header = table[top] if table else ()
    if missing := [name for name in NEEDED if name not in map(_column, header)]:
        raise ValueError(f"{sheet}no header row names the column {' or '.join(missing)}")
    for number, cells in enumerate(table[top + 1 :], top + 2):
        if any(str(cell).strip() for cell in cells[len(header) :]):
            raise ValueError(
                f"{sheet}row {number}: it has more cells than the header;"
                " put text with commas in quotation marks"
            )
        if _named(cells) < len(NEEDED):
            yield _row(f"{sheet}row {number}", zip(header, cells, strict=False))


def _csv_rows(text: str) -> Iterator[Row]:
    def cut(delimiter: str, strict: bool = False) -> Iterator[list[str]]:
        lines = io.StringIO(text, newline=None)
        return csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=strict)

    best = max(",;\t|", key=lambda mark: max(map(_named, islice(cut(mark), 50)), default=0))
    table: list[list[str]] = []
    try:
        table.extend(cut(best, strict=True))
    except csv.Error as error:
        raise ValueError(f"row {len(table) + 1}: a quotation mark is out of place") from error
    return _table_rows(table)


def _workbook_rows(data: bytes) -> Iterator[Row]:
    """A sheet that names none of the columns holds notes, and is passed over."""
    book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    sheets = {
        name: book.get_sheet_by_name(name, load_merged_cells=False).to_python(skip_empty_area=False)
        for name in book.sheet_names
    }
    tables = {
        name: table for name, table in sheets.items() if any(_named(row) > 1 for row in table)
    }
    for name, table in (tables or {"": []}).items():
        yield from _table_rows(table, f"sheet {name}, " if len(sheets) > 1 and name else "")


def _from_yaml(text: str) -> list[Pack]:
    """A whole pack, or a list of rows, or a motion with its points."""
    documents = [document for document in yaml.load_all(text, yaml.CSafeLoader) if document]
    items = [item for d in documents for item in (d if isinstance(d, list) else [d])]
    whole = [item for item in items if isinstance(item, dict) and "format" in item]
    rows: list[Row] = []
    for item in (item for item in items if item not in whole):
        fields = {str(k).lower(): v for k, v in item.items()} if isinstance(item, dict) else {}
        points = fields.pop("points", [{}])
        if (
            not fields
            or not isinstance(points, list)
            or not all(isinstance(p, dict) for p in points)
        ):
            raise ValueError(f"point {len(rows) + 1}: it needs the fields {', '.join(NEEDED)}")
        for point in points:
            rows.append(_row(f"point {len(rows) + 1}", [*point.items(), *fields.items()]))
    return [*map(Pack.model_validate, whole), *(_packs_of(rows) if rows or not whole else [])]


def _packs_of(rows: Iterable[Row]) -> list[Pack]:
    """An empty motion or side is the one above, as in merged cells."""
    packs: dict[str, dict[str, Any]] = {}
    motion, side = "", ""
    for row in (row for row in rows if row.cells):
        if row.first("motion") and _slug(row.first("motion")) != _slug(motion):
            motion, side = row.first("motion"), ""
        side = row.first("side") or side
        if not row.cells.keys() - {"motion", "side"}:
            continue
        _check(row, motion, side)
        pack = packs.setdefault(_slug(motion), {"motion": motion, "points": {}})
        _add_point(pack["points"], row, SIDES[side.lower().strip(".")])
    if not packs:
        raise ValueError("it holds no point")
    return [
        Pack(
            format=1,
            id=name,
            author="a coach",
            motion=pack["motion"],
            points=tuple(pack["points"].values()),
        )
        for name, pack in packs.items()
    ]


def _check(row: Row, motion: str, side: str) -> None:
    given = {
        "motion": motion,
        "side": side,
        "point": row.first("point"),
        "rebuttal": row.first("rebuttal"),
    }
    for name, text in given.items():
        if not english.words(text):
            raise ValueError(f"{row.place}: the {name} is empty")
    if side.lower().strip(".") not in SIDES:
        raise ValueError(f"{row.place}: the side is {side!r}; write for or against")
    for name, texts in row.cells.items():
        if max(map(len, texts)) > MOST_CHARACTERS:
            raise ValueError(f"{row.place}: the {name} is over {MOST_CHARACTERS:,} characters")
        if name not in ("rebuttal", "paraphrase") and len(set(texts)) > 1:
            raise ValueError(f"{row.place}: two columns give the {name}; keep one")


def _add_point(points: dict[str, dict[str, Any]], row: Row, side: Side) -> None:
    """The same point on another row adds its rebuttals."""
    claim = row.first("point")
    new = {
        "id": _slug(claim),
        "side": side,
        "claim": _sentence(claim),
        "rebuttals": [],
        "paraphrases": [],
    }
    point = points.setdefault(_slug(claim), new)
    if point["side"] is not side:
        raise ValueError(f"{row.place}: this point is also on the other side")
    if len(points) > MOST_POINTS:
        raise ValueError(f"{row.place}: a motion may have {MOST_POINTS} points")
    rebuttals = ({"text": _sentence(text)} for text in row.cells["rebuttal"])
    point["rebuttals"] += [rebuttal for rebuttal in rebuttals if rebuttal not in point["rebuttals"]]
    point["paraphrases"] += row.cells.get("paraphrase", [])
    for name in filter(row.first, EXTRAS):
        point[name] = row.first(name) if name == "label" else _sentence(row.first(name))


def _sentence(text: str) -> str:
    return english.upper_first(text if text.rstrip("\"')")[-1:] in ".?!" else f"{text}.")


def _slug(text: str) -> str:
    said = english.words(text)
    readable = re.findall(r"[a-z0-9]+", " ".join(said))[:6]
    return "-".join(
        [*(word[:12] for word in readable), f"{zlib.crc32(' '.join(said).encode()):08x}"]
    )
