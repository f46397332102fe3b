"""Writes files whole: a reader finds all of the old file or all of the new, even after a crash."""

import errno
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


def is_read_only(file: Path) -> bool:
    # An administrator has access to any file, but may have marked it all the same.
    return file.exists() and not (os.access(file, os.W_OK) and file.stat().st_mode & 0o222)


def check_writable(file: Path) -> None:
    """Renaming a draft would replace even a read-only file."""
    if is_read_only(file):
        raise PermissionError(errno.EACCES, "The file is read-only", str(file))


@contextmanager
def errors_naming(file: Path) -> Iterator[None]:
    """Puts an error down to this file, and not to a draft that its user never heard of."""
    try:
        yield
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(file)) from error


@contextmanager
def replacing(file: Path) -> Iterator[Path]:
    """Gives the path of a draft, which takes the file's place if the block ends well."""
    check_writable(file)
    target = file.resolve()
    draft = target.with_name(f".booty-{os.urandom(6).hex()}.part")
    with errors_naming(file):
        try:
            yield draft
            if target.exists():
                shutil.copymode(target, draft)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)


def write_whole(file: Path, content: bytes) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    with replacing(file) as draft:
        draft.write_bytes(content)
