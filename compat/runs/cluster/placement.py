"""Which job goes to which worker. Dask would count threads alone, and knows nothing of GPUs or a model's memory."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace

from compat.runs.cluster.messages import Offer, Order


@dataclass(frozen=True)
class Post:
    """A worker that serves the run."""

    offer: Offer
    threads: int


def place(
    waiting: Sequence[Order], running: Collection[tuple[str, Order]], posts: Mapping[str, Post]
) -> tuple[str, Order] | None:
    """A worker's address and the first order that it can take. The workers of one machine share its memory and GPUs."""
    for address in sorted(posts, key=lambda address: sum(at == address for at, _ in running)):
        offer = posts[address].offer
        neighbours = [order for at, order in running if at in posts and posts[at].offer.host == offer.host]
        gpus = [gpu for gpu in offer.gpus if gpu not in {order.gpu for order in neighbours}]
        machine_is_full = not gpus if offer.gpus else len(neighbours) >= offer.pairs
        if machine_is_full or sum(at == address for at, _ in running) >= posts[address].threads:
            continue
        free = offer.room - sum(order.need for order in neighbours)
        if order := next((each for each in waiting if each.need <= free or not neighbours), None):
            return address, replace(order, gpu=gpus[0] if gpus else "", crowded=order.need <= offer.room)
    return None
