import ast
import subprocess

import pytest

from compat.environments import installer
from compat.investigate.reduce.shrink_source import blank_literals
from compat.investigate.reduce.source_text import source_text

START = "d, w, i = {'a': 1.5, 'b': 'q', (1, 2): 3}, 6, (1,)\n"
EXPRESSIONS = [
    """f"{d['a']:>{w}.2f} {{x}} {d['b']!r}\\n" """,
    """f\'\'\'"{f"{d['b']}"}" isn't {w}\'\'\'""",
    """f"{w:{'<' if w else '>'}4}|" """,
    "d[(*i, 2)]",
]


@pytest.mark.parametrize("expression", EXPRESSIONS)
def test_rewritten_source_means_the_same_on_python_3_10(expression):
    source, python = f"{START}print({expression})", installer.find_python("3.10")
    written, rewritten = (
        subprocess.run([python, "-c", text], capture_output=True, text=True)
        for text in (source, source_text(ast.parse(source)))
    )
    assert written.stdout
    assert rewritten.stdout == written.stdout, rewritten.stderr


def test_only_the_literals_that_a_failure_needs_stay():
    tree = ast.parse("def f(key='k', pin=1234, mode='reflect'):\n    while key:\n        g(b'raw', f'{key} url', 3)")
    assert blank_literals(tree, lambda source: "reflect" in source)
    assert source_text(tree) == "def f(key='', pin=None, mode='reflect'):\n    while key:\n        g(b'', f'{key}', 3)"
    assert not blank_literals(tree, lambda source: None)
