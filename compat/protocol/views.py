"""An operand that is a view, rebuilt from a dense base by slicing, permuting and expanding."""

from compat.protocol.calls import Operand, View
from compat.protocol.draws import Array


def is_reshape(operand: Operand) -> bool:
    return operand.view == View(tuple(range(len(operand.shape))))


def base_shape(operand: Operand) -> tuple[int, ...]:
    view = operand.view
    if view is None:
        return operand.shape
    if is_reshape(operand):
        return (operand.size,)
    return tuple(_cut(operand, view, dim).stop for dim in view.order)


def _cut(operand: Operand, view: View, dim: int) -> slice:
    if dim in view.expanded:
        return slice(0, 1, 1)
    start, step = int(dim in view.sliced), 1 + (dim in view.stepped)
    return slice(start, start + operand.shape[dim] * step, step)


def _axes(view: View) -> tuple[int, ...]:
    return tuple(view.order.index(dim) for dim in range(len(view.order)))


def view_source(operand: Operand, base: str) -> str:
    view = operand.view
    assert view is not None
    if is_reshape(operand):
        return f"{base}.view({', '.join(map(str, operand.shape))})"
    if view.sliced or view.stepped:
        cuts = [_cut(operand, view, dim) for dim in view.order]
        base += f"[{', '.join(f'{cut.start or str()}:' + ':2' * (cut.step == 2) for cut in cuts)}]"
    if _axes(view) != tuple(sorted(view.order)):
        base += f".permute{_axes(view)}"
    return base + (f".expand({', '.join(map(str, operand.shape))})" if view.expanded else "")


def view_array(operand: Operand, base: Array) -> Array:
    """The same view in NumPy, without the expansion."""
    view = operand.view
    if view is None or is_reshape(operand):
        return base.reshape(operand.shape)
    return base[tuple(_cut(operand, view, dim) for dim in view.order)].transpose(_axes(view))
