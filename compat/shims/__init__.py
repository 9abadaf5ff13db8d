"""Makes unmodified PyTorch code train on OneFlow as it does on PyTorch. Each shim is exact, or it raises.

This package ships alone as `compat_shims`, so it imports nothing else of compat, and only by relative names.
"""


def enable() -> None:
    """Installs the shims that this build of OneFlow needs, and makes `import torch` give OneFlow."""
    from .loading.swap import swap_in

    swap_in()
