"""Run in pycti's environment: prints what its splitter refuses, and what it would send for ATLAS objects."""

import json
import sys
from pathlib import Path
from unittest.mock import MagicMock

from pycti import AttackPattern, CourseOfAction, OpenCTIStix2Splitter


def imported(text):
    count, refused, _ = OpenCTIStix2Splitter().split_bundle_with_expectations(text)
    client = MagicMock()
    client.get_attribute_in_extension.return_value = None
    client.get_attribute_in_mitre_extension.return_value = None
    importers = {"attack-pattern": AttackPattern(client), "course-of-action": CourseOfAction(client)}
    for each in json.loads(text)["objects"]:
        if each["type"] in importers and "created_by_ref" not in each:
            importers[each["type"]].import_from_stix2(stixObject=each, extras={})
    sent = [call.args[1]["input"] for call in client.query.call_args_list]
    return {"count": count, "refused": refused, "sent": sent}


print(json.dumps([imported(Path(name).read_text(encoding="utf-8")) for name in sys.argv[1:]], default=str))
