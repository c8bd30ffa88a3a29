"""Firefox and WebKit, as Debian builds them. Playwright drives only its own builds, so these go through Selenium."""

import os
import shutil
import subprocess

import pytest
from selenium import webdriver

from tools.in_pyodide import ROOT


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr") or shutil.which("firefox")
    options.add_argument("-headless")
    options.set_preference("network.dns.forceResolve", "127.0.0.1")  # no name leads off this machine
    driver = shutil.which("geckodriver") or str(ROOT / ".venv/gecko/bin/geckodriver")
    return webdriver.Firefox(options, webdriver.FirefoxService(driver))


def webkit():
    options = webdriver.WebKitGTKOptions()
    options.add_argument("--automation")
    return webdriver.WebKitGTK(options, webdriver.WebKitGTKService(shutil.which("WebKitWebDriver")))


@pytest.fixture(scope="session")
def display():
    """WebKitGTK has no headless mode."""
    with subprocess.Popen(["Xvfb", "-displayfd", "1", "-nolisten", "tcp"], stdout=subprocess.PIPE, text=True) as server:
        yield f":{server.stdout.readline().strip()}"
        server.terminate()


@pytest.fixture(params=[firefox, webkit])
def driver(request, display, monkeypatch, tmp_path):
    monkeypatch.setitem(os.environ, "DISPLAY", display)
    monkeypatch.setitem(os.environ, "HOME", str(tmp_path))  # where downloads go
    with request.param() as driver:
        driver.set_window_size(500, 900)
        yield driver
