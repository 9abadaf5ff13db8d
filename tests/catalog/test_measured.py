"""The catalog's data against the real libraries."""

import json
import runpy
import subprocess
from dataclasses import replace
from pathlib import Path

import pytest

from compat.catalog import data
from compat.catalog.libraries import LIBRARIES
from compat.catalog.recipes import matches
from compat.environments import DEFAULT_LIBRARIES, prepare
from compat.protocol.recipe import Source

SCRIPT = runpy.run_path(str(Path(__file__).parents[2] / "scripts" / "measure_catalog.py"))
FLOWVISION = data.measured(Source.FLOWVISION)


def families(source):
    return {name: row.family for name, row in data.measured(source).items()}


def test_the_catalog_is_the_registry_of_flowvision_on_oneflow():
    oneflow = prepare("oneflow==0.9.0", {})
    code = (
        # It is the one name that flowvision's import lacks.
        "import json, sys, oneflow; sys.path.append(sys.argv[1]); oneflow.jit._script_if_tracing = lambda f: f;"
        "from flowvision.models import ModelCreator;"
        "print(json.dumps(ModelCreator._model_to_module))"
    )
    output = subprocess.check_output([oneflow.python, "-c", code, oneflow.sources], env=oneflow.environ({}))
    assert json.loads(output.splitlines()[-1]) == families(Source.FLOWVISION)


def test_the_name_lists_are_those_of_the_pinned_libraries():
    assert {source.value: data.library(source).version for source in LIBRARIES} == DEFAULT_LIBRARIES
    assert SCRIPT["ask"]([]).registries == {source.value: families(source) for source in LIBRARIES}


def test_originals_agree_and_lookalikes_do_not():
    sample = [
        "resnet18",
        "ghostnet",
        "mlp_mixer_s32_224",
        "vit_tiny_patch16_224_in21k",
        "lraspp_mobilenet_v3_large_coco",
    ]
    lookalikes = {"dla46_c": "timm:dla46_c", "se_resnet50": "timm:seresnet50"}
    rows = [FLOWVISION[name] for name in sample]
    rows += [replace(FLOWVISION[name], original=original) for name, original in lookalikes.items()]
    *agreed, other_shapes, other_strides = [SCRIPT["disagreement"](*pair) for pair in SCRIPT["side_by_side"](rows)]
    assert agreed == [""] * len(sample)
    assert "shapes differ" in other_shapes
    assert "arithmetic differs" in other_strides


def test_a_name_stands_for_another_only_if_both_build_one_model():
    names = ["vit_tiny_patch16_224", "vit_tiny_patch16_384", "uniformer_base", "uniformer_base_ls"]
    names += ["mlp_mixer_b16_224", "mlp_mixer_b16_224_miil", "vit_base_patch32_224", "vit_base_patch32_224_sam"]
    rows, failures = [FLOWVISION[name] for name in names], []
    assert (SCRIPT["with_costs"](Source.FLOWVISION, rows, failures), failures) == (rows, [])
    assert [row.same_as for row in rows if row.same_as] == ["vit_tiny_patch16_224", "mlp_mixer_b16_224"]


def test_every_claimed_original_was_confirmed():
    claims = data.library(Source.FLOWVISION).originals
    assert {name: FLOWVISION[name].original for name in claims} == claims


@pytest.mark.parametrize("source", LIBRARIES)
def test_every_glob_names_a_model_and_every_recipe_was_run(source):
    library, rows = data.library(source), data.measured(source).values()
    tables = [*(recipe.models for recipe in library.recipes), *library.native, *library.original_arguments]
    for glob in " ".join(tables).split():
        named = [row for row in rows if matches(row.name, glob)]
        assert named, glob
        assert all(row.cost or matches(row.name, " ".join(library.refused)) for row in named), glob
