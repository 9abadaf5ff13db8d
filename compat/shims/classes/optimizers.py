"""PyTorch's optimizers, from the algorithms in its documentation.

OneFlow's own kernels take the usual float32 steps of SGD and Adam, in one pass over the values.
"""

import functools
import math
from typing import Any

import numpy as np

from ..framework import Tensor, torch
from .optimizer import Count, Optimizer

__all__ = ["Optimizer"]

Group = dict[str, Any]
State = dict[str, Any]
# They choose among PyTorch's implementations of one formula.
_IDLE = {"foreach": None, "capturable": False, "differentiable": False, "fused": None}


@functools.cache
def _kernel(name: str, *inputs: str) -> Any:
    builder = torch.stateful_op(name)
    for input in ("model", "model_diff", *inputs):
        builder = builder.Input(input)
    return builder.Build()


def _fits_kernel(*tensors: Tensor) -> bool:
    """The kernels keep their settings in float32."""
    return all(tensor.dtype == torch.float32 and tensor.is_contiguous() for tensor in tensors)


def _in_float32(*values: float) -> list[float]:
    return [float(np.float32(value)) for value in values]


def _buffer(state: State, name: str, parameter: Tensor) -> Tensor:
    if name not in state:
        state[name] = torch.zeros_like(parameter).detach()
    return state[name]


def _counted(state: State) -> float:
    state["step"] = Count(float(state.get("step", 0)) + 1)
    return float(state["step"])


def _averaged(state: State, name: str, values: Tensor, decay: float) -> Tensor:
    return _buffer(state, name, values).mul_(decay).add_(values * (1 - decay))


def _decayed(parameter: Tensor, grad: Tensor, group: Group) -> Tensor:
    """Returns the gradient with the weight decay, unless that goes to the weights directly."""
    if group["weight_decay"] and group.get("decoupled_weight_decay"):
        parameter.mul_(1 - group["lr"] * group["weight_decay"])
        return grad
    return grad + parameter * group["weight_decay"] if group["weight_decay"] else grad


class _ByParameter(Optimizer):
    def __init__(self, params: Any, options: dict[str, Any], **settings: Any) -> None:
        if unknown := options.keys() - {*_IDLE, "maximize"}:
            raise TypeError(f"{type(self).__name__}.__init__() got an unexpected keyword argument '{min(unknown)}'")
        if options.get("differentiable"):
            raise NotImplementedError("no shim lets autograd follow an optimizer's step")
        for name, value in settings.items():
            if not all(0 <= beta < 1 for beta in value) if name == "betas" else value < 0 and name != "dampening":
                raise ValueError(f"Invalid value for {name}: {value}")
        super().__init__(params, settings | {"maximize": False} | _IDLE | options)

    def step(self, closure: Any = None) -> Any:
        with torch.enable_grad():
            loss = closure() if closure else None
        with torch.no_grad():
            for group in self.param_groups:
                settings = group | {"lr": float(group["lr"])}
                for parameter in group["params"]:
                    if (grad := parameter.grad) is not None:
                        self._update(parameter, -grad if group["maximize"] else grad, settings)
        return loss

    def _update(self, parameter: Tensor, grad: Tensor, group: Group) -> None:
        raise NotImplementedError


class SGD(_ByParameter):
    def __init__(
        self,
        params: Any,
        lr: float = 1e-3,
        momentum: float = 0,
        dampening: float = 0,
        weight_decay: float = 0,
        nesterov: bool = False,
        **options: Any,
    ) -> None:
        if nesterov and (momentum <= 0 or dampening):
            raise ValueError("Nesterov momentum requires a momentum and zero dampening")
        settings = {"dampening": dampening, "weight_decay": weight_decay, "nesterov": nesterov}
        super().__init__(params, options, lr=lr, momentum=momentum, **settings)

    def _update(self, parameter: Tensor, grad: Tensor, group: Group) -> None:
        rate, momentum, is_quick = group["lr"], group["momentum"], _fits_kernel(parameter, grad)
        if not momentum and is_quick:
            torch._C.dispatch_sgd_update(
                _kernel("sgd_update"), (parameter, grad), learning_rate=rate, l2=group["weight_decay"]
            )
            return
        if not momentum:
            parameter.sub_(_decayed(parameter, grad, group) * rate)
            return
        state = self.state[parameter]
        if is_first := state.get("momentum_buffer") is None:
            state.pop("momentum_buffer", None)
        velocity, dampening = _buffer(state, "momentum_buffer", parameter), 0 if is_first else group["dampening"]
        if is_quick and not (dampening or group["nesterov"]):
            kernel, operands = _kernel("momentum_update", "momentum"), (parameter, grad, velocity)
            torch._C.dispatch_momentum_update(
                kernel, operands, learning_rate=rate, l2=group["weight_decay"], beta=momentum
            )
            return
        grad = _decayed(parameter, grad, group)
        velocity.mul_(momentum).add_(grad * (1 - dampening) if dampening else grad)
        parameter.sub_((grad + velocity * momentum if group["nesterov"] else velocity) * rate)


