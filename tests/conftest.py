import io
import os
import shutil
import signal
import sys
from pathlib import Path
from typing import NamedTuple

import pytest
from hypothesis import settings

from tests import sampling
from tests.checking import need
from whywrong.catalog.built_in import every_problem
from whywrong.cli import main
from whywrong.text.messages import speak

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# A shell's background job ignores Ctrl-C, and so would the commands that the tests interrupt.
signal.signal(signal.SIGINT, signal.default_int_handler)


def pytest_addoption(parser):
    about = "run all the tests of these problems (snake,cctv) and no others, or sample none (all)"
    parser.addoption("--problems", metavar="NAMES", help=about)


@pytest.hookimpl(trylast=True)  # after -k and -m, so that a sample is drawn from what they leave
def pytest_collection_modifyitems(config, items):
    chosen = sampling.chosen(items, config.getoption("problems"))
    config.hook.pytest_deselected(items=list(set(items) - set(chosen)))
    items[:] = chosen


@pytest.fixture(scope="session", autouse=True)
def _own_cache(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("WHYWRONG_CACHE", str(tmp_path_factory.mktemp("cache")))
        patch.delenv("WHYWRONG_LIBRARY", raising=False)
        patch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)  # it slows each of our processes
        yield


@pytest.fixture(autouse=True)
def _no_patching(request, monkeypatch):
    if not request.node.get_closest_marker("patching"):
        monkeypatch.setattr("whywrong.checking.check.Repair", lambda *_arguments: None)


@pytest.fixture(autouse=True)
def _no_tracing(request, monkeypatch):
    if not request.node.get_closest_marker("tracing"):
        monkeypatch.setattr("whywrong.checking.explain.Explainer._trace", lambda _self: None)


@pytest.fixture(params=every_problem(), ids=lambda problem: problem.name)
def problem(request):
    """Each of a sample of the problems, or each of them all in a test marked `every_problem`."""
    return request.param


@pytest.fixture
def official_cases():
    if not os.environ.get("WHYWRONG_CASES"):
        pytest.skip("WHYWRONG_CASES does not name a folder of official samples")
    return Path(os.environ["WHYWRONG_CASES"])


@pytest.fixture
def save(tmp_path):
    def save(name, content):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return save


class Result(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def cli(capsys, monkeypatch):
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    monkeypatch.setenv("COLUMNS", "80")

    def cli(*words, stdin=""):
        data = stdin if isinstance(stdin, bytes) else stdin.encode()
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data)))
        try:
            status = main([str(word) for word in words])
        except SystemExit as exit:
            status = exit.code
        return Result(status, *capsys.readouterr())

    yield cli
    speak("en")


@pytest.fixture
def on_a_terminal(cli, monkeypatch):
    def on_a_terminal(*words):
        with monkeypatch.context() as patch:
            patch.setenv("TERM", "dumb")  # no colours, so that the text can be compared
            patch.setattr(sys.stdout, "isatty", lambda: True)
            return cli(*words)

    return on_a_terminal


@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import sync_playwright  # slow, and most runs need no browser

    need("chromium")
    quiet = ["--disable-background-networking", "--disable-component-update"]
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"), args=quiet)


@pytest.fixture
def visit(browser):
    """Opens a file. The test fails if the page complains or asks for anything."""
    context, noise = browser.new_context(permissions=["clipboard-read", "clipboard-write"]), []

    def visit(path, link="", width=1100, height=800):
        page = context.new_page()
        page.set_viewport_size({"width": width, "height": height})
        for event in ("console", "pageerror", "dialog"):
            page.on(event, lambda what: noise.append(what))
        page.on("request", lambda r: r.url.startswith((path.as_uri(), "data:")) or noise.append(r))
        page.goto(path.as_uri() + link)
        return page

    yield visit
    context.close()
    assert noise == []
