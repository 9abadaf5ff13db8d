"""A model's parameters in the order of their first use, by which a port's are matched with its original's."""

from typing import Any

from compat.worker.swap.intercept import Invocation, Proceed


class Layout:
    """A layer. Running statistics are listed too; other buffers are each implementation's own matter."""

    def __init__(self, model: Any) -> None:
        statistics = [(name, each) for name, each in model.named_buffers() if "running_" in name]
        self._known = {id(each): (name, each) for name, each in [*model.named_parameters(), *statistics]}
        self.shapes: dict[str, tuple[int, ...]] = {}

    def __call__(self, invocation: Invocation, proceed: Proceed) -> Any:
        module = invocation.module
        used = [*invocation.args, *invocation.kwargs.values()]
        used += [*module.parameters(), *module.buffers()] if module is not None and not invocation.constructs else []
        found = [
            self._known[id(each)]
            for item in used
            for each in (item if isinstance(item, (list, tuple)) else [item])
            if id(each) in self._known
        ]
        # Statistics last, since a module and the function behind it list them in different places.
        for name, tensor in sorted(found, key=lambda pair: "running_" in pair[0]):
            self.shapes.setdefault(name, tuple(tensor.shape))
        return proceed(invocation)
