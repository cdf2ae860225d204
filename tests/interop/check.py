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

import jsonschema
import xmlschema
from gherkin.parser import Parser
from gherkin.pickles.compiler import Compiler
from junitparser import JUnitXml

FAILING = "tests/interop/failing"
EXPECTED = Counter(passed=3, failed=6)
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
    return "passed" if {it.lower() for it in statuses} == {"passed"} else "failed"


def count_junit(path: Path, tools: Path) -> Counter[str]:
    xmlschema.XMLSchema(tools / "junit-10.xsd").validate(path)
    suites: Any = JUnitXml.fromfile(str(path))
    cases = [case for suite in suites for case in suite]
    counts = Counter("passed" if case.is_passed else "failed" for case in cases)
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
        verdict(
            [it["result"]["status"] for it in case["steps"] + case.get("after", [])]
        )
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


def compare_with_official(messages: list[dict[str, Any]]) -> int:
    pickles = of_kind(messages, "pickle")
    documents = of_kind(messages, "gherkinDocument")
    assert len(documents) == len(list(Path("features").rglob("*.feature")))
    for ours in documents:
        uri = ours["uri"]
        theirs: Any = {**Parser().parse(Path(uri).read_text("utf-8")), "uri": uri}
        assert essence(ours) == essence(theirs), uri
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
        scenarios = compare_with_official(report(parlour, "features", folder, status=0))
        print(f"The official parser reads the same {scenarios} scenarios")


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]))
