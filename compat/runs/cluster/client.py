"""The run of a list of models on a cluster. This machine builds no environment, and only gathers the rows."""

import logging
import os
import time
from dataclasses import replace
from pathlib import Path
from typing import Any

import click
from distributed import Client

from compat.environments.wheel_files import read_wheel
from compat.errors import HarnessError, InputError
from compat.results.schema import Run
from compat.runs import output
from compat.runs.cluster import upload
from compat.runs.cluster.nodes import ClusterNodes
from compat.runs.plan import Plan
from compat.sides.settings import Settings


def run_on_cluster(address: str, settings: Settings, plan: Plan) -> Run:
    stated, settings = output.stated_flags(settings.flags), _portable(settings)
    sent_at, files = time.time(), upload.pack(plan.entries, settings)
    with _connect(address) as client:
        click.echo(f"Waiting for the workers of {address} to set up", err=True)
        nodes = ClusterNodes(client, settings, files, sent_at)
        header = nodes.header()
        header = replace(header, flags=header.flags | stated)  # The workers cannot tell which were inherited.
        if header.device_note:
            click.echo(f"Running on the CPU: {header.device_note}", err=True)
        run = plan.begin(header)
        return output.run_all(run, plan.jobs_due(run), nodes, plan.folder, plan.jobs)


def _portable(settings: Settings) -> Settings:
    """With nothing left to this machine's shell or working folder."""
    if "CUDA_VISIBLE_DEVICES" in settings.flags:
        raise InputError("--cluster chooses each job's GPU: set CUDA_VISIBLE_DEVICES for its workers, not with --env")
    absolute = {spec: Path(os.path.normpath(Path(spec).expanduser().absolute())) for spec in upload.wheels(settings)}
    for path in absolute.values():
        read_wheel(path)
    candidate, reference = (str(absolute.get(spec, spec)) for spec in (settings.candidate, settings.reference))
    return replace(settings, candidate=candidate, reference=reference, flags=output.inherited_flags() | settings.flags)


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
