"""`booty serve`"""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from contextlib import suppress

from booty.commands.build import add_site_flags
from booty.formats.flags import edition_in
from booty.publish.build.cache import build_folder
from booty.publish.build.server import USUAL_PORT, addresses, listen
from booty.publish.build.site import build


def port_number(text: str) -> int:
    if not (text.isdecimal() and int(text) < 65536):
        raise ArgumentTypeError(f"{text!r} is not a port: use a number from 0 to 65535")
    return int(text)


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--host",
        nargs="?",
        const="0.0.0.0",
        default="127.0.0.1",
        metavar="ADDRESS",
        help="let other devices on the network in, at ADDRESS or at all of this computer's addresses",
    )
    parser.add_argument("--port", type=port_number, help=f"default: {USUAL_PORT}, or the next that is free")
    add_site_flags(parser)


def run(arguments: Namespace) -> int:
    edition = edition_in(arguments)
    # A variant gets a folder of its own, so that it can be served beside the book itself.
    site = build_folder() / ("variant" if any(edition) else "site")
    # An empty address, as from an unset variable, would mean every address.
    host = arguments.host or "127.0.0.1"
    # Listening comes first, so that a bad address is refused before a long build.
    with listen(site, host, arguments.port) as server:
        build(site, arguments.pyodide, edition)
        here, *elsewhere = addresses(host, server.port)
        print(f"The rulebook is at {here}")
        for address in elsewhere:
            print(f"Other devices on the network can open {address}")
        print("Press Ctrl+C to stop.", flush=True)
        with suppress(KeyboardInterrupt):
            server.serve_forever()
    return 0
