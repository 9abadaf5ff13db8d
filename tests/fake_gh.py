"""Stands in for GitHub's `gh`. It lists `listing.json`, and leaves what it is sent in the working folder."""

import argparse
import re
import subprocess
from pathlib import Path

parser = argparse.ArgumentParser()
parser.add_argument("words", nargs="+")
for option in ("--jq", "--method", "--field", "--name", "--dir"):
    parser.add_argument(option)
for switch in ("--paginate", "--silent"):
    parser.add_argument(switch, action="store_true")
given = parser.parse_intermixed_args()

if given.words[:2] == ["run", "download"]:
    Path(given.dir).mkdir()
    Path(given.dir, f"from run {given.words[2]}").touch()
elif given.method:
    route = {"POST": r"([0-9]+)/comments", "PATCH": r"comments/([0-9]+)"}[given.method]
    number = re.fullmatch(f"repos/owner/name/issues/{route}", given.words[1])[1]
    Path(f"{given.method} {number}").write_text(Path(given.field.removeprefix("body=@")).read_text())
elif Path("listing.json").exists():
    subprocess.run(["jq", "--raw-output", given.jq, "listing.json"], check=True)
