"""The exports, read by the programs that they are meant for."""

import csv
import datetime as dt
import json
import subprocess
from pathlib import Path

import pytest
from msgspec.structs import replace

from compliance.graph.load import load_graph
from compliance.outputs.exports import export
from compliance.outputs.exports.stix.catalog import render_catalog
from compliance.outputs.external import for_external
from tests.conftest import SHARED
from tests.exports import samples

pytestmark = pytest.mark.conformance

PROGRAMS = Path(__file__).parent / "programs"
WHOLE_BUNDLE = ("--strict", "--enforce-refs", "--disable", "103,302,401")
OWN_OBJECTS = ("--strict", "--strict-types", "--strict-properties")


@pytest.fixture(scope="module")
def assessments(example, request):
    found = {"example": example, "external": for_external(example)}
    found |= {"real": request.getfixturevalue("real")} if SHARED.is_dir() else {}
    return found | {name: build() for name, build in samples.SAMPLES.items()}


@pytest.fixture
def files(assessments, tmp_path):
    def write(format_name, suffix=".json"):
        paths = {name: tmp_path / f"{name}{suffix}" for name in assessments}
        for name, path in paths.items():
            path.write_bytes(export(format_name, assessments[name]))
        return paths

    return write


@pytest.fixture(scope="module")
def bundles(assessments, tmp_path_factory):
    """Files by name. Each outside program reads them all in one run, as starting it is slow."""
    fixed = samples.mixed(as_of=dt.date(2027, 1, 20), indirect_prompt_injection="pass")
    contents = {name: export("stix", each) for name, each in assessments.items() if name != "external"} | {
        "catalog": render_catalog(load_graph()),
        "fixed": export("stix", replace(fixed, chains=()), previous=[samples.mixed()], tlp="red"),
        "findings": export("stix", samples.ruled(), findings_only=True),
        "mixed-findings": export("stix", samples.mixed(), findings_only=True),
    }
    folder = tmp_path_factory.mktemp("bundles")
    for name, content in contents.items():
        (folder / f"{name}.json").write_bytes(content)
    return {name: folder / f"{name}.json" for name in contents}


def objects_of(path):
    return json.loads(path.read_bytes())["objects"]


def is_mitres(each):
    return each.get("external_references", [{}])[0].get("source_name") == "mitre-atlas"


def test_stix2_validator_passes_every_bundle(outside, bundles):
    done = outside("stix2_validator", *WHOLE_BUNDLE, *bundles.values())
    assert done.stdout.count("STIX JSON: Valid") == len(bundles)


def test_stix2_validator_passes_each_kind_of_our_own_objects_with_no_check_disabled(
    outside, bundles, tmp_path
):
    def kind(each):
        sources = [reference["source_name"] for reference in each.get("external_references", [])]
        return each["type"], each.get("relationship_type"), *each, *each.get("labels", [])[:1], *sources

    kinds = {
        kind(each): each for path in bundles.values() for each in objects_of(path) if not is_mitres(each)
    }
    ours = list({each["id"]: each for each in kinds.values()}.values())
    (tmp_path / "own.json").write_text(
        json.dumps({**json.loads(bundles["mixed"].read_bytes()), "objects": ours})
    )
    assert "STIX JSON: Valid" in outside("stix2_validator", *OWN_OBJECTS, tmp_path / "own.json").stdout


def test_stix2_validator_would_notice_a_missing_object(outside, tmp_path):
    broken = json.loads(export("stix", samples.mixed()))
    broken["objects"] = [each for each in broken["objects"] if each["type"] != "vulnerability"]
    (tmp_path / "broken.json").write_text(json.dumps(broken))
    assert outside("stix2_validator", *WHOLE_BUNDLE, tmp_path / "broken.json", check=False).returncode


def test_pycti_refuses_nothing_and_sends_nothing_that_could_replace_mitres(outside, bundles):
    results = json.loads(outside("opencti-python", PROGRAMS / "through_opencti.py", *bundles.values()).stdout)
    for (name, path), result in zip(bundles.items(), results, strict=True):
        objects, sent = objects_of(path), result["sent"]
        assert (result["count"], result["refused"]) == (len(objects), []), name
        assert [each["stix_id"] for each in sent] == [each["id"] for each in objects if is_mitres(each)], name
        assert {(each["confidence"], each["description"]) for each in sent} == {(0, None)}, name


def strings(node):
    if isinstance(node, str):
        yield node
    for child in node.values() if isinstance(node, dict) else node if isinstance(node, list) else ():
        yield from strings(child)


