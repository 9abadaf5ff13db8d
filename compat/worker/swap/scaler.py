"""A gradient scaler that is switched off, as PyTorch's is with `enabled=False` or without a GPU."""

from typing import Any

SCALERS = ("torch.amp.GradScaler", "torch.cuda.amp.GradScaler")


class DisabledScaler:
    def scale(self, outputs: Any) -> Any:
        return outputs

    def step(self, optimizer: Any, *args: Any, **kwargs: Any) -> Any:
        return optimizer.step(*args, **kwargs)

    def unscale_(self, optimizer: Any) -> None:
        pass

    def update(self, new_scale: Any = None) -> None:
        pass

    def get_scale(self) -> float:
        return 1.0

    def is_enabled(self) -> bool:
        return False

    def state_dict(self) -> dict[str, Any]:
        return {}

    def load_state_dict(self, state_dict: dict[str, Any]) -> None:
        pass


def is_disabled(torch: Any, args: tuple[Any, ...], kwargs: dict[str, Any]) -> bool:
    device = kwargs.get("device", args[0] if args and isinstance(args[0], str) else "cuda")
    return not kwargs.get("enabled", True) or (device == "cuda" and not torch.cuda.is_available())
