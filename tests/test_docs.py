import doctest
import json
import re
from pathlib import Path

import pytest

from tests.running import espadas

ROOT = Path(__file__).parent.parent


@pytest.mark.parametrize("page", ["README.md", "docs/library.md"])
def test_the_examples_run(page, monkeypatch):
    monkeypatch.chdir(ROOT)
    failed, attempted = doctest.testfile(page, module_relative=False, encoding="utf-8")
    assert (failed, attempted > 0) == (0, True)


def test_the_example_request_is_answered():
    [example] = re.findall(
        r"```json(.*?)```", (ROOT / "docs/bots.md").read_text("utf-8"), re.DOTALL
    )
    answer = espadas("bot", "casual", input=json.dumps(json.loads(example))).stdout
    assert json.loads(answer) == {"move": "AD"}  # it covers its partner's nil


def test_links_between_the_docs_lead_somewhere():
    pages = [*ROOT.glob("*.md"), *(ROOT / "docs").glob("*.md")]
    links = [
        page.parent / link
        for page in pages
        for link in re.findall(r"\]\((?!http)([^)#]+)", page.read_text("utf-8"))
    ]
    assert len(links) > 10
    assert [link for link in links if not link.exists()] == []
