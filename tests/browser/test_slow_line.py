"""Firefox stops a service worker a minute after its last event, whatever it is doing. Here that is 8 s."""

import time

import pytest

from tests.browser.other_browsers import firefox

pytestmark = pytest.mark.slow

IMPATIENT = {"dom.serviceWorkers.idle_timeout": 4000, "dom.serviceWorkers.idle_extended_timeout": 4000}
SECONDS = 18
READY = '.booty-offline[data-state="ready"]'


@pytest.fixture
def tab():
    with firefox(IMPATIENT) as tab:
        yield tab


def opens_offline(tab, publisher, body):
    publisher.unreachable = ""
    tab.open(f"{publisher.url}docs/battle/rules.html")
    tab.wait_for(f"{body} #battle-hit")
    tab.live()


def test_a_first_visit_is_stored(tab, publisher):
    publisher.slow["docs/battle/rules.html"] = SECONDS
    tab.open(f"{publisher.url}docs/glossary.html")
    tab.wait_for(".booty-offline", "Saving for use offline…")
    tab.wait_for(READY)
    assert publisher.asked.count("docs/battle/rules.html") == 1
    opens_offline(tab, publisher, "body")


@pytest.mark.parametrize("forced", [False, True])
def test_a_new_edition_is_stored(tab, publisher, forced):
    tab.open(f"{publisher.url}docs/glossary.html")
    tab.wait_for(READY)
    publisher.publish_anew()
    publisher.slow["docs/battle/rules.html"] = SECONDS
    (tab.driver.refresh if forced else tab.reload)()
    tab.wait_for("[data-edition=new] .booty-offline", "Saving for use offline…")
    tab.wait_for(READY)
    opens_offline(tab, publisher, "[data-edition=new]")


def test_a_new_edition_is_stored_though_the_host_is_too_slow_to_announce_it(tab, publisher):
    tab.open(f"{publisher.url}docs/glossary.html")
    tab.wait_for(READY)
    publisher.publish_anew()
    publisher.slow = {"edition.txt": 3, "docs/battle/rules.html": SECONDS}
    tab.reload()
    tab.run("navigator.serviceWorker.addEventListener('controllerchange', () => (window.renewed = true))")
    tab.until(lambda: tab.run("return window.renewed"), "the new worker")
    opens_offline(tab, publisher, "[data-edition=new]")


def test_a_new_edition_that_is_stopped_half_way_leaves_the_old_one_whole(tab, publisher):
    tab.open(f"{publisher.url}docs/glossary.html")
    tab.wait_for(READY)
    publisher.publish_anew()
    publisher.slow["docs/battle/rules.html"], publisher.asked = 2 * SECONDS, []
    tab.reload()
    tab.until(lambda: "docs/battle/rules.html" in publisher.asked, "the download")
    tab.open("about:blank")
    time.sleep(SECONDS)  # Any look at the worker would keep it going.
    opens_offline(tab, publisher, "body:not([data-edition])")
