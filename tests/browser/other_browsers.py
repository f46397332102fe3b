"""The system's own Firefox and WebKit, driven through Selenium. Playwright can drive only its own builds."""

import os
import shutil
import subprocess
from contextlib import ExitStack, contextmanager

import pytest
from selenium import webdriver
from selenium.common.exceptions import (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    JavascriptException,
    NoSuchElementException,
    StaleElementReferenceException,
)
from selenium.webdriver.support.wait import WebDriverWait

from booty.formats.files import write_whole
from tests.browser.visiting import PATIENCE_MS, PHONE

# What a page that is still loading or being drawn again may answer.
NOT_YET = (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    JavascriptException,
    NoSuchElementException,
    StaleElementReferenceException,
)


class Tab:
    """One tab of a fresh profile. Selectors are CSS, and every step waits until it can be taken."""

    def __init__(self, driver):
        self.driver = driver

    def open(self, url):
        self.driver.get(url)

    def reload(self):
        # Firefox's driver would make a forced reload, which goes past the service worker.
        self.run("window.leaving = true; location.reload()")
        self.until(
            lambda: self.run("return !window.leaving && document.readyState === 'complete'"), "a reload"
        )

    def back(self):
        self.driver.back()

    def run(self, script, *arguments):
        """What the body of a function returns. A promise is awaited."""
        return self.driver.execute_script(script, *arguments)

    def until(self, holds, what):
        wait = WebDriverWait(self.driver, PATIENCE_MS / 1000, 0.05, NOT_YET)
        return wait.until(lambda _: holds(), f"Waited in vain for {what}")

    def wait_for(self, selector, text=""):
        """The first visible element that matches, and whose text has these words in it."""
        script = """return [...document.querySelectorAll(arguments[0])]
            .find((one) => one.getClientRects().length && one.textContent.includes(arguments[1]))"""
        return self.until(lambda: self.run(script, selector, text), f"{selector} {text}")

    def scroll_to(self, selector, text=""):
        element = self.wait_for(selector, text)
        self.run("arguments[0].scrollIntoView({ block: 'center', behavior: 'instant' })", element)
        return element

    def click(self, selector, text=""):
        self.until(lambda: self.scroll_to(selector, text).click() or True, f"a click on {selector} {text}")

    def type(self, selector, keys):
        self.scroll_to(selector).send_keys(keys)

    def live(self, selector=".booty-explorer"):
        """Brings a diagram into view and waits until Python has taken it over."""
        self.scroll_to(selector)
        self.wait_for(f'{selector}[data-status="live"]')

    def phone(self):
        self.resize(**PHONE["viewport"])

    def screenshot(self, path):
        self.driver.save_screenshot(str(path))


class FirefoxTab(Tab):
    def __init__(self, driver):
        super().__init__(driver)
        self._logged = []
        driver.script.add_console_message_handler(self._logged.append)
        driver.script.add_javascript_error_handler(self._logged.append)

    def errors(self):
        """What has been logged as an error, or thrown and not caught."""
        return [entry.text for entry in self._logged if entry.level == "error"]

    def resize(self, width, height):
        size = {"width": width, "height": height}
        self.driver.browsing_context.set_viewport(context=self.driver.current_window_handle, viewport=size)


class WebKitTab(Tab):
    """This driver has no console log, so each page keeps its own errors, from the first step taken on it."""

    LISTEN = """window.noteError ??= (() => {
        const note = (what) => { sessionStorage.errors = `${sessionStorage.errors ?? ""}${what}\\0`; };
        addEventListener("error", ({ message }) => note(message));
        addEventListener("unhandledrejection", ({ reason }) => note(reason));
        return console.error = note;
    })();"""

    def run(self, script, *arguments):
        return super().run(self.LISTEN + script, *arguments)

    def errors(self):
        return self.run("return sessionStorage.errors ?? ''").split("\0")[:-1]

    def resize(self, width, height):
        frame = self.run("return [outerWidth - innerWidth, outerHeight - innerHeight]")
        self.driver.set_window_size(width + frame[0], height + frame[1])
        self.until(lambda: self.run("return innerWidth") == width, f"a width of {width}")


def _program(advice, *names):
    return next(filter(None, map(shutil.which, names)), None) or pytest.fail(
        f"No {names[0]} on PATH. {advice}"
    )


@contextmanager
def firefox(preferences=()):
    options = webdriver.FirefoxOptions()
    options.binary_location = _program("Try `apt install firefox-esr`.", "firefox-esr", "firefox")
    # Given the path, Selenium downloads nothing.
    driver_path = _program("conda-forge has it, and so has `cargo install geckodriver`.", "geckodriver")
    options.add_argument("-headless")
    options.enable_bidi = True
    for name, value in dict(preferences).items():
        options.set_preference(name, value)
    with webdriver.Firefox(options, webdriver.FirefoxService(driver_path)) as driver:
        yield FirefoxTab(driver)


@contextmanager
def webkit(folder):
    """WebKitGTK has no headless mode, so it gets a screen of its own. Its settings go in `folder`."""
    advice = "Try `apt install webkit2gtk-driver xvfb`."
    driver_path, xvfb = _program(advice, "WebKitWebDriver"), _program(advice, "Xvfb")
    # The window's own controls would keep it wider than a phone.
    write_whole(folder / "gtk-3.0/gtk.css", b"* { min-width: 0; padding: 0; margin: 0; font-size: 1px; }")
    command = [xvfb, "-displayfd", "1", "-screen", "0", "1400x1100x24", "-nolisten", "tcp"]
    with ExitStack() as stack:
        screen = stack.enter_context(subprocess.Popen(command, stdout=subprocess.PIPE, text=True))
        stack.callback(screen.terminate)
        settings = {"DISPLAY": f":{screen.stdout.readline().strip()}", "GDK_BACKEND": "x11"}
        settings["XDG_CONFIG_HOME"] = str(folder)
        service = webdriver.WebKitGTKService(driver_path, env=os.environ | settings)
        yield WebKitTab(stack.enter_context(webdriver.WebKitGTK(service=service)))
