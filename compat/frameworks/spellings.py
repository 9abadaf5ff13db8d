from collections.abc import Mapping
from typing import Any


class Spellings:
    """What code written for one framework may say that PyTorch does not understand. PyTorch's own adds nothing."""

    namespaces: tuple[str, ...] = ()
    """The modules that only this framework has, and whose members `translate` knows."""

    tensor_constants: Mapping[str, object] = {}
    """The attributes that only its tensors have, with the value that each has for any of PyTorch's."""

    def translate(self, spelled: str, torch: Any, native: bool) -> Any:
        """What the name stands for in `torch`, or None if it needs no translation.

        `native` says that the code runs on the framework that it was written for.
        """
        return None

    def translate_arguments(self, api: str, args: tuple[Any, ...], package: str) -> tuple[Any, ...]:
        """The arguments of a call that `package` makes, as another framework accepts them."""
        return args
