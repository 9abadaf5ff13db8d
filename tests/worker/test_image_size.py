from types import ModuleType

import pytest

from compat.worker.model.image_size import build_at_size

FAMILY = """
class Embedding:
    def __init__(self, img_size=224):
        self.size = img_size

class Net:
    def __init__(self, backbone, img_size=224, width=8):
        self.size, self.width, self.backbone, self.part = img_size, width, backbone, Embedding(img_size=img_size // 4)

def net_384(**kwargs):
    return Net(Embedding(), **dict(img_size=384, **kwargs))
"""


@pytest.fixture
def family():
    module = ModuleType("family")
    exec(FAMILY, vars(module))
    return module


def test_the_size_passes_a_builder_that_fixes_it_and_the_model_sizes_its_own_parts(family):
    net = build_at_size(family, family.net_384, {"img_size": 64, "width": 3})
    assert (net.size, net.width, net.backbone.size, net.part.size) == (64, 3, 64, 16)
    assert build_at_size(family, family.net_384, {}).size == 384


def test_a_failed_build_leaves_the_classes_as_they_were(family):
    with pytest.raises(TypeError, match="depth"):
        build_at_size(family, family.net_384, {"img_size": 64, "depth": 3})
    assert family.net_384().size == 384
