"""Whether a user's model has changed the framework itself, which would carry over to the next model."""

from typing import Any

from compat.worker.frameworks import Framework


class Condition:
    def __init__(self, framework: Framework) -> None:
        self._framework = framework
        self._members, self._modes = self._read_members(), self._read_modes()

    def changed(self) -> bool:
        new = [each for key, each in self._read_members().items() if self._members.get(key) is not each]
        return self._read_modes() != self._modes or not all(map(self._is_frameworks_own, new))

    def _is_frameworks_own(self, member: Any) -> bool:
        """PyTorch wraps some of its own methods at first use."""
        code = getattr(member, "__code__", None)
        known = any(member is each for each in self._members.values())
        return not known and code is not None and code.co_filename.startswith(self._framework.torch.__path__[0])

    def _read_members(self) -> dict[tuple[int, str], Any]:
        torch = self._framework.torch
        kinds = [each for space in (torch.nn, torch.optim) for each in vars(space).values() if isinstance(each, type)]
        owners = {torch.Tensor, torch.nn.functional, *(base for kind in kinds for base in kind.__mro__)}
        return {(id(owner), name): each for owner in owners for name, each in vars(owner).items() if callable(each)}

    def _read_modes(self) -> tuple[object, ...]:
        torch = self._framework.torch
        return torch.is_grad_enabled(), str(torch.ones(1).dtype)
