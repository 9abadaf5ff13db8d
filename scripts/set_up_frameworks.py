"""Sets up every pinned release, so that a machine that cannot gets one message and not hundreds of failed tests."""

from compat.environments import prepare
from compat.errors import CompatError
from compat.frameworks import FRAMEWORKS

if __name__ == "__main__":
    try:
        for framework in FRAMEWORKS.values():
            for pins in framework.releases.pinned:
                prepare(f"{pins.framework}=={pins.version}", {})
    except CompatError as error:
        raise SystemExit(f"{error}\n`make test-quick` runs the tests that need no framework.") from None
