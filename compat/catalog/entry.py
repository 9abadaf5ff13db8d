"""One model, ready to be planned."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from compat.protocol.digests import digest
from compat.protocol.recipe import Recipe, Source

UNMEASURED_COST = 10.0
"""For a model that the catalog knows nothing of: about a ResNet-50."""


@dataclass(frozen=True)
class Entry:
    name: str
    """As in `results.json`."""
    recipe: Recipe
    origin: str
    """The table's Source cell."""
    parameters: int | None = None
    cost: float = UNMEASURED_COST
    """Expected seconds on one core. From the catalog's data alone, so equal on every machine."""
    port: Recipe | None = None
    """flowvision's own build of the model, where `recipe` is its original in torchvision or timm."""
    port_original: Recipe | None = None
    """What to compare `port` with: `recipe`, but at the port's size where flowvision's builder takes no other."""
    code: str = ""
    """A digest of the user's file."""
    published: Recipe | None = None
    """For a catalog model: `recipe` at the input size for which it was published."""
    port_published: Recipe | None = None

    @property
    def is_script(self) -> bool:
        return self.recipe.source is Source.SCRIPT

    @property
    def model(self) -> str:
        """Equal for the names of one model, which trains once for all of them."""
        return repr(self.recipe)

    def definition(self) -> str:
        """A digest of what is trained, wherever its file lies."""
        return digest([repr(replace(self.recipe, location="", root="")), self.code])[:12]


def by_model(entries: Iterable[Entry], ports: bool = False) -> list[list[Entry]]:
    """The names of each model. With `ports`, those whose ports differ stand apart."""
    groups: dict[tuple[str, str], list[Entry]] = {}
    for entry in entries:
        groups.setdefault((entry.model, repr(entry.port) * ports), []).append(entry)
    return list(groups.values())
