"""Fuzzes the parsers with atheris. Words after the parser's name go to libFuzzer.

Each parser must answer or raise `BadInput`, whose message must be printable in every language. What it
accepts must come back the same when written and read again. Make each find a test in tests/formats/.
"""

import base64
import json
import sys
import tempfile
import zlib
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["booty"]):
    import booty
    from booty.core.i18n import LANGUAGES
    from booty.formats.judge import answers
    from booty.formats.link import read_link, write_link
    from booty.formats.record import read_record, write_record
    from booty.formats.story import story

TESTS = Path(__file__).resolve().parent.parent / "tests"
STATES = [booty.ring.deal(seed=1), booty.battle.deal(seed=1)]


def position(data: bytes) -> None:
    state = booty.parse(data.decode(errors="replace"))
    assert booty.parse(str(state)) == state
    state.svg(), state.explain_result(), [state.view(seat) for seat in state.seats]
    for move in state.legal_moves()[:3]:
        state.explain(move).text(), state.play(move).outcome


def move(data: bytes) -> None:
    state = STATES[len(data) % 2]
    verdict = state.explain(data.decode(errors="replace"))
    assert state.explain(str(verdict.move)) == verdict


def record(data: bytes) -> None:
    read = read_record(data)
    assert read_record(write_record(read).encode()) == read
    "".join(story(read)).encode()


def judge(data: bytes) -> None:
    try:
        replies = json.dumps(list(answers([data])))
    except booty.BadInput as error:
        raise AssertionError("the judge must answer every line") from error
    assert replies.isascii()


def link(data: bytes) -> None:
    # Chance never gets past the checksum, so what looks like JSON is packed properly first.
    if data.startswith(b"{"):
        data = b"#game=1." + base64.urlsafe_b64encode(zlib.compress(data))
    content = read_link(data.decode(errors="replace"))
    assert json.dumps(read_link(write_link(content))) == json.dumps(content)


def samples(parser: str) -> list[bytes]:
    examples = (TESTS / "cases" / "examples.jsonl").read_text(encoding="utf-8").splitlines()
    cases = [{key: value for key, value in json.loads(line).items() if key != "expect"} for line in examples]
    verdicts = (TESTS / "engine" / "verdicts.txt").read_text(encoding="utf-8").splitlines()
    records = [path.read_text(encoding="utf-8") for path in (TESTS / "formats" / "frozen").glob("*-1.txt")]
    texts = {
        "position": [line for line in verdicts if line.startswith(("ring", "battle"))],
        "move": [move + pad for case in cases for move in case["moves"] for pad in ("", " ")],
        "record": ["\n".join(text.splitlines()[:12]) for text in records],
        "judge": [json.dumps(case) for case in cases],
        "link": [write({"position": str(state)}) for state in STATES for write in (write_link, json.dumps)],
    }[parser]
    return [text.encode() for text in texts] + [texts[0].encode("utf-16")]


def main() -> None:
    parsers = {parser.__name__: parser for parser in (position, move, record, judge, link)}
    if len(sys.argv) < 2 or sys.argv[1] not in parsers:
        sys.exit(f"usage: fuzz.py {{{','.join(parsers)}}} [-max_total_time=SECONDS]")
    parser = parsers[sys.argv[1]]

    def try_one(data: bytes) -> None:
        try:
            parser(data)
        except booty.BadInput as error:
            for language in LANGUAGES:
                error.phrase.text(language).encode()

    # libFuzzer ends the process itself, so the corpus stays behind, with any find.
    corpus = Path(tempfile.mkdtemp(prefix="booty-fuzz-"))
    for number, sample in enumerate(samples(sys.argv[1])):
        (corpus / f"sample-{number}").write_bytes(sample)
    flags = ["-max_total_time=60", "-timeout=10", f"-artifact_prefix={corpus}/", *sys.argv[2:]]
    atheris.Setup([sys.argv[0], *flags, str(corpus)], try_one)
    atheris.Fuzz()


if __name__ == "__main__":
    main()
