"""Keeps what a build has made, until what it was made from changes."""

import os
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from filelock import FileLock, Timeout
from platformdirs import user_cache_path

from booty.paths import BOOK
from booty.publish.build.progress import tell
from booty.publish.build.sources import digest


def cache_folder() -> Path:
    return Path(os.environ.get("BOOTY_CACHE") or user_cache_path("booty-hunter", appauthor=False)).absolute()


def build_folder() -> Path:
    """This copy of the book's own folder in the cache."""
    return cache_folder() / "books" / digest(str(BOOK))


def cached(home: Path, key: str, make: Callable[[Path], object] = lambda _: None) -> Path:
    """A folder in `home` that `make` fills, once for each key. The last key's folder is then removed."""
    with locked(home / "lock"):
        if not (home / key).is_dir():
            with TemporaryDirectory(dir=home) as scratch:
                (draft := Path(scratch, "draft")).mkdir()
                make(draft)
                draft.rename(home / key)
            for older in home.iterdir():
                if older.is_dir() and older.name != key:
                    shutil.rmtree(older)
    return home / key


@contextmanager
def locked(file: Path) -> Iterator[None]:
    file.parent.mkdir(parents=True, exist_ok=True)
    lock = FileLock(file)
    try:
        lock.acquire(blocking=False)
    except Timeout:
        tell("Waiting for another build to finish…")
        lock.acquire()
    try:
        yield
    finally:
        lock.release()
