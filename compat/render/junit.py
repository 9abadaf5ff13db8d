"""`junit.xml`, in the xunit2 form: a test case for each thing that counts for the exit status."""

from collections.abc import Mapping
from itertools import groupby
from xml.etree import ElementTree as ET

from compat.render.summary import conditions
from compat.render.text import plain
from compat.results.outcomes import FAULTS, Answer, Subject, fails, not_run, noun, outcomes, unfinished
from compat.results.schema import Finding, Run, Verdict


def junit_xml(run: Run) -> str:
    findings = {finding.id: finding for finding in run.findings}
    seconds = {Subject("model", model.name): model.seconds for model in run.models}
    cases = [_case(s, outcome, findings, seconds.get(s, 0.0)) for s, outcome in outcomes(run).items()]
    absent = Answer(Verdict.INCONCLUSIVE, cause="not run")
    cases += [_case(Subject(noun(run), name), absent, findings, 0.0) for name in not_run(run)]
    if reason := unfinished(run):
        cases.append(_case(Subject("check", "finished"), Answer(Verdict.INCONCLUSIVE, cause=reason), findings, 0.0))

    def group(case: ET.Element) -> str:
        return case.attrib["classname"]

    root = ET.Element("testsuites", name="compat")
    facts = conditions(run)
    for name, members in groupby(sorted(cases, key=group), group):
        suite = ET.SubElement(root, "testsuite", name=name)
        properties = ET.SubElement(suite, "properties")
        for label, line in facts.items():
            ET.SubElement(properties, "property", name=label, value=line)
        suite.extend(members)
        for total, tag in {"tests": "testcase", "failures": "failure", "errors": "error", "skipped": "skipped"}.items():
            suite.set(total, str(len(suite.findall(f".//{tag}"))))
        suite.set("time", f"{sum(float(case.attrib['time']) for case in suite.iter('testcase')):.3f}")
    ET.indent(root)
    return '<?xml version="1.0" encoding="utf-8"?>\n' + ET.tostring(root, encoding="unicode") + "\n"


def _case(subject: Subject, outcome: Answer, findings: Mapping[str, Finding], seconds: float) -> ET.Element:
    group = plain(f"{subject.kind}s.{subject.check}".rstrip("."))
    case = ET.Element("testcase", classname=group, name=plain(subject.name), time=f"{seconds:.3f}")
    if outcome.verdict is not Verdict.PASS:
        tag = "failure" if outcome.verdict in FAULTS else "error" if fails(subject, outcome) else "skipped"
        message = plain(f"{outcome.verdict.value}: {outcome.cause or ', '.join(outcome.findings)}")
        known = [findings[id] for id in outcome.findings if id in findings]
        lines = [plain(line) for f in known for line in (f"{f.id}: {f.message}", f.call, f.where, f.repro) if line]
        ET.SubElement(case, tag, type=outcome.verdict.value, message=message).text = "\n".join(lines)
    return case
