"""What a failing row says about the shims, and about writing its lines otherwise."""

import shlex
from collections.abc import Iterator, Mapping

from compat.results.schema import Finding, ModelRow, Verdict
from compat.shims.advice import instead


def ways_out(model: ModelRow, findings: Mapping[str, Finding]) -> Iterator[str]:
    tried = model.with_shims
    if tried and tried.verdict is model.verdict is Verdict.PASS:
        return
    if tried and tried.verdict is Verdict.PASS:
        yield f"it passes with shims: {_command(model)}"
    elif tried:
        yield f"with shims it is {tried.verdict}: {tried.cause}"
    if (own := model.with_own_shims) and own.verdict is Verdict.PASS:
        yield "it agrees once its findings alone are shimmed, so it has no other fault"
    elif own:
        yield f"with only its findings shimmed it is {own.verdict}: {own.cause}"
    if model.source in ("script", "file", "module"):
        held = (findings[id] for id in model.findings if id in findings)
        advice = {instead(finding.api, finding.triggers): finding for finding in held}
        yield from (f"for {finding.api}, {text}" for text, finding in advice.items() if text)


def _command(model: ModelRow) -> str:
    if model.source == "script":
        return f"compat exec {model.name}"
    return f"train it with compat exec SCRIPT, or check it with compat run --shims --models {shlex.quote(model.name)}"
