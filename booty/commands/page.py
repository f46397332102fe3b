"""A report as one HTML page."""

from html import escape
from pathlib import Path

from booty.formats.files import write_whole

_PAGE = """<!doctype html>
<html lang="{language}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>{title}</title>
<body style="max-width: 46rem; margin: auto; padding: 1rem; font-family: system-ui, sans-serif">
<main><h1 style="font-size: 1.5rem">{title}</h1>{report}</main>
"""


def write_page(file: Path, title: str, report: str, language: str = "en") -> None:
    write_whole(file, _PAGE.format(title=escape(title), report=report, language=language).encode())
