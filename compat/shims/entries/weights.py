"""What `nn.utils` does with a model's weights and gradients."""

from collections.abc import Iterable
from typing import Any

from ..basics import floats, is_tensor, write
from ..framework import Tensor, nn, torch
from ..table import Function, Role, supplies, supply, wraps
from .norms import normalize
from .reductions import norm


@wraps(
    "nn.utils.clip_grad_norm_ nn.utils.clip_grad_value_",
    Role.COMPLETES,
    lambda: nn.utils.clip_grad_norm_([floats(1)], 1, foreach=None) is not None,
)
def _taking_foreach(own: Function) -> Function:
    def clip(*args: Any, foreach: bool | None = None, **kwargs: Any) -> Any:
        with torch.no_grad():
            return own(*args, **kwargs)

    return clip


@supplies("nn.utils.get_total_norm")
def get_total_norm(tensors: Any, norm_type: float = 2.0, *, foreach: bool | None = None) -> Tensor:
    norms = [norm(tensor.detach(), float(norm_type)) for tensor in ([tensors] if is_tensor(tensors) else tensors)]
    return norm(torch.stack(norms), float(norm_type)) if norms else torch.tensor(0.0)


supply("nn.utils.parameters_to_vector", lambda parameters: torch.cat([one.reshape(-1) for one in parameters]))


@supplies("nn.utils.vector_to_parameters")
def vector_to_parameters(vec: Tensor, parameters: Iterable[Tensor]) -> None:
    start = 0
    for parameter in parameters:
        parameter.data = vec[start : start + parameter.numel()].reshape(tuple(parameter.shape)).detach()
        start += parameter.numel()


class _SpectralNorm:
    """Before each forward, it divides a weight by its largest singular value, which power iteration estimates."""

    def __init__(self, name: str, iterations: int, eps: float, dim: int) -> None:
        self.name, self.iterations, self.eps, self.dim = name, iterations, eps, dim

    def matrix(self, weight: Tensor) -> Tensor:
        return torch.movedim(weight, self.dim, 0).reshape(weight.shape[self.dim], -1)

    def __call__(self, module: Any, inputs: object) -> None:
        weight, left, right = (getattr(module, f"{self.name}_{part}") for part in ("orig", "u", "v"))
        matrix = self.matrix(weight)
        with torch.no_grad():
            for _ in range(self.iterations if module.training else 0):
                write(right, normalize((matrix * left.unsqueeze(1)).sum(0), dim=0, eps=self.eps))
                write(left, normalize((matrix * right).sum(1), dim=0, eps=self.eps))
        setattr(module, self.name, weight / ((matrix * right.clone()).sum(1) * left.clone()).sum())


@supplies("nn.utils.spectral_norm", bridges=False)
def spectral_norm(
    module: Any, name: str = "weight", n_power_iterations: int = 1, eps: float = 1e-12, dim: int | None = None
) -> Any:
    is_transposed = isinstance(module, (nn.ConvTranspose1d, nn.ConvTranspose2d, nn.ConvTranspose3d))
    hook = _SpectralNorm(name, n_power_iterations, eps, int(is_transposed) if dim is None else dim)
    weight = module._parameters.pop(name)
    module.register_parameter(f"{name}_orig", weight)
    setattr(module, name, weight.detach())
    for part, size in zip("uv", hook.matrix(weight).shape, strict=True):
        drawn = torch.randn(size, dtype=weight.dtype, device=weight.device)
        module.register_buffer(f"{name}_{part}", normalize(drawn, dim=0, eps=eps))
    module.register_forward_pre_hook(hook)
    return module
