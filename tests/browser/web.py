"""Plays the web app in Chromium and Firefox: python tests/browser/web.py PARLOUR [TEST...]

BROWSERS names fewer of them. With SCREENSHOTS set to a folder, pages are saved there.
"""

import inspect
import os
import sys
import tempfile
import traceback
from collections.abc import Callable
from contextlib import AbstractContextManager
from pathlib import Path

import connections
import playing
import screens
import slips
from chromium import chromium
from firefox import firefox
from selenium.webdriver.remote.webdriver import WebDriver
from server import Server
from visitor import CHROMIUM_ONLY, Visitor

Test = Callable[[Server, Visitor, Visitor], None]
BROWSERS: dict[str, Callable[[], AbstractContextManager[WebDriver]]] = {
    "chromium": chromium,
    "firefox": firefox,
}
TESTS: list[Test] = [
    test
    for module in (playing, slips, connections, screens)
    for name, test in vars(module).items()
    if inspect.isfunction(test) and inspect.getmodule(test) is module and name[0] != "_"
]


def passes(test: Test, binary: str, ann: Visitor, bob: Visitor) -> bool:
    with tempfile.TemporaryDirectory() as folder:
        server = Server(binary, folder)
        server.start()
        try:
            for visitor in (ann, bob):
                visitor.arrive(server.url)
            test(server, ann, bob)
            ann.forgive()
            bob.forgive()
            return True
        except Exception:  # noqa: BLE001 - the other tests still run
            traceback.print_exc()
            return False
        finally:
            for visitor in (ann, bob):
                visitor.browser.get("about:blank")
            server.kill()


def main(binary: str, *wanted: str) -> int:
    shots = Path(os.environ["SCREENSHOTS"]) if "SCREENSHOTS" in os.environ else None
    verdicts = []
    for name in os.environ.get("BROWSERS", " ".join(BROWSERS)).split():
        with BROWSERS[name]() as one, BROWSERS[name]() as two:
            ann, bob = Visitor(one, shots), Visitor(two, shots)
            for test in TESTS:
                is_wanted = not wanted or test.__name__ in wanted
                if is_wanted and (name == "chromium" or test not in CHROMIUM_ONLY):
                    verdicts.append(passes(test, binary, ann, bob))
                    verdict = "ok    " if verdicts[-1] else "FAILED"
                    print(verdict, name, test.__name__, flush=True)
    print(f"{verdicts.count(True)} passed, {verdicts.count(False)} failed")
    return 0 if verdicts and all(verdicts) else 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]) if len(sys.argv) > 1 else __doc__)
