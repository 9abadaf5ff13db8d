"""What leaves each module, forward and backward, to name the first that diverges."""

from collections import Counter
from typing import Any

from compat.frameworks import Framework
from compat.protocol.fingerprint import Fingerprint
from compat.worker.model.tasks import leaves


class Watch:
    def __init__(self, framework: Framework, model: Any) -> None:
        self._framework = framework
        self._calls: Counter[str] = Counter()
        self._seen: dict[str, Fingerprint] = {}
        self._consumers: dict[int, tuple[Any, str]] = {}
        for name, module in model.named_modules():
            label = f"{name or 'the model'} ({type(module).__name__})"
            module.register_forward_pre_hook(lambda _, inputs, label=label: self._enter(label, inputs))
            module.register_forward_hook(lambda _, inputs, output, label=label: self._leave(label, output))

    def take(self) -> dict[str, Fingerprint]:
        seen, self._seen = self._seen, {}
        self._calls.clear()
        self._consumers.clear()
        return seen

    def _first_tensor(self, value: Any) -> Any:
        return next((each for each in leaves(value) if isinstance(each, self._framework.torch.Tensor)), None)

    def _enter(self, label: str, inputs: tuple[Any, ...]) -> None:
        tensor = self._first_tensor(inputs)
        if tensor is None or not tensor.requires_grad:
            return
        key = id(tensor)
        if key not in self._consumers:
            tensor.register_hook(lambda gradient: self._note(f"backward of {self._consumers[key][1]}", gradient))
        # A parent hands its input on, so the last to take it is the innermost.
        self._consumers[key] = tensor, label

    def _leave(self, label: str, output: Any) -> None:
        self._note(f"forward of {label}", self._first_tensor(output))

    def _note(self, name: str, tensor: Any) -> None:
        self._calls[name] += 1
        suffix = f", call {self._calls[name]}" if self._calls[name] > 1 else ""
        self._seen[name + suffix] = self._framework.fingerprint(tensor)
