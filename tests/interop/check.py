"""Holds the reports to the published schemas, and our reading of Gherkin to the official one.

python tests/interop/check.py PARLOUR TOOLS, where TOOLS is the folder that .ci/run fills.
"""

import json
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

import jsonschema
import xmlschema
from gherkin.parser import Parser
from gherkin.pickles.compiler import Compiler
from gherkin.token_matcher_markdown import GherkinInMarkdownTokenMatcher
from junitparser import JUnitXml

FAILING = "tests/interop/failing"
SYNTAX = "tests/interop/syntax"
EXPECTED = Counter(passed=3, failed=6, skipped=1)
JVM_SCHEMA = (
    "./node_modules/@cucumber/cucumber-json-converter"
    "/dist/cjs/src/cucumber-jvm/CucumberJvmSchema.js"
)


def report(parlour: str, path: str, folder: Path, status: int) -> list[dict[str, Any]]:
    """Runs the features at `path`, and gives the run's messages."""
    command = [parlour, "spec", path, "--report", str(folder)]
    run = subprocess.run(command, capture_output=True, check=False)
    assert run.returncode == status, run
    lines = (folder / "messages.ndjson").read_bytes().splitlines()
    return [json.loads(line) for line in lines]


def of_kind(messages: list[dict[str, Any]], kind: str) -> list[Any]:
    return [message[kind] for message in messages if kind in message]


def verdict(statuses: list[str]) -> str:
    kinds = {it.lower() for it in statuses}
    return kinds.pop() if kinds in ({"passed"}, {"skipped"}) else "failed"


def count_junit(path: Path, tools: Path) -> Counter[str]:
    # GitLab and GitHub's actions read `file` and `line`, which are newer than this schema.
    tree = ElementTree.parse(path)
    for element in tree.iter("testcase"):
        assert Path(element.attrib.pop("file")).exists()
        assert int(element.attrib.pop("line")) > 0
    xmlschema.XMLSchema(tools / "junit-10.xsd").validate(tree.getroot())
    suites: Any = JUnitXml.fromfile(str(path))
    cases = [case for suite in suites for case in suite]
    counts = Counter(
        "skipped" if it.is_skipped else "passed" if it.is_passed else "failed"
        for it in cases
    )
    assert (suites.tests, suites.failures) == (len(cases), counts["failed"])
    return counts


def count_json(path: Path, tools: Path) -> Counter[str]:
    script = f"JSON.stringify(require('{JVM_SCHEMA}').default)"
    command = ["node", "--input-type=commonjs", "--print", script]
    features = json.loads(path.read_bytes())
    jsonschema.validate(
        features, json.loads(subprocess.check_output(command, cwd=tools))
    )
    return Counter(
        verdict([step["result"]["status"] for step in case["steps"]])
        for feature in features
        for case in feature["elements"]
    )


def count_messages(messages: list[dict[str, Any]], tools: Path) -> Counter[str]:
    path = tools / "node_modules/@cucumber/messages/messages.schema.json"
    validator = jsonschema.Draft202012Validator(json.loads(path.read_bytes()))
    for message in messages:
        validator.validate(message)
    statuses: dict[str, list[str]] = {}
    for step in of_kind(messages, "testStepFinished"):
        attempt = statuses.setdefault(step["testCaseStartedId"], [])
        attempt.append(step["testStepResult"]["status"])
    return Counter(verdict(it) for it in statuses.values())


def essence(node: Any) -> Any:
    """A document or pickle without ids, columns and the other optional members."""
    optional = {
        "id",
        "astNodeId",
        "astNodeIds",
        "column",
        "keywordType",
        "type",
        "comments",
    }
    if isinstance(node, dict):
        return {key: essence(it) for key, it in node.items() if key not in optional}
    if isinstance(node, list):
        return [essence(it) for it in node]
    return node


def compare_with_official(messages: list[dict[str, Any]], folder: str) -> int:
    pickles = of_kind(messages, "pickle")
    documents = of_kind(messages, "gherkinDocument")
    assert len(documents) == len(list(Path(folder).rglob("*.feature*")))
    for ours in documents:
        uri = ours["uri"]
        matcher = GherkinInMarkdownTokenMatcher() if uri.endswith(".md") else None
        parsed = Parser().parse(Path(uri).read_text("utf-8"), matcher)
        theirs: Any = {**parsed, "uri": uri}
        # Of Markdown, the official parser drops the prose, which we keep.
        assert matcher or essence(ours) == essence(theirs), uri
        compiled = [dict(it) for it in Compiler().compile(theirs)]
        own = [it for it in pickles if it["uri"] == uri]
        assert essence(own) == essence(compiled), uri
    return len(pickles)


def main(parlour: str, tools: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        messages = report(parlour, FAILING, folder, status=1)
        counts = [
            count_junit(folder / "junit.xml", tools),
            count_json(folder / "cucumber.json", tools),
            count_messages(messages, tools),
        ]
        assert counts == [EXPECTED] * 3, counts
        print(f"JUnit, JSON and Messages are valid and agree: {dict(EXPECTED)}")
        for path, status in (("features", 0), (SYNTAX, 1)):
            messages = report(parlour, path, folder, status)
            scenarios = compare_with_official(messages, path)
            print(f"The official parser reads the same {scenarios} scenarios in {path}")
        count_messages(messages, tools)


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]))
