"""A round by mouse, from the front page to its score, in the two other engines."""

import json
import time

import pytest

from tests.browser.drivers import Firefox, WebKit, until
from tests.running import CASUAL

SETTINGS = json.dumps({"pace": 0.01, "levels": CASUAL, "language": "en", "sound": False})
WATCH = """window.faults = [], ["error", "unhandledrejection", "securitypolicyviolation"].forEach(
  (kind) => addEventListener(kind, (e) => faults.push(`${kind}: ${e.message ?? e.reason}`), true)
)"""
# What to click next, and a point of it that nothing covers. The last card plays itself.
# Continue brings back a score that a late click has closed.
NEXT = """(() => {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const [target] = [
    ...all("dialog.round-over .primary"),
    ...all("button").filter((button) => /^(Play|Continue)$/.test(button.textContent.trim())),
    ...all(".bid-picker .confirm:enabled"),
    ...all('.bid-picker [data-bid="1"]:enabled'),
    ...(all(".held").length > 1 ? all(".held.open") : []),
  ];
  if (!target) return null;
  const { left, top, width, height } = target.getBoundingClientRect();
  for (const across of [0.5, 0.3, 0.15]) {
    const point = [left + width * across, top + height * 0.4].map(Math.round);
    if (target.contains(document.elementFromPoint(...point)))
      return { name: target.dataset.card ?? target.textContent.trim(), point };
  }
})()"""

SCORE = """[...document.querySelectorAll("dialog")]
  .find((dialog) => getComputedStyle(dialog).opacity === "1")?.innerText ?? ''"""


@pytest.fixture(params=[Firefox, WebKit])
def other_browser(request, tmp_path):
    with request.param.opened(tmp_path) as browser:
        yield browser


def test_a_round_is_played_to_its_score(other_browser, server, tmp_path):
    browser, clicked = other_browser, {}

    def something_new():
        """The page ignores what looks like a double click, so one that did nothing is repeated."""
        if not (wanted := browser.value_of(NEXT)):
            return None
        name, before = wanted["name"], clicked.get(wanted["name"])
        if name != "Next round" and (not before or time.monotonic() > before + 0.5):
            browser.click(*wanted["point"])
            clicked[name] = time.monotonic()
        return not before and name

    browser.go(server.url)
    browser.value_of(f"localStorage['espadas-settings'] = {json.dumps(SETTINGS)}")
    browser.go(server.url)
    browser.value_of(WATCH)
    try:
        while until(something_new, f"the next move; see {tmp_path}/page.png") != "Next round":
            pass
        until(lambda: "Fair deal: checked" in browser.value_of(SCORE), "the score to show")
    except AssertionError:
        (tmp_path / "page.png").write_bytes(browser.picture())
        raise
    assert "End of round 1" in browser.value_of(SCORE)
    assert browser.value_of("faults") == []
