import json

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from compat.frameworks import framework_class
from compat.protocol import script, wire
from compat.protocol.calls import Arguments, Call, Form, Operand, Parameter, View
from compat.protocol.literals import NoLiteral, checked, literal

PLAIN = st.one_of(
    st.none(), st.booleans(), st.integers(), st.floats(allow_nan=False), st.text(), st.just(...), st.slices(9)
)
NESTED = st.recursive(PLAIN, lambda inner: st.lists(inner, max_size=3) | st.lists(inner, max_size=3).map(tuple))


@settings(derandomize=True, max_examples=200)
@given(NESTED)
def test_a_literal_is_its_value(value):
    assert eval(checked(literal(value)), {"np": np}) == value


@pytest.mark.parametrize("text", ["open('f')", "torch.load('f')", "x0.__class__", "[i for i in x0]", "np.load"])
def test_a_stored_call_cannot_bring_code_along(text):
    with pytest.raises(NoLiteral):
        script.sections(
            Call("torch.relu", Form.FUNCTION, Arguments((text,))), framework_class("torch"), "float32", "cpu"
        )


def test_a_call_crosses_the_wire_whole():
    operand = Operand((2, 3), "int64", view=View((1, 0), sliced=(0,)), values=b"\x00\xff")
    call = Call(
        "torch.f",
        Form.METHOD,
        Arguments(("x0",), {"p": "1"}),
        (operand,),
        (Parameter("p", True, "2"),),
        state={"w": operand},
    )
    assert wire.decode(Call, json.loads(wire.encode(call))) == call


def test_calls_are_recorded_as_the_source_spells_them(frameworks, model_file):
    from compat.catalog import resolve
    from compat.config import Config
    from compat.investigate.experiments.train import first_shape_that_trains

    path = model_file(
        """
        x = F.softmax(x, 1) % 2
        y = x.transpose(1, 2)[..., ::2]
        y = y * 1
        y += y
        x = x.clone()
        x[:, torch.tensor([0, 2])] = self.inner(x[:, :2]).mT
        """,
        init="self.inner = nn.PReLU()\nnn.init.zeros_(self.inner.weight)",
    )
    (entry,) = resolve([str(path)], [], Config(), path.parent)
    _, done = first_shape_that_trains(frameworks.sides(), entry.recipe, 0)
    sites = {site.api.removeprefix("torch."): site for site in done.build.sites + done.train.sites}

    assert str(sites["nn.functional.softmax"].call.arguments) == "x0, 1"
    assert str(sites["Tensor.__mod__"].call.arguments) == "x0, 2"
    assert str(sites["Tensor.__iadd__"].call.arguments) == "x0, x0"
    assert sites["Tensor.__mul__"].call.operands[0].view == View((0, 2, 1, 3), stepped=(3,))
    assert sites["Tensor.__setitem__"].call.operands[1].values is not None
    assert sites["Tensor.mT"].call.form is Form.ATTRIBUTE
    assert sites["nn.init.zeros_"].phase.value == "build"
    line = next(number for number, text in enumerate(path.read_text().splitlines(), 1) if "self.inner(" in text)
    assert sites["nn.PReLU"].place == f"model.py:{line} in inner"


def test_a_tensor_that_was_on_the_cpu_is_replayed_there():
    def lines(*on_host):
        operands = tuple(Operand((2,), on_host=each) for each in on_host)
        call = Call("torch.nn.L1Loss", Form.MODULE, Arguments(), operands, forward=Arguments(("x0", "x1")))
        return "\n".join(
            line
            for each in script.sections(call, framework_class("torch"), "float32", "cuda").values()
            for line in each
        )

    assert (lines(False, True).count(".cpu()"), "module.to(DEVICE)" in lines(False, True)) == (1, True)
    assert (lines(True, True).count(".cpu()"), "module.to(DEVICE)" in lines(True, True)) == (2, False)
