"""Users' files as text, and the error for one that cannot be used."""

import charset_normalizer


class UnusableFileError(ValueError):
    """Its message names the file, the place and the cause."""


def as_text(data: bytes, name: str) -> str:
    """Text as editors and spreadsheets save it, on Windows too."""
    text = charset_normalizer.from_bytes(
        data, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=100, enable_fallback=False
    ).best()
    if text is None or "\0" in str(text):
        raise UnusableFileError(f"{name} is not plain text; save it as text, in UTF-8")
    return str(text)


def spreadsheet_cell(text: str) -> str:
    """A spreadsheet would take a cell that starts with one of these for a formula."""
    return f"'{text}" if text.startswith(tuple("=+-@\t\r")) else text
