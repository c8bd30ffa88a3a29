"""Firefox and WebKit, as Debian builds them. Playwright drives only its own builds, so these go through Selenium."""

import os
import shutil
import socket
import subprocess

import pytest
from selenium import webdriver

from tools.in_pyodide import ROOT


def firefox(proxy):
    options = webdriver.FirefoxOptions()
    options.proxy = proxy
    options.binary_location = shutil.which("firefox-esr") or shutil.which("firefox")
    options.add_argument("-headless")
    driver = shutil.which("geckodriver") or str(ROOT / ".venv/gecko/bin/geckodriver")
    return webdriver.Firefox(options, webdriver.FirefoxService(driver))


def webkit(proxy):
    options = webdriver.WebKitGTKOptions()
    options.add_argument("--automation")
    # With the driver's own proxy setting, a WebSocket goes round the proxy.
    proxies = {f"{scheme}_proxy": f"http://{proxy.http_proxy}" for scheme in ("http", "https", "all")}
    environment = {**os.environ, **proxies, "no_proxy": ",".join(proxy.no_proxy)}
    return webdriver.WebKitGTK(options, webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"), env=environment))


@pytest.fixture(scope="session")
def display():
    """WebKitGTK has no headless mode."""
    with subprocess.Popen(["Xvfb", "-displayfd", "1", "-nolisten", "tcp"], stdout=subprocess.PIPE, text=True) as server:
        yield f":{server.stdout.readline().strip()}"
        server.terminate()


@pytest.fixture
def dead_end():
    """A proxy for all but this machine, whose port takes no connection. So a browser looks up no outside name."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{held.getsockname()[1]}"
        yield webdriver.Proxy({"httpProxy": address, "sslProxy": address, "noProxy": ["127.0.0.1", "localhost"]})


@pytest.fixture(params=[firefox, webkit])
def driver(request, display, dead_end, monkeypatch, tmp_path):
    monkeypatch.setitem(os.environ, "DISPLAY", display)
    monkeypatch.setitem(os.environ, "HOME", str(tmp_path))  # where downloads go
    with request.param(dead_end) as driver:
        driver.set_window_size(500, 900)
        yield driver
