"""Flow sheets as Markdown, CSV and a printable page. In each, a user's words stay plain text."""

import csv
import io
import re
from collections.abc import Iterator, Mapping
from html import escape

from bot.engine.debrief import Report
from knowledge.files import spreadsheet_cell

AUTHORS = {"user": "you", "bot": "Rejoinder", "notes": "notes"}
STATUSES = {"dropped": "no answer heard"}
PRINT_STYLE = (
    "@page{size:landscape}body{font:10pt/1.35 system-ui,sans-serif}"
    "table{border-collapse:collapse;width:100%}tr{break-inside:avoid}"
    "td,th{border:1px solid #888;padding:4pt;vertical-align:top;text-align:left}"
)


def as_markdown(report: Report) -> str:
    def text(words: str) -> str:
        return re.sub(r"[\\`*_{}\[\]<>|#&~!]", r"\\\g<0>", " ".join(words.split()))

    header, *rows = (f"| {' | '.join(map(text, row))} |" for row in _table(report))
    rule = "|---" * (len(report.columns) + 3) + "|"
    advice = (f'1. {text(item.text)} "{text(item.quote)}"' for item in report.debrief)
    lines = [f"# {text(_title(report))}", "", header, rule, *rows, "", "## Debrief", "", *advice]
    return "\n".join(lines) + "\n"


def as_page(report: Report) -> str:
    def row(cells: list[str], tag: str) -> str:
        return f"<tr>{''.join(f'<{tag}>{escape(cell)}</{tag}>' for cell in cells)}</tr>"

    header, *rows = _table(report)
    title = escape(_title(report))
    advice = (f"<li>{escape(i.text)} <q>{escape(i.quote)}</q></li>" for i in report.debrief)
    return (
        f'<!doctype html><html lang="en"><meta charset="utf-8"><title>{title}</title>'
        f"<style>{PRINT_STYLE}</style><h1>{title}</h1>"
        f"<table><thead>{row(header, 'th')}</thead>{''.join(row(r, 'td') for r in rows)}</table>"
        f"<h2>Debrief</h2><ol>{''.join(advice)}</ol></html>"
    )


def as_csv(reports: Mapping[str, Report]) -> str:
    """One line for each thing said, under the name of its debater."""
    out = io.StringIO("\ufeff")  # without the mark, Excel misreads UTF-8
    out.seek(0, io.SEEK_END)
    writer = csv.writer(out)
    writer.writerow(["debater", "argument", "side", "status", "speech", "speaker", "text"])
    for name, report in reports.items():
        for row in report.rows:
            about = [name, row.label, row.side, STATUSES.get(row.status, row.status)]
            for cell in row.cells:
                speaker = name if cell.author == "user" else AUTHORS[cell.author]
                said = [report.columns[cell.column].name, speaker, cell.text]
                writer.writerow(map(spreadsheet_cell, [*about, *said]))
        for item in report.debrief:
            advice = [name, "", "", item.kind, "Debrief", "", f"{item.text} {item.quote}"]
            writer.writerow(map(spreadsheet_cell, advice))
    return out.getvalue()


def _title(report: Report) -> str:
    return f"Flow: {report.statement}" if report.statement else "Flow"


def _table(report: Report) -> Iterator[list[str]]:
    speeches = (f"{column.name} ({AUTHORS[column.author]})" for column in report.columns)
    yield ["Argument", "Side", "Status", *speeches]
    for row in report.rows:
        cells = (
            " ".join(cell.text for cell in row.cells if cell.column == column)
            for column in range(len(report.columns))
        )
        yield [row.label, row.side, STATUSES.get(row.status, row.status), *cells]