class Adam(_ByParameter):
    def __init__(
        self,
        params: Any,
        lr: float = 1e-3,
        betas: tuple[float, float] = (0.9, 0.999),
        eps: float = 1e-8,
        weight_decay: float = 0,
        amsgrad: bool = False,
        *,
        decoupled_weight_decay: bool = False,
        **options: Any,
    ) -> None:
        settings = {"amsgrad": amsgrad, "decoupled_weight_decay": decoupled_weight_decay}
        super().__init__(params, options, lr=lr, betas=tuple(betas), eps=eps, weight_decay=weight_decay, **settings)

    def _update(self, parameter: Tensor, grad: Tensor, group: Group) -> None:
        state, (first, second) = self.state[parameter], map(float, group["betas"])
        step = _counted(state)
        if _fits_kernel(parameter, grad) and not group["amsgrad"]:
            # The corrections come from the betas as the kernel holds them, so that their rounding cancels.
            held = _in_float32(first, second)
            torch._C.dispatch_adam_update(
                _kernel("adam_update", "m", "v"),
                (parameter, grad, *(_buffer(state, name, parameter) for name in ("exp_avg", "exp_avg_sq"))),
                learning_rate=group["lr"],
                bias_correction1=1 - held[0] ** step,
                bias_correction2=1 - held[1] ** step,
                beta1=first,
                beta2=second,
                epsilon=group["eps"],
                **{"weight_decay" if group["decoupled_weight_decay"] else "l2": group["weight_decay"]},
            )
            return
        grad = _decayed(parameter, grad, group)
        mean, squares = _averaged(state, "exp_avg", grad, first), _averaged(state, "exp_avg_sq", grad * grad, second)
        if group["amsgrad"]:
            squares = state["max_exp_avg_sq"] = torch.maximum(_buffer(state, "max_exp_avg_sq", parameter), squares)
        spread = squares.sqrt() / math.sqrt(1 - second**step) + group["eps"]
        parameter.sub_(mean / spread * (group["lr"] / (1 - first**step)))


class AdamW(Adam):
    def __init__(
        self,
        params: Any,
        lr: float = 1e-3,
        betas: tuple[float, float] = (0.9, 0.999),
        eps: float = 1e-8,
        weight_decay: float = 1e-2,
        amsgrad: bool = False,
        **options: Any,
    ) -> None:
        super().__init__(params, lr, betas, eps, weight_decay, amsgrad, decoupled_weight_decay=True, **options)


class RMSprop(_ByParameter):
    def __init__(
        self,
        params: Any,
        lr: float = 1e-2,
        alpha: float = 0.99,
        eps: float = 1e-8,
        weight_decay: float = 0,
        momentum: float = 0,
        centered: bool = False,
        **options: Any,
    ) -> None:
        settings = {"momentum": momentum, "centered": centered}
        super().__init__(params, options, lr=lr, alpha=alpha, eps=eps, weight_decay=weight_decay, **settings)

    def _update(self, parameter: Tensor, grad: Tensor, group: Group) -> None:
        state, grad = self.state[parameter], _decayed(parameter, grad, group)
        _counted(state)
        squares = _averaged(state, "square_avg", grad * grad, group["alpha"])
        if group["centered"]:
            squares = squares - _averaged(state, "grad_avg", grad, group["alpha"]) ** 2
        change = grad / (squares.sqrt() + group["eps"])
        if group["momentum"]:
            change = _buffer(state, "momentum_buffer", parameter).mul_(group["momentum"]).add_(change)
        parameter.sub_(change * group["lr"])


class Adagrad(_ByParameter):
    def __init__(
        self,
        params: Any,
        lr: float = 1e-2,
        lr_decay: float = 0,
        weight_decay: float = 0,
        initial_accumulator_value: float = 0,
        eps: float = 1e-10,
        **options: Any,
    ) -> None:
        settings = {"initial_accumulator_value": initial_accumulator_value}
        super().__init__(params, options, lr=lr, lr_decay=lr_decay, eps=eps, weight_decay=weight_decay, **settings)

    def _update(self, parameter: Tensor, grad: Tensor, group: Group) -> None:
        state, grad = self.state[parameter], _decayed(parameter, grad, group)
        rate = group["lr"] / (1 + (_counted(state) - 1) * group["lr_decay"])
        state["sum"] = state.get("sum", self.defaults["initial_accumulator_value"]) + grad * grad
        parameter.sub_(grad / (state["sum"].sqrt() + group["eps"]) * rate)


