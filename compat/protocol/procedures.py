"""The scripts of what acts over several steps: optimizers, schedulers and gradient clipping."""

from compat.protocol.calls import Call, Form
from compat.protocol.replay import Section

STEPS = 12

# Gradients of four sizes, since an eps shows only beside a small one.
_PROBLEM = [
    "start = x0.detach().clone()",
    "scale = torch.tensor([1.0, 2.0**-3, 2.0**-7, 2.0**-11]).to(FLOAT).to(DEVICE)",
    "def gradient():",
    "    optimizer.zero_grad()",
    "    loss = ((x0 - target) * (x0 - target) * scale).sum()",
    "    loss.backward()",
    "    return loss",
    "rates = []",
    f"for step in range({STEPS}):",
    "    target = given(f'gradient{step}', x0.shape)",
]
_PLAIN_STEP = ["    gradient()", "    optimizer.step()"]


def sections(call: Call, callee: str) -> dict[Section, list[str]]:
    """`attributes` switch on what only some of them need."""
    if call.form is Form.CLIPPING:
        return {Section.FORWARD: _clipping(call, callee)}
    if call.form is Form.SCHEDULER:
        built = ["optimizer = torch.optim.SGD([x0], lr=0.125)", f"scheduler = {callee}(optimizer, {call.arguments})"]
        metric = "float(step)" if "metric" in call.attributes else ""
        step = [
            *_PLAIN_STEP,
            f"    scheduler.step({metric})",
            "    rates.append(float(optimizer.param_groups[0]['lr']))",
        ]
        return {
            Section.CONSTRUCT: built,
            Section.FORWARD: [*_PROBLEM, *step, "outputs = [np.array(rates), x0.detach() - start]"],
        }
    step = ["    optimizer.step(gradient)"] if "closure" in call.attributes else _PLAIN_STEP
    if "decay" in call.attributes:
        step = [*step, f"    optimizer.param_groups[0]['lr'] *= {call.attributes['decay']}"]
    built = [f"optimizer = {callee}({call.arguments})"]
    return {Section.CONSTRUCT: built, Section.FORWARD: [*_PROBLEM, *step, "outputs = [x0.detach() - start]"]}


def _clipping(call: Call, callee: str) -> list[str]:
    names = [f"x{index}" for index in range(len(call.operands))]
    return [
        *(f"({name} * given('gradient_{name}', {name}.shape)).sum().backward()" for name in names),
        f"norm = {callee}({call.arguments})",
        f"outputs = [{', '.join(f'{name}.grad' for name in names)}, norm]",
    ]
