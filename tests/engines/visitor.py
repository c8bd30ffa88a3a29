"""Someone using the built site through Selenium."""

import time

from selenium.webdriver.common.by import By
from selenium.webdriver.support.ui import WebDriverWait

# WebKit's driver cannot follow a download, so the file is read as the page hands it to the browser.
CATCH_DOWNLOAD = """const create = URL.createObjectURL;
URL.createObjectURL = (file) => (file.text().then((text) => (window.downloaded = text)), create(file));"""


class Visitor:
    def __init__(self, driver):
        self.driver = driver

    def _wait(self, condition, description):
        return WebDriverWait(self.driver, 45, 0.1).until(condition, description)

    def find(self, selector):
        return self._wait(lambda driver: driver.find_element(By.CSS_SELECTOR, selector), selector)

    def open(self, address):
        self.driver.get("about:blank")
        self.driver.get(address)
        self.find("html[data-ready]")
        return self

    def tap(self, *names):
        for name in names:
            time.sleep(0.45)  # or a second Roll would be a double tap
            path = f"//button[starts-with(normalize-space(), '{name}') or starts-with(@aria-label, '{name}')]"
            self._wait(lambda driver, path=path: driver.find_element(By.XPATH, path), name).click()
        return self

    def has(self, meter, value):
        self.find(f"[role=meter][aria-label='{meter}'][aria-valuenow='{value}']")
        return self

    def status(self):
        """Not `.text`, from which WebKit's driver leaves out the title, though it is on the screen."""
        return self.find("[role=status]").get_property("textContent")

    def result(self, text):
        self._wait(lambda _: text in self.status(), text)
        return self

    def back_up(self):
        self.driver.execute_script(CATCH_DOWNLOAD)
        return self.tap("Back up")._wait(lambda driver: driver.execute_script("return window.downloaded"), "download")
