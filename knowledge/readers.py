"""Read corpora as their makers publish them, as a stream. The format is told from the content."""

import csv
import io
import json
import re
import zlib
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import IO, Any, TypeVar
from zipfile import BadZipFile

import ijson
from fsspec.compression import compr
from fsspec.utils import infer_compression
from tqdm import tqdm

from knowledge.cleaning import Link
from knowledge.files import UnusableFileError
from knowledge.terms import Sign

HEAD_BYTES = 65_536
SIGNS = {
    **dict.fromkeys(("positive", "pos", "+", "1", "+1"), Sign.POSITIVE),
    **dict.fromkeys(("negative", "neg", "-", "\u2212", "-1"), Sign.NEGATIVE),
}
EDGE_COLUMNS = {"source", "sign", "target"}
TEXT_COLUMNS = ("argument", "perspective", "claim", "text")
DELIMITERS = ",;\t|"

Item = TypeVar("Item")
Items = Iterator[Link | str]  # a ready link, or text to extract links from
Reader = Callable[[IO[bytes]], Items]


def read_corpus(file: Path) -> Items:
    def items(stream: IO[bytes]) -> Items:
        reader = _reader_for(stream.read(HEAD_BYTES))
        stream.seek(0)
        return reader(stream)

    return _read(file, items)


def read_labels(file: Path) -> Iterator[tuple[str, str]]:
    """A knowledge base's ids and labels. A line with no tab is a title, and so is its own id."""

    def entries(stream: IO[bytes]) -> Iterator[tuple[str, str]]:
        rows = (line.strip().split("\t") for line in _lines(stream))
        return ((row[0], label.replace("_", " ")) for row in rows for label in row[1:] or row)

    return _read(file, entries)


def _read(file: Path, reader: Callable[[IO[bytes]], Iterator[Item]]) -> Iterator[Item]:
    try:
        size = file.stat().st_size
        with (
            file.open("rb") as raw,
            tqdm(desc=file.name, total=size, unit="B", unit_scale=True, delay=1) as bar,
        ):
            stream = compr[infer_compression(file.name)](raw, mode="rb")
            for count, item in enumerate(reader(stream)):
                if not count % 64:
                    bar.update(raw.tell() - bar.n)
                yield item
            bar.update(size - bar.n)
    except UnicodeError as error:
        raise UnusableFileError(f"{file}: this is not UTF-8 text; save it as UTF-8") from error
    except KeyError as error:
        raise UnusableFileError(f"{file}: a record has no {error}") from error
    except (
        OSError,
        EOFError,
        ValueError,
        TypeError,
        csv.Error,
        ijson.JSONError,
        BadZipFile,
        zlib.error,
    ) as error:
        raise UnusableFileError(f"{file}: {str(error).splitlines()[0]}") from error


def _reader_for(head: bytes) -> Reader:
    if b"\0" in head:
        raise UnicodeError
    text = head.decode("utf-8-sig", "ignore").lstrip()
    formats: tuple[tuple[str, Reader], ...] = (
        (r'\[\s*\{.*"causal_relation"', _causenet_array),
        (r'\{.*"causal_relation"', _causenet_lines),
        (r'\{\s*"arguments"', _args_me),
        (r'\[?\s*\{\s*"', _other_json),
        (r"Discussion (?:Title|Name):", _kialo),
        (r"/a/\[/r/|relation\thead\ttail", _conceptnet),
        (r"title\t.*?\nquestion\t", _debatepedia),
    )
    for pattern, reader in formats:
        if re.match(pattern, text, re.DOTALL):
            return reader
    return _table if any(map(_header, text.splitlines()[:20])) else _paragraphs


def _lines(stream: IO[bytes]) -> Iterator[str]:
    lines = io.TextIOWrapper(stream, "utf-8-sig")
    try:
        yield from iter(lines.readline, "")
    finally:
        if not stream.closed:
            lines.detach()  # the caller closes the file


def _caused(record: dict[str, Any]) -> Link:
    cause, effect = (record["causal_relation"][end]["concept"] for end in ("cause", "effect"))
    return Link(cause, Sign.POSITIVE, effect, "cause", int(record.get("support", 1)))


def _causenet_array(stream: IO[bytes]) -> Items:
    return map(_caused, ijson.items(_past_mark(stream), "item"))


def _causenet_lines(stream: IO[bytes]) -> Items:
    return (_caused(json.loads(line)) for line in _lines(stream) if line.strip())


