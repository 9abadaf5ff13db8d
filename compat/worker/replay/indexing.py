"""Reading and assigning with each kind of index, alone and beside each other."""

import itertools
from collections.abc import Callable, Iterator

from compat.protocol.calls import Arguments, Call, Form, Operand
from compat.protocol.replay import Outcome
from compat.worker.replay.guesses import counting

_READ, _ASSIGN = NAMES = ("torch.Tensor.__getitem__", "torch.Tensor.__setitem__")
_SHAPE = (3, 3, 5)
_ALL = "slice(None, None, None)"
_PLAIN = (_ALL, "1", "-1", "slice(1, None, None)", "slice(None, None, 2)", "slice(-2, 9, None)", "None", "...")
# No index comes twice: which of two assignments to one place wins is not defined.
_ADVANCED = ("[0, 2]", "[-1, 0]", counting((2,), 3), counting((3,), 2, "bool"))
_RARE = ("slice(2, 1, None)", "True", counting((), 1), counting((1, 2), 3), counting(_SHAPE, 2, "bool"))


def calls(api: str, run: Callable[[Call], Outcome]) -> Iterator[Call]:
    common = (*_PLAIN, *_ADVANCED)
    indices = [
        *((each,) for each in (*common[::-1], *_RARE)),
        *itertools.product(common, repeat=2),
        *((one, _ALL, other) for one in ("1", *_ADVANCED) for other in ("-1", *_ADVANCED[:3])),
        *((_ALL, each) for each in (*_RARE, counting(_SHAPE[1:], 2, "bool"))),
    ]
    for number, index in enumerate(indices):
        operands = [Operand(_SHAPE, requires_grad=True)]
        texts = []
        for part in index:
            operands += [part] if isinstance(part, Operand) else []
            texts.append(f"x{len(operands) - 1}" if isinstance(part, Operand) else str(part))
        text = texts[0] if len(texts) == 1 else f"({', '.join(texts)})"
        read = Call(_READ, Form.METHOD, Arguments(("x0", text)), tuple(operands))
        if (result := run(read).value("outputs[0]")) is None:
            continue
        if api == _READ:
            yield read
            continue
        for shape in (result.shape, result.shape[-1:])[: 1 + (number % 3 == 0)]:
            value = Operand(shape, requires_grad=True)
            yield Call(api, Form.METHOD, Arguments(("x0", text, f"x{len(operands)}")), (*operands, value))
        if number % 3 == 1 or len(index) == 1:
            yield Call(api, Form.METHOD, Arguments(("x0", text, "1.5")), tuple(operands))
