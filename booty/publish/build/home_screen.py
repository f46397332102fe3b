"""The web manifests and icons with which the site can be installed, or put on a phone's home screen."""

import json
from io import BytesIO
from pathlib import Path

from PIL import Image

from booty.core.art import FLOOR
from booty.core.i18n import LANGUAGES, say
from booty.formats.files import write_whole
from booty.publish.build.sources import EMBLEM, language_folder
from booty.publish.paper.pixels import painted

_MANIFEST = "manifest.webmanifest"
_ICON = "icons/{}.png"
_APPLE_SIZE, _SIZES = 180, (192, 512)
# A phone may cut an icon down to a circle of 80% of its width. With this margin, the emblem lies within that.
_MARGIN = 0.2


def head(root: str, language: str) -> str:
    """The tags for a page from which `root` leads to the top of the site."""
    return (
        f'<link rel="manifest" href="{root}{language_folder(language)}{_MANIFEST}">\n'
        f'<link rel="apple-touch-icon" href="{root}{_ICON.format(_APPLE_SIZE)}">\n'
        f'<meta name="theme-color" content="{FLOOR}">\n'
    )


def app_files(folder: Path, title: str) -> dict[str, Path]:
    """Writes the manifests and icons, and gives them by their paths in the site."""
    written = {_ICON.format(size): _icon(size) for size in (_APPLE_SIZE, *_SIZES)}
    written |= {language_folder(language) + _MANIFEST: _manifest(language, title) for language in LANGUAGES}
    for name, content in written.items():
        write_whole(folder / name, content)
    return {name: folder / name for name in written}


def _manifest(language: str, title: str) -> bytes:
    root = "../" if language_folder(language) else "./"
    # There is no `id`: it would count from the origin, and not from the site's own folder.
    manifest = {
        "name": title,
        "description": say("The rulebook of two card games, Ring and Battle").text(language),
        "lang": language,
        "start_url": "./",
        "scope": root,
        "display": "standalone",
        "theme_color": FLOOR,
        "background_color": FLOOR,
        "icons": [
            {"src": root + _ICON.format(size), "sizes": f"{size}x{size}", "type": "image/png", "purpose": use}
            for size in _SIZES
            for use in ("any", "maskable")
        ],
    }
    return json.dumps(manifest, ensure_ascii=False, indent=2).encode()


def _icon(size: int) -> bytes:
    width = 2 * round(size / (1 + 2 * _MARGIN) / 2)
    emblem = painted(EMBLEM.read_text(encoding="utf-8"), width)
    icon, png = Image.new("RGB", (size, size), FLOOR), BytesIO()
    icon.paste(emblem, ((size - width) // 2, (size - width) // 2), emblem)
    icon.save(png, "PNG")
    return png.getvalue()
