"""A real browser, and the checks that every screen must pass."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from axe_playwright_python.sync_playwright import Axe

# Preloading would copy style sheets inline, which a strict policy reports as the page's fault.
AXE = {"resultTypes": ["violations"], "preload": False}
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
SIZES = {"wide": {"width": 1280, "height": 800}, "narrow": {"width": 360, "height": 740}}


def launch(playwright, microphone):
    """The system's Chromium, or else Playwright's own. Its microphone plays that file once."""
    found = next(filter(None, map(shutil.which, ("chromium", "google-chrome"))), None)
    if not found:
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)
    fake = [
        "--use-fake-device-for-media-stream",
        f"--use-file-for-fake-audio-capture={microphone}%noloop",
    ]
    return playwright.chromium.launch(
        executable_path=found, channel=None if found else "chromium", args=QUIET + fake
    )


def inspect(page, name):
    """At both sizes, light and dark: nothing serious from axe-core, and no sideways scrolling.

    With SCREENSHOTS set to a folder, each is also saved there.
    """
    for size, scheme in (("narrow", "dark"), ("wide", "light")):
        page.set_viewport_size(SIZES[size])
        page.emulate_media(color_scheme=scheme)
        if folder := os.environ.get("SCREENSHOTS"):
            page.screenshot(
                path=Path(folder) / f"{name}-{size}.png", full_page=True, caret="initial"
            )
        faults = [
            (fault["id"], fault["nodes"][0]["html"])
            for fault in Axe().run(page, options=AXE).response["violations"]
            if fault["impact"] in ("serious", "critical")
        ]
        assert faults == [], (name, size)
        assert page.evaluate("document.documentElement.scrollWidth") <= SIZES[size]["width"], name


def press(page, name):
    """Reach a control with Tab alone, and press it."""
    control = page.get_by_role("button", name=name).or_(page.get_by_role("link", name=name)).first
    control.wait_for()
    for _ in range(120):
        if control.evaluate("element => element.matches(':focus')"):
            return page.keyboard.press("Enter")
        page.keyboard.press("Tab")
    raise AssertionError(f"the keyboard cannot reach {name}")
