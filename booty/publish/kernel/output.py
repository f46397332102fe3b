"""The way to the page. A loop may write for ever, so this limits how much is sent, and how often."""

import io
import json
from collections.abc import Callable
from time import monotonic, sleep

# So many messages may go at once, and after them so many a second.
_BURST, _RATE = 400, 20
# Of the text that waits for its turn, this much is kept at each end.
_KEPT = 20_000
# Pictures, boards and the like, in one run.
_MOST_SHOWN = 100


class Output:
    post: Callable[[str], object]
    language: str
    book_url: str

    def begin(self, cell: int) -> None:
        self._cell, self._shown = cell, 0
        self._credit, self._then = float(_BURST), monotonic()
        self._stream, self._text = "", ""

    def send(self, kind: str, **content: object) -> None:
        self.flush()
        self.post(json.dumps({"kind": kind, "cell": self._cell, **content}))

    def show(self, kind: str, **content: object) -> None:
        self._shown += 1
        if self._shown <= _MOST_SHOWN:
            self.send(kind, **content)
        elif self._shown == _MOST_SHOWN + 1:
            self.send("cut")

    def is_full(self) -> bool:
        return self._shown > _MOST_SHOWN

    def clear(self, *, wait: bool) -> None:
        self.wait_turn()
        self._shown = 0
        self.send("clear", wait=wait)

    def write(self, stream: str, text: str) -> None:
        if self._text and stream != self._stream and self.may_send():
            self.flush()
        self._stream = self._stream if self._text else stream
        self._text += text
        if len(self._text) > 4 * _KEPT:
            self._text = f"{self._text[:_KEPT]}\n⋮\n{self._text[-_KEPT:]}"
        # No timer can run while a cell does, so text must not wait for more than it has to.
        if self.may_send():
            self.flush()

    def flush(self) -> None:
        text, self._text = self._text, ""
        if text:
            self.send("stream", stream=self._stream, text=text)

    def wait_turn(self) -> None:
        while not self.may_send():
            sleep(1 / _RATE)

    def may_send(self) -> bool:
        now = monotonic()
        self._credit, self._then = min(self._credit + (now - self._then) * _RATE, _BURST), now
        allowed = self._credit >= 1
        self._credit -= allowed
        return allowed


output = Output()


class Stream(io.TextIOBase):
    encoding = "utf-8"

    def __init__(self, name: str) -> None:
        self._name = name

    def writable(self) -> bool:
        return True

    def write(self, text: str) -> int:
        if not isinstance(text, str):
            raise TypeError(f"write() argument must be str, not {type(text).__name__}")
        output.write(self._name, text)
        return len(text)