def _past_mark(stream: IO[bytes]) -> IO[bytes]:
    stream.seek(3 if stream.read(3) == "\ufeff".encode() else 0)
    return stream


def _args_me(stream: IO[bytes]) -> Items:
    """The paper leaves out debate.org, whose posts are mostly not arguments."""
    for argument in ijson.items(_past_mark(stream), "arguments.item"):
        if "debate.org" not in argument.get("context", {}).get("sourceUrl", "").replace(
            "idebate", ""
        ):
            yield from (premise["text"] for premise in argument["premises"])


def _other_json(stream: IO[bytes]) -> Items:
    raise ValueError("this JSON is neither args.me nor CauseNet")


def _kialo(stream: IO[bytes]) -> Items:
    started = False
    for line in map(str.strip, _lines(stream)):
        if line == "Sources:":
            return
        label = re.match(r"(?:\d+\.)+(?: (?:Pro|Con|Thesis|Question):)?(?: |$)", line)
        started = started or bool(label)
        claim = re.sub(
            r"^-> See (?:[\d.]+$|discussion #\d+: )", "", line[label.end() if label else 0 :]
        )
        claim = re.sub(r"\[([^\]]*)\]\((?:\\.|[^)])*\)| ?\[\d+\]", r"\1", claim)
        if started and claim:
            yield re.sub(r"\\([][()])", r"\1", claim)


def _conceptnet(stream: IO[bytes]) -> Items:
    """The assertions dump, or the three columns of Li et al."""
    for cells in (line.rstrip("\n").split("\t") for line in _lines(stream)):
        if cells[0] == "Causes" and len(cells) >= 3:
            yield Link(cells[1], Sign.POSITIVE, cells[2], "cause")
        elif (
            cells[1:2] == ["/r/Causes"]
            and len(cells) >= 4
            and all(c.startswith("/c/en/") for c in cells[2:4])
        ):
            yield Link(cells[2].split("/")[3], Sign.POSITIVE, cells[3].split("/")[3], "cause")


def _debatepedia(stream: IO[bytes]) -> Items:
    rows = (line.split("\t") for line in _lines(stream))
    return (row[1] for row in rows if row[0].startswith(("pro_", "con_")) and len(row) > 1)


def _header(line: str) -> tuple[str, list[str]] | None:
    """The delimiter and the columns, if the line heads a table of edges or of arguments."""
    for delimiter in DELIMITERS:
        names = [name.strip(' "\r\n').lower() for name in line.split(delimiter)]
        if len(EDGE_COLUMNS.intersection(names)) > 1 or (
            len(names) > 1 and any(n in TEXT_COLUMNS for n in names)
        ):
            return delimiter, names
    return None


def _table(stream: IO[bytes]) -> Items:
    lines = _lines(stream)
    above, (delimiter, names) = next(
        (at, found) for at, line in enumerate(lines, 1) if (found := _header(line))
    )
    of_edges = len(EDGE_COLUMNS.intersection(names)) > 1
    if of_edges and (missing := EDGE_COLUMNS.difference(names)):
        raise ValueError(f"a table of edges needs a column named {missing.pop()}")
    for number, cells in enumerate(csv.reader(lines, delimiter=delimiter), above + 1):
        row = dict(zip(names, map(str.strip, cells), strict=False))
        if any(row.values()):
            yield (
                _edge(row, number)
                if of_edges
                else next((row[n] for n in TEXT_COLUMNS if n in row), "")
            )


def _edge(row: dict[str, str], number: int) -> Link:
    sign, support = SIGNS.get(row.get("sign", "").lower()), row.get("support") or "1"
    if not row.get("source") or not row.get("target"):
        raise ValueError(f"row {number}: an edge needs a source and a target")
    if sign is None:
        raise ValueError(
            f"row {number}: the sign is {row.get('sign', '')!r}, not positive or negative"
        )
    if not re.fullmatch(r"\d{1,12}(?:[.,]0+)?(?:[eE]\+0\d)?", support):
        raise ValueError(f"row {number}: the support is {support!r}, not a whole number")
    return Link(
        row["source"],
        sign,
        row["target"],
        row.get("verb", "").lower(),
        int(float(support.replace(",", "."))),
    )


def _paragraphs(stream: IO[bytes]) -> Items:
    """Plain text. A line that ends in mid-sentence runs on into the next."""
    paragraph: list[str] = []
    for line in _lines(stream):
        paragraph.append(line)
        if line.rstrip()[-1:] in ".?!" or len(paragraph) > 50:
            yield "".join(paragraph)
            paragraph = []
    yield "".join(paragraph)
