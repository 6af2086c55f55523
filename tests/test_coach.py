import csv
import io

import openpyxl
import pytest
import yaml
from conftest import Conversation

from bot.build import build_opponent
from bot.pipeline.pack_check import check_packs
from knowledge.coach import read_packs
from knowledge.files import UnusableFileError
from knowledge.library import SHIPPED, AddedPacks

MOTION = "THW close the school café"
HEADER = ["motion", "side", "point", "rebuttal"]
ROWS = [
    [
        MOTION,
        "for",
        "The café’s queue makes pupils late for lessons.",
        "A second till, at £5 a day, ends the queue.",
    ],
    [MOTION, "for", "It sells little but cake.", "Then change the menu; don't shut the door."],
    [
        MOTION,
        "against",
        "It is the only warm place to sit at break.",
        "=1+1 rooms stand empty by the [TOPIC] hall.",
    ],
]


def as_csv(rows, encoding="utf-8", **dialect):
    out = io.StringIO()
    csv.writer(out, **dialect).writerows(rows)
    return out.getvalue().encode(encoding)


def as_workbook(rows):
    book = openpyxl.Workbook()
    book.active.append(["Notes for the squad"])
    sheet = book.create_sheet("Cases")
    for row in rows:
        sheet.append(row)
    for cell in (cell for row in sheet.rows for cell in row if cell.value):
        cell.data_type = "s"
    out = io.BytesIO()
    book.save(out)
    return out.getvalue()


def as_yaml(data):
    return yaml.safe_dump(data, allow_unicode=True).encode()


@pytest.fixture
def read(tmp_path):
    def packs_in(data, name="pack.csv"):
        (tmp_path / name).write_bytes(data)
        return read_packs(tmp_path / name)

    return packs_in


def test_four_columns_are_enough(read):
    (pack,) = read(as_csv([HEADER, *ROWS]))
    assert pack.motion == MOTION
    assert [point.side for point in pack.points] == ["for", "for", "against"]
    assert pack.points[0].rebuttals[0].text == "A second till, at £5 a day, ends the queue."


SAVED = {
    "semicolons": ("p.csv", as_csv([HEADER, *ROWS], delimiter=";")),
    "a byte-order mark": ("p.csv", as_csv([HEADER, *ROWS], "utf-8-sig")),
    "Windows' own encoding": ("p.csv", as_csv([HEADER, *ROWS], "cp1252")),
    "Unicode text": ("p.txt", as_csv([HEADER, *ROWS], "utf-16", delimiter="\t")),
    "a title and gaps": (
        "p.csv",
        as_csv([["Year 9, motion of the week"], [], HEADER, ROWS[0], ["", ""], *ROWS[1:]]),
    ),
    "other names": (
        "p.csv",
        as_csv([["Motion ", "SIDE (for/against)", "Argument", "Rebuttal 1", "Notes"], *ROWS]),
    ),
    "merged cells": (
        "p.csv",
        as_csv([HEADER, ROWS[0], ["", "", *ROWS[1][2:]], ["", "Opp", *ROWS[2][2:]]]),
    ),
    "columns reversed": ("p.csv", as_csv([row[::-1] for row in [HEADER, *ROWS]])),
    "a workbook": ("p.xlsx", as_workbook([["Title"], [], HEADER, *ROWS])),
    "YAML rows": ("p.yaml", as_yaml([dict(zip(HEADER, row, strict=True)) for row in ROWS])),
    "YAML points": (
        "p.yml",
        as_yaml(
            {"motion": MOTION, "points": [dict(zip(HEADER[1:], r[1:], strict=True)) for r in ROWS]}
        ),
    ),
}


@pytest.mark.parametrize("form", SAVED)
def test_a_file_as_people_save_it_gives_the_same_pack(read, form):
    name, data = SAVED[form]
    assert read(data, name) == read(as_csv([HEADER, *ROWS]))


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        (
            "p.csv",
            as_csv([HEADER, ROWS[0], [], [MOTION, "both", "A point.", "No."]]),
            "row 4: the side is 'both'",
        ),
        (
            "p.csv",
            as_csv([HEADER, [MOTION, "for", "A point.", ""]]),
            "row 2: the rebuttal is empty",
        ),
        ("p.csv", as_csv([HEADER, ["", "for", "A point.", "No."]]), "row 2: the motion is empty"),
        ("p.csv", as_csv([HEADER, [*ROWS[0], "and more"]]), "row 2: it has more cells"),
        (
            "p.csv",
            as_csv([HEADER, ROWS[0], [MOTION, "against", *ROWS[0][2:]]]),
            "row 3: this point is also on the other",
        ),
        (
            "p.csv",
            b'motion,side,point,rebuttal\nM,for,Point,"No\nM,for,Other,Yes\n',
            "row 2: a quotation mark",
        ),
        ("p.csv", as_csv([HEADER[:3]]), "column rebuttal"),
        ("p.csv", as_csv([HEADER]), "no point"),
        ("p.csv", b"", "no header"),
        ("p.csv", bytes(range(256)), "not plain text"),
        (
            "p.xlsx",
            as_workbook([HEADER, [MOTION, "for", "", "No."]]),
            "sheet Cases, row 2: the point is empty",
        ),
        ("p.xlsx", b"PK\x03\x04 cut short", "p.xlsx"),
        ("p.yaml", b"motion: x\npoints:\n - point: a: b\n", "line 3"),
        ("p.yaml", b"format: 2\n", "format"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_fault_is_named_with_its_row(read, name, data, cause):
    with pytest.raises(UnusableFileError, match=cause):
        read(data, name)


def test_a_whole_pack_is_read_as_it_is():
    (pack,) = read_packs(SHIPPED / "packs" / "zoos.yaml")
    assert pack.id == "zoos" and pack.points[0].paths


def test_an_added_pack_is_live_in_a_running_debate(read, settings):
    debate = Conversation(build_opponent(settings), "We should shut the school café", "for")
    added, (pack,) = AddedPacks(settings.packs), read(as_csv([HEADER, *ROWS]))
    added.add(pack)
    assert added() == (pack,)
    turn = debate.say(
        "Everyone is late to class because they are stuck waiting in line at the café."
    )
    assert ROWS[0][3] in turn.reply.text and ROWS[2][2] in turn.reply.text
    assert added.remove(pack.id)
    assert ROWS[1][3] not in debate.say("It sells little but cake, which is bad for us.").reply.text
    assert debate.flow.turns[0] == turn


def test_the_check_doubts_a_wrong_side_and_a_near_duplicate(read, settings):
    rows = [
        ["THW ban zoos", "against", "Zoos are cruel because animals suffer in tiny cages.", "No."],
        ["THW ban zoos", "against", "Zoos teach children about wildlife.", "No."],
        ["THW ban zoos", "against", "Zoos teach kids about wildlife.", "No."],
    ]
    causes = " ".join(map(str, check_packs(settings, read(as_csv([HEADER, *rows])))))
    assert 'tiny cages.": it is marked against' in causes and "nearly repeats" in causes


def test_all_that_is_shipped_passes_the_check(settings):
    assert [str(finding) for finding in check_packs(settings, None) if finding.fault] == []
