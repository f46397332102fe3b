"""The site can be installed in each language, from under a sub-path."""

import re
from io import BytesIO
from urllib.parse import urljoin

import pytest
from PIL import Image, ImageColor

from booty.core.art import FLOOR, PAINT
from booty.publish.build.sources import named


def test_every_page_names_its_languages_manifest(site_folder):
    pages = {
        name: file
        for name, file in named(site_folder).items()
        if file.suffix == ".html" and not name.startswith("lite/")
    }
    pages = {
        name: file for name, file in pages.items() if 'http-equiv="refresh"' not in file.read_text("utf-8")
    }
    assert {"search.html", "hu/index.html"} <= pages.keys()
    for name, file in pages.items():
        [address] = re.findall('<link rel="manifest" href="(.*?)"', file.read_text(encoding="utf-8"))
        home = site_folder / ("hu" if name.startswith("hu/") else "")
        assert (file.parent / address).samefile(home / "manifest.webmanifest"), name


@pytest.mark.parametrize("folder", [pytest.param("", marks=pytest.mark.slow), "hu/"])
def test_chromium_reads_the_manifest_and_its_icons_are_there_offline(visit, publisher, folder):
    page = visit(f"{publisher.url}{folder}docs/glossary.html", service_workers="allow")
    page.wait_for_selector('.booty-offline[data-state="ready"]')
    publisher.unreachable = ""
    page.reload()
    read = page.context.new_cdp_session(page).send("Page.getAppManifest")
    manifest = read["manifest"]
    assert read["errors"] == []
    assert (manifest["startUrl"], manifest["scope"]) == (publisher.url + folder, publisher.url)
    assert (manifest["name"], manifest["display"]) == (page.locator(".brand").text_content(), "kStandalone")

    icons = {icon["sizes"]: icon["url"] for icon in manifest["icons"]}
    icons["180x180"] = urljoin(page.url, page.locator("[rel=apple-touch-icon]").get_attribute("href"))
    assert icons.keys() == {"180x180", "192x192", "512x512"}
    for size, url in icons.items():
        content = page.evaluate("async (url) => [...await (await fetch(url)).bytes()]", url)
        icon = Image.open(BytesIO(bytes(content)))
        assert f"{icon.width}x{icon.height}" == size
        assert icon.getpixel((0, 0)) == ImageColor.getrgb(FLOOR)
        colours = {colour for _, colour in icon.getcolors(icon.width**2)}
        assert {ImageColor.getrgb(PAINT[letter]) for letter in "RGBY"} <= colours