@pytest.fixture(scope="module")
def misp_events(outside, bundles):
    results = json.loads(outside("misp-python", PROGRAMS / "through_misp.py", *bundles.values()).stdout)
    assert [each for each in results if "errors" in each] == []
    return {name: json.loads(Path(f"{path}.event").read_bytes()) for name, path in bundles.items()}


def test_misp_stix_converts_without_errors_and_keeps_the_verdicts(bundles, misp_events):
    for name, path in bundles.items():
        objects = objects_of(path)
        verdicts = {
            each["content"] for each in objects if each["type"] == "note" and "object_marking_refs" in each
        }
        assert {*verdicts, objects[-1]["description"]} <= set(strings(misp_events[name])), name


@pytest.mark.parametrize("name", ["mixed", "mixed-findings"])
def test_the_galaxy_of_misps_event_holds_the_failing_modes_and_no_others(misp_events, name):
    event = misp_events[name]
    [galaxy] = [each for each in event.get("Event", event)["Galaxy"] if "vulnerability" in each["type"]]
    held = {each["value"].split()[0] for each in galaxy["GalaxyCluster"]}
    assert held == {mode for mode, status in samples.MODES.items() if status == "fail"}


@pytest.mark.parametrize(
    ("format_name", "schema"),
    [
        ("oscal-results", "oscal/oscal_assessment-results_schema.json"),
        ("oscal-poam", "oscal/oscal_poam_schema.json"),
        ("sarif", "sarif/sarif-schema-2.1.0.json"),
    ],
)
def test_the_official_schema_accepts_it(outside, files, shared, format_name, schema):
    done = outside(
        "check-jsonschema", "--schemafile", shared / "standards" / schema, *files(format_name).values()
    )
    assert "ok -- validation done" in done.stdout


def test_trestle_imports_and_validates(outside, files, assessments, tmp_path):
    """One file of each kind is imported. The others are put where an import would put them."""
    (workspace := tmp_path / "workspace").mkdir()
    outside("trestle", "init", cwd=workspace)
    kinds = {"oscal-results": "assessment-results", "oscal-poam": "plan-of-action-and-milestones"}
    for format_name, kind in kinds.items():
        paths = files(format_name)
        outside("trestle", "import", "-f", paths.pop("hostile"), "-o", "hostile", cwd=workspace)
        for name, path in paths.items():
            (workspace / kind / name).mkdir()
            path.rename(workspace / kind / name / f"{kind}.json")
    done = outside("trestle", "validate", "-a", cwd=workspace)
    assert done.stdout.count("VALID: Model") == len(kinds) * len(assessments)
    assert "INVALID" not in done.stdout + done.stderr


def test_sarif_tools_counts_the_errors(outside, files, example):
    serious = sum(
        mode.status == "fail" and mode.severity in ("critical", "high") for mode in example.failure_modes
    )
    serious += len({each.check for each in example.unmapped if each.unassigned})
    assert f"error: {serious}\n" in outside("sarif", "summary", files("sarif", ".sarif")["example"]).stdout


def test_junitparser_fails_only_where_something_failed(outside, files):
    codes = {
        name: outside("junitparser", "verify", path, check=False).returncode
        for name, path in files("junit", ".xml").items()
    }
    assert codes.pop("real", 1) == 1
    assert codes == {
        "example": 1,
        "external": 1,
        "mixed": 1,
        "hostile": 1,
        "ruled": 1,
        "all_clean": 0,
        "all_unknown": 0,
        "all_inapplicable": 0,
    }


def test_libreoffice_computes_no_formula(tmp_path):
    names = {format_name: f"as-{format_name}.{format_name}" for format_name in ("csv", "xlsx")}
    for format_name, name in names.items():
        (tmp_path / name).write_bytes(export(format_name, samples.mixed("=1234*2&")))
    every_sheet = "csv:Text - txt - csv (StarCalc):44,34,76,1,,0,false,true,false,false,false,-1"
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    command = ["soffice", profile, "--headless", "--convert-to", every_sheet, "--outdir", "out"]
    subprocess.run([*command, *names.values()], cwd=tmp_path, check=True, capture_output=True, timeout=300)
    for format_name in names:
        shown = [path.read_text(errors="replace") for path in tmp_path.glob(f"out/as-{format_name}*")]
        cells = [
            cell.removeprefix("'") for text in shown for row in csv.reader(text.splitlines()) for cell in row
        ]
        assert cells.count("=1234*2& is the reason.") == len(samples.CONTROLS), format_name
