import shutil

import pytest
from selenium import webdriver
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.ui import Select, WebDriverWait

pytestmark = pytest.mark.skipif(not shutil.which("chromedriver"), reason="needs Chromium and chromedriver")


class Page:
    def __init__(self, browser, url):
        self.browser = browser
        browser.get(url)
        self.wait_until(
            lambda: self.find_elements("#lang option") or self.find_element("#key-field").is_displayed()
        )

    def find_element(self, selector):
        return self.browser.find_element("css selector", selector)

    def find_elements(self, selector):
        return self.browser.find_elements("css selector", selector)

    def get_texts(self, selector):
        return self.browser.execute_script(
            "return [...document.querySelectorAll(arguments[0])].map(n => n.textContent)", selector
        )

    def select_options(self, *values):
        for value in values:
            self.find_element(f"label:has(input[value='{value}'])").click()

    def wait_until(self, condition):
        WebDriverWait(self.browser, 30, 0.05).until(lambda _: condition())

    def wait_for_output(self, *texts):
        self.wait_until(lambda: self.get_texts("#output .text") == list(texts))


@pytest.fixture(scope="module")
def browser():
    options = webdriver.ChromeOptions()
    for flag in (
        "--headless=new",
        "--no-sandbox",
        "--disable-dev-shm-usage",
        "--disable-background-networking",
    ):
        options.add_argument(flag)
    with webdriver.Chrome(options, webdriver.ChromeService(shutil.which("chromedriver"))) as browser:
        yield browser


@pytest.fixture
def page(browser, client):
    return Page(browser, client.url)


def test_page_is_keyboard_accessible(page):
    ActionChains(page.browser).send_keys(Keys.TAB * 6, "Do you have your ticket?").perform()
    page.wait_for_output("Hast du dein Ticket?")
    ActionChains(page.browser).send_keys(Keys.TAB * 2).perform()
    assert page.browser.switch_to.active_element.text == "Hast"
    assert "Haben" in page.browser.execute_script(
        "return getComputedStyle(document.activeElement, '::after').content"
    )


def test_page_shows_all_levels(page):
    Select(page.find_element("#lang")).select_by_value("ko")
    page.select_options("all")
    page.find_element("#text").send_keys("Thank you.")
    page.wait_for_output("고마워.", "고마워요.", "고맙습니다.")


def test_page_highlights_unresolved_segment(page):
    page.find_element("#text").send_keys("Can you come?")
    page.wait_until(lambda: page.find_elements(".unresolved .reason"))
    assert "1 unresolved" in page.find_element("#status").text


def test_page_escapes_markup_and_counts_code_points(page):
    markup_text = "😀 <script>window.hit=1</script><img src=x onerror=window.hit=1> Hast du Zeit?"
    page.select_options("detect")
    page.browser.execute_script(
        "const box = document.getElementById('text'); box.value = arguments[0]; box.dispatchEvent(new Event('input', {bubbles: true}))",
        markup_text,
    )
    page.wait_for_output(markup_text)
    assert "du" in page.get_texts("mark")
    page.select_options("rewrite", "formal")
    page.wait_for_output(markup_text.replace("Hast du", "Haben Sie"))
    assert page.get_texts("mark") == ["Haben", "Sie"]
    assert not page.find_elements("#output script, #output img") and not page.browser.execute_script(
        "return window.hit"
    )


def test_page_checks_file_and_downloads_fix(page, tmp_path):
    catalog = '{"a": "Hast du Zeit?", "b": "Kommst du mit?", "c": "Haben Sie Zeit?"}'
    (tmp_path / "de.json").write_text(catalog)
    page.browser.execute_cdp_cmd(
        "Browser.setDownloadBehavior", {"behavior": "allow", "downloadPath": str(tmp_path / "saved")}
    )
    page.select_options("check")
    page.find_element("#file").send_keys(str(tmp_path / "de.json"))
    page.wait_for_output("Haben Sie Zeit?", "Hast du Zeit?")
    page.find_element("a[download]").click()
    saved = tmp_path / "saved" / "de.json"
    page.wait_until(lambda: saved.exists() and saved.read_text() == catalog.replace("Haben Sie", "Hast du"))


def test_page_prompts_for_api_key(browser, start_server):
    page = Page(browser, start_server(key="sesame").url)
    page.find_element("[name=key]").send_keys("sesame")
    page.find_element("#text").send_keys("Hello")
    page.wait_for_output("Hallo.")


def test_page_loads_no_external_resource(page, client):
    loaded = page.browser.execute_script(
        "return performance.getEntriesByType('resource').map(entry => entry.name)"
    )
    assert loaded and all(url.startswith(client.url) for url in loaded)
