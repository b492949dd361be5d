"""Run in misp-stix's environment: converts each bundle, and prints the converter's results."""

import json
import sys

from misp_stix_converter import stix_2_to_misp

results = [stix_2_to_misp(bundle, output_name=f"{bundle}.event", overwrite=True) for bundle in sys.argv[1:]]
print(json.dumps(results, default=str))
