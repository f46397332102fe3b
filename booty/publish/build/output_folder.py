"""Puts a site's files into a folder, and never changes or removes a file that it did not write.

A ledger in the folder has the checksum of each file written. A file is ours only while it still matches.
"""

import hashlib
import json
import os
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from booty.core.errors import refusal
from booty.formats.files import is_read_only, write_whole

LEDGER = ".booty-files.json"


def checksum(file: Path) -> str:
    return hashlib.sha256(file.read_bytes()).hexdigest()


def deliver(files: Mapping[str, Path], folder: Path) -> None:
    """Makes the folder hold these files, written in their order, and removes those that we no longer have.

    If somebody else's file is in the way, nothing is changed.
    """
    wanted = {name: checksum(file) for name, file in files.items()}
    ours = _own_files(folder)
    due = [
        name for name in files if ours.get(name) != wanted[name] and not _holds(folder / name, wanted[name])
    ]
    if blocked := sorted({path for name in due if name not in ours and (path := _obstacle(folder, name))}):
        shown = "".join(f"\n  {path}" for path in blocked[:10])
        more = f"\n  and {len(blocked) - 10} more" if len(blocked) > 10 else ""
        raise refusal(
            "Nothing was written. These files are in the way, and were not written by booty or have been "
            f"changed since. Move them, or choose another folder.{shown}{more}"
        )
    _copy(files, folder, due, ours, wanted)
    for name in ours.keys() - files.keys():
        (folder / name).unlink()
        with suppress(OSError):  # Stops at the first folder that still holds something.
            os.removedirs((folder / name).parent)
    _write_ledger(folder, [(name, wanted[name]) for name in files if name in ours or name in due])


def offer(files: Mapping[str, Path], folder: Path) -> list[str]:
    """Copies the missing files and updates our own. Returns the names of those left as they were."""
    wanted = {name: checksum(file) for name, file in files.items()}
    ours = _own_files(folder)
    differing = [name for name in files if not _holds(folder / name, wanted[name])]
    due = [name for name in differing if name in ours or not _obstacle(folder, name)]
    _copy(files, folder, due, ours, wanted)
    _write_ledger(folder, list((ours | {name: wanted[name] for name in due}).items()))
    return [name for name in differing if name not in due]


def _copy(
    files: Mapping[str, Path], folder: Path, due: list[str], ours: dict[str, str], wanted: dict[str, str]
) -> None:
    # Both versions are entered first, so that either counts as ours if the copying is cut short.
    _write_ledger(folder, [*ours.items(), *((name, wanted[name]) for name in due)])
    for name in due:
        write_whole(folder / name, files[name].read_bytes())


def _holds(file: Path, expected: str) -> bool:
    return file.is_file() and checksum(file) == expected


def _obstacle(folder: Path, name: str) -> Path | None:
    """What stands where this file, or one of its folders, would go."""
    parents = [folder / parent for parent in Path(name).parents[:-1]]
    blocking = [path for path in parents if path.is_symlink() or (path.exists() and not path.is_dir())]
    return folder / name if os.path.lexists(folder / name) else next(iter(blocking), None)


def _own_files(folder: Path) -> dict[str, str]:
    ledger, root = folder / LEDGER, folder.resolve()
    try:
        entries = json.loads(ledger.read_bytes())["files"]
        # A link, a path that leads out of the folder, or a file that was made read-only is never ours.
        return {
            name: written
            for name, written in entries
            if root in (root / name).parents
            and (root / name).resolve() == root / name
            and _holds(root / name, written)
            and not is_read_only(root / name)
        }
    except (FileNotFoundError, ValueError, TypeError, KeyError):
        return {}  # Without a sound ledger, nothing can be shown to be ours.


def _write_ledger(folder: Path, entries: list[tuple[str, str]]) -> None:
    if (folder / LEDGER).is_symlink():  # A link in the ledger's place is never followed.
        (folder / LEDGER).unlink()
    write_whole(folder / LEDGER, json.dumps({"format": 1, "files": entries}).encode())
