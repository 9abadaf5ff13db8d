"""The run of a list of models on a cluster. This machine builds no environment, and only gathers the rows."""

import logging
import os
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import click
from distributed import Client

from compat.environments.wheels import read_wheel
from compat.errors import HarnessError, InputError
from compat.results.job import JobResult
from compat.results.schema import Run
from compat.runs import output
from compat.runs.cluster import messages, upload
from compat.runs.cluster.members import POLL_SECONDS, Roster, result_of
from compat.runs.cluster.messages import Order
from compat.runs.cluster.placement import place
from compat.runs.models import Plan
from compat.sides.settings import Settings

_MOST_LOSSES = 3


def run_on_cluster(address: str, settings: Settings, plan: Plan) -> Run:
    settings = _portable(settings)
    files = upload.pack(plan.entries, settings)
    with _connect(address) as client:
        click.echo(f"Waiting for the workers of {address} to set up", err=True)
        roster = Roster(client, settings, files)
        header = roster.header()
        if header.device_note:
            click.echo(f"Running on the CPU: {header.device_note}", err=True)
        header = replace(header, candidate=replace(header.candidate, build=_build(settings.candidate)))
        run = output.begin(plan.describe(header), plan.folder, plan.resume)
        orders = [Order(", ".join(each.name for each in group), tuple(group)) for group in plan.models_due(run)]
        orders += map(Order, plan.checks_due(run))
        return output.collect(run, orders, _results(orders, roster, plan.jobs or len(orders)), plan.folder)


def _portable(settings: Settings) -> Settings:
    """With nothing left to this machine's shell or working folder."""
    if "CUDA_VISIBLE_DEVICES" in settings.flags:
        raise InputError("--cluster chooses each job's GPU: set CUDA_VISIBLE_DEVICES for its workers, not with --env")
    absolute = {spec: Path(os.path.normpath(Path(spec).expanduser().absolute())) for spec in upload.wheels(settings)}
    for path in absolute.values():
        read_wheel(path)
    candidate, reference = (str(absolute.get(spec, spec)) for spec in (settings.candidate, settings.reference))
    return replace(settings, candidate=candidate, reference=reference, flags=output.inherited_flags() | settings.flags)


def _build(candidate: str) -> str:
    """Only of a wheel is it known that every machine has the same."""
    return read_wheel(Path(candidate)).folder.name.rpartition("-")[2] if candidate.endswith(".whl") else ""


def _connect(address: str) -> Any:
    # Its tracebacks would bury our one line.
    for name in ("distributed", "distributed.client", "tornado.application"):
        logging.getLogger(name).setLevel(logging.CRITICAL)
    try:
        return Client(address, set_as_default=False)  # type: ignore[no-untyped-call]
    except (ValueError, TypeError) as error:
        raise InputError(f"--cluster {address}: {error}; write it as tcp://HOST:PORT") from None
    except (OSError, RuntimeError) as error:
        raise HarnessError(f"--cluster {address}: no Dask scheduler answers there ({error})") from None


def _results(orders: Sequence[Order], roster: Roster, most: int) -> Iterator[tuple[Order, JobResult]]:
    waiting = {order.name: order for order in sorted(orders, key=lambda order: -order.cost)}
    running: dict[Any, tuple[str, Order]] = {}
    losses: Counter[str] = Counter()
    while waiting or running:
        roster.update()
        for future, (address, order) in list(running.items()):
            if address in roster.posts and not future.done():
                continue
            message = result_of(future, address) if address in roster.posts else None
            del running[future]
            if message is None:
                future.cancel()
                roster.dismiss(address)
                losses[order.name] += 1
                if losses[order.name] < _MOST_LOSSES:
                    waiting[order.name] = order
                else:
                    yield order, order.given_up(f"{_MOST_LOSSES} of the cluster's workers died while they ran it")
            elif (part := messages.read_reply(message, JobResult, address)) is None:
                waiting[order.name] = replace(order, last_try=True)
            else:
                yield order, part
        while len(running) < most and (placed := place(list(waiting.values()), running.values(), roster.posts)):
            del waiting[placed[1].name]
            running[roster.submit(*placed)] = placed
        time.sleep(POLL_SECONDS)
