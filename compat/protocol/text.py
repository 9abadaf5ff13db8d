"""File names that are not UTF-8. Python holds their odd bytes as lone surrogates, which no JSON file can."""

import os
import re
from pathlib import Path


def readable(text: str) -> str:
    r"""With each such byte written out, as in `caf\xe9.py`."""
    return text if text.isascii() else re.sub("[\ud800-\udfff]", _written_out, text)


def _written_out(match: re.Match[str]) -> str:
    code = ord(match[0])
    return f"\\x{code - 0xDC00:02x}" if 0xDC80 <= code <= 0xDCFF else f"\\u{code:04x}"


def on_disk(path: str) -> str:
    """Undoes `readable`, unless a file really has the name as it is written."""
    if "\\x" not in path or Path(path).exists():
        return path
    return re.sub(r"\\x([89a-f][0-9a-f])", lambda match: os.fsdecode(bytes.fromhex(match[1])), path)