class Adadelta(_ByParameter):
    def __init__(
        self, params: Any, lr: float = 1.0, rho: float = 0.9, eps: float = 1e-6, weight_decay: float = 0, **options: Any
    ) -> None:
        super().__init__(params, options, lr=lr, rho=rho, eps=eps, weight_decay=weight_decay)

    def _update(self, parameter: Tensor, grad: Tensor, group: Group) -> None:
        state, grad = self.state[parameter], _decayed(parameter, grad, group)
        _counted(state)
        squares = _averaged(state, "square_avg", grad * grad, group["rho"])
        change = (_buffer(state, "acc_delta", parameter) + group["eps"]).sqrt() / (squares + group["eps"]).sqrt() * grad
        _averaged(state, "acc_delta", change * change, group["rho"])
        parameter.sub_(change * group["lr"])


class Adamax(_ByParameter):
    def __init__(
        self,
        params: Any,
        lr: float = 2e-3,
        betas: tuple[float, float] = (0.9, 0.999),
        eps: float = 1e-8,
        weight_decay: float = 0,
        **options: Any,
    ) -> None:
        super().__init__(params, options, lr=lr, betas=tuple(betas), eps=eps, weight_decay=weight_decay)

    def _update(self, parameter: Tensor, grad: Tensor, group: Group) -> None:
        state, grad, (first, second) = self.state[parameter], _decayed(parameter, grad, group), group["betas"]
        step, mean = _counted(state), _averaged(state, "exp_avg", grad, first)
        state["exp_inf"] = torch.maximum(_buffer(state, "exp_inf", parameter) * second, grad.abs() + group["eps"])
        parameter.sub_(mean / state["exp_inf"] * (group["lr"] / (1 - first**step)))


class NAdam(_ByParameter):
    def __init__(
        self,
        params: Any,
        lr: float = 2e-3,
        betas: tuple[float, float] = (0.9, 0.999),
        eps: float = 1e-8,
        weight_decay: float = 0,
        momentum_decay: float = 4e-3,
        decoupled_weight_decay: bool = False,
        **options: Any,
    ) -> None:
        settings = {"momentum_decay": momentum_decay, "decoupled_weight_decay": decoupled_weight_decay}
        super().__init__(params, options, lr=lr, betas=tuple(betas), eps=eps, weight_decay=weight_decay, **settings)

    def _update(self, parameter: Tensor, grad: Tensor, group: Group) -> None:
        state, grad, (first, second) = self.state[parameter], _decayed(parameter, grad, group), group["betas"]
        step = _counted(state)
        now, after = (first * (1 - 0.5 * 0.96 ** (time * group["momentum_decay"])) for time in (step, step + 1))
        # PyTorch keeps this product in float32.
        product = state["mu_product"] = Count(_in_float32(float(state.get("mu_product", 1)) * _in_float32(now)[0])[0])
        mean, squares = _averaged(state, "exp_avg", grad, first), _averaged(state, "exp_avg_sq", grad * grad, second)
        ahead = grad * ((1 - now) / (1 - product)) + mean * (after / (1 - product * after))
        parameter.sub_(ahead / ((squares / (1 - second**step)).sqrt() + group["eps"]) * group["lr"])


class RAdam(_ByParameter):
    def __init__(
        self,
        params: Any,
        lr: float = 1e-3,
        betas: tuple[float, float] = (0.9, 0.999),
        eps: float = 1e-8,
        weight_decay: float = 0,
        decoupled_weight_decay: bool = False,
        **options: Any,
    ) -> None:
        settings = {"decoupled_weight_decay": decoupled_weight_decay}
        super().__init__(params, options, lr=lr, betas=tuple(betas), eps=eps, weight_decay=weight_decay, **settings)

    def _update(self, parameter: Tensor, grad: Tensor, group: Group) -> None:
        state, grad, (first, second) = self.state[parameter], _decayed(parameter, grad, group), group["betas"]
        step = _counted(state)
        mean, squares = _averaged(state, "exp_avg", grad, first), _averaged(state, "exp_avg_sq", grad * grad, second)
        longest, correction = 2 / (1 - second) - 1, 1 - second**step
        length, change = longest - 2 * step * second**step / correction, mean / (1 - first**step)
        if length > 5:
            rectified = (length - 4) * (length - 2) * longest / ((longest - 4) * (longest - 2) * length)
            change = change * math.sqrt(rectified * correction) / (squares.sqrt() + group["eps"])
        parameter.sub_(change * group["lr"])
