"""Runs a reproducer as its user will, but without the seconds that a new interpreter takes."""

import ast
import contextlib
import io
import json
from typing import Any

from compat.frameworks import Framework
from compat.protocol.last_call import LastCall
from compat.protocol.replay import Verification
from compat.protocol.script_run import Computed


def compute(framework: Framework, last_call: LastCall, source: str) -> Computed:
    names: dict[str, Any] = {}
    ended = verify(framework, last_call, source, names)
    return Computed(json.dumps(names.get("result"), default=repr), ended.stop, ended.line)


def verify(framework: Framework, last_call: LastCall, source: str, names: dict[str, Any]) -> Verification:
    """One statement at a time, so that even an abort has its line. `names` gets the program's variables."""
    names["__name__"] = "compat.reproducer"
    for statement in ast.parse(source).body:
        last_call.mark("", str(statement.lineno))
        try:
            with contextlib.redirect_stdout(io.StringIO()):
                exec(compile(ast.Module([statement], []), "<reproducer>", "exec"), names)
            framework.sync()
        except SystemExit as exit_:
            return Verification(bool(exit_.code), line=statement.lineno)
        except Exception as error:
            return Verification(stop=framework.stop_for(error, ""), line=statement.lineno)
    return Verification()
