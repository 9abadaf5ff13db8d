"""Installs the shims that the harness has asked for, before anything else looks at the framework."""

import json
import os

from compat.frameworks.base import ALL_SHIMS, SHIMS_VARIABLE, Framework
from compat.shims.framework import ORIGINALS, bind
from compat.shims.install import install
from compat.shims.loading.libraries import serve_safetensors
from compat.shims.table import answering


def install_shims(framework: Framework) -> None:
    bind(framework.torch)  # The loader and the bridges draw on the table in any case.
    if (asked := os.environ.pop(SHIMS_VARIABLE, "")) and framework.has_shims:
        install(framework.torch, None if asked == ALL_SHIMS else answering(json.loads(asked)))
    if "torch.load" in ORIGINALS:
        serve_safetensors()
