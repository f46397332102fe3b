"""The released address of `write_csv`."""

from booty.analysis.csv_file import write_csv

__all__ = ["write_csv"]
