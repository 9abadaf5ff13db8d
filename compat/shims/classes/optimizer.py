"""The base of all optimizers, with PyTorch's groups, state and saved form."""

import copy
from collections import defaultdict
from typing import Any

from ..basics import is_tensor
from ..entries.modules import clear_gradients
from ..framework import Tensor, torch


class Count(float):
    """A step count. As a tensor, it would make each parameter's update wait for the one before."""

    def item(self) -> float:
        return float(self)


class Optimizer:
    def __init__(self, params: Any, defaults: dict[str, Any]) -> None:
        if is_tensor(params):
            raise TypeError("params argument given to the optimizer should be an iterable of Tensors or dicts")
        self.defaults = defaults
        self.state: defaultdict[Tensor, Any] = defaultdict(dict)
        self.param_groups: list[dict[str, Any]] = []
        if not (groups := list(params)):
            raise ValueError("optimizer got an empty parameter list")
        for group in groups if isinstance(groups[0], dict) else [{"params": groups}]:
            self.add_param_group(group)

    def __getstate__(self) -> dict[str, Any]:
        return {"defaults": self.defaults, "state": self.state, "param_groups": self.param_groups}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)

    def __repr__(self) -> str:
        lines = [f"{type(self).__name__} ("]
        for index, group in enumerate(self.param_groups):
            lines += [
                f"Parameter Group {index}",
                *(f"    {key}: {group[key]}" for key in sorted(group.keys() - {"params"})),
            ]
        return "\n".join([*lines, ")"])

    def add_param_group(self, param_group: dict[str, Any]) -> None:
        given = param_group["params"]
        if isinstance(given, set):
            raise TypeError("optimizer parameters need to be organized in ordered collections, not in a set")
        given = [given] if is_tensor(given) else list(given)
        if given and isinstance(given[0], tuple):
            param_group["param_names"], given = [name for name, _ in given], [one for _, one in given]
        known = {id(one) for group in self.param_groups for one in group["params"]}
        for parameter in given:
            if not is_tensor(parameter):
                raise TypeError(f"optimizer can only optimize Tensors, but one of the params is {type(parameter)}")
            if not parameter.is_leaf:
                raise ValueError("can't optimize a non-leaf Tensor")
            if id(parameter) in known:
                raise ValueError("some parameters appear in more than one parameter group")
        param_group["params"] = given
        for name, default in self.defaults.items():
            param_group.setdefault(name, default)
        self.param_groups.append(param_group)

    def _parameters(self) -> list[Tensor]:
        return [parameter for group in self.param_groups for parameter in group["params"]]

    def zero_grad(self, set_to_none: bool = True) -> None:
        clear_gradients(self._parameters(), set_to_none)

    def step(self, closure: Any = None) -> Any:
        raise NotImplementedError

    def state_dict(self) -> dict[str, Any]:
        numbers: dict[int, int] = {}
        for parameter in self._parameters():
            numbers.setdefault(id(parameter), len(numbers))
        state = {numbers[id(key)] if is_tensor(key) else key: _saved(values) for key, values in self.state.items()}
        groups = [group | {"params": [numbers[id(one)] for one in group["params"]]} for group in self.param_groups]
        return {"state": state, "param_groups": groups}

    def load_state_dict(self, state_dict: dict[str, Any]) -> None:
        groups = copy.deepcopy(state_dict["param_groups"])
        if [len(group["params"]) for group in groups] != [len(group["params"]) for group in self.param_groups]:
            raise ValueError("loaded state dict has parameter groups that don't match the optimizer's")
        by_number = dict(zip((one for group in groups for one in group["params"]), self._parameters(), strict=True))
        state: defaultdict[Any, Any] = defaultdict(dict)
        for key, values in state_dict["state"].items():
            state[by_number.get(key, key)] = _loaded(values, by_number[key]) if key in by_number else values
        groups = [
            self.defaults | saved | {"params": own["params"]}
            for saved, own in zip(groups, self.param_groups, strict=True)
        ]
        self.__setstate__({"state": state, "param_groups": groups})

    def _cuda_graph_capture_health_check(self) -> None:
        """Optimizers of libraries call it."""

    _accelerator_graph_capture_health_check = _cuda_graph_capture_health_check


def _saved(values: Any) -> Any:
    if not isinstance(values, dict):
        return values
    return {name: torch.tensor(float(value)) if isinstance(value, Count) else value for name, value in values.items()}


def _loaded(value: Any, parameter: Tensor, name: str = "") -> Any:
    if isinstance(value, dict):
        return {key: _loaded(item, parameter, key) for key, item in value.items()}
    if isinstance(value, (list, tuple)):
        return type(value)(_loaded(item, parameter) for item in value)
    if not is_tensor(value):
        return value
    return value.clone() if name == "step" else value.to(device=parameter.device, dtype=parameter.dtype).clone()
