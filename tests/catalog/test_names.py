from pathlib import Path

import pytest

from compat.catalog import resolve, suite_names
from compat.config import Adjustment, Config
from compat.errors import InputError
from compat.protocol.recipe import Source, Task


def entries(*models, suites=(), config=None, **command_line):
    return resolve(models, suites, config or Config(), Path.cwd(), **command_line)


def names(*models, **options):
    return [entry.name for entry in entries(*models, **options)]


@pytest.mark.parametrize(
    ("name", "source", "builder", "origin"),
    [
        ("resnet50", Source.TORCHVISION, "resnet50", "torchvision resnet50"),
        ("fcn_resnet50_coco", Source.TORCHVISION, "fcn_resnet50", "torchvision fcn_resnet50"),
        ("convnext_tiny_224", Source.TIMM, "convnext_tiny", "timm convnext_tiny"),
        ("dla34", Source.FLOWVISION, "dla34", "flowvision source"),
        ("flowvision:resnet50", Source.FLOWVISION, "resnet50", "flowvision source"),
        ("timm:resnet50", Source.TIMM, "resnet50", "timm resnet50"),
        ("timm:resnet50.a1_in1k", Source.TIMM, "resnet50.a1_in1k", "timm resnet50.a1_in1k"),
        ("convnext_tiny", Source.TORCHVISION, "convnext_tiny", "torchvision convnext_tiny"),
        ("resnet26d", Source.TIMM, "resnet26d", "timm resnet26d"),
    ],
)
def test_each_form_of_name(name, source, builder, origin):
    [entry] = entries(name)
    assert (entry.name, entry.recipe.source, entry.recipe.builder, entry.origin) == (name, source, builder, origin)


def test_commas_repeats_globs_and_suites_name_each_model_once_in_order():
    config = Config(suites={"mine": ["alexnet", "vgg1?"]})
    found = names("vgg13, alexnet,", "vgg1[13]", suites=["mine"], config=config)
    assert found == ["vgg13", "alexnet", "vgg11", "vgg16", "vgg19"]


def test_a_glob_keeps_its_prefix_and_a_bare_one_stays_in_the_first_library_that_has_a_match():
    assert names("timm:vgg1[13]") == ["timm:vgg11", "timm:vgg13"]
    assert names("densenet*") == ["densenet121", "densenet161", "densenet169", "densenet201"]
    assert names("swin_v2_[st]") == ["swin_v2_s", "swin_v2_t"]


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("resnet5O", "resnet50"),
        ("ResNet-50", "the nearest names are resnet50"),
        ("timm:convnext_tny", "timm:convnext_tiny"),
        ("torchvision:dla34", "timm:dla34"),
        ("tim:resnet50", "did you mean timm:resnet50?"),
        ("qqq*", "no model matches"),
        ("timm:", "unknown model"),
        (",", "no model is named"),
        ("raft_small", "two images"),
        ("x" * 5000, "unknown model"),
    ],
)
def test_a_name_that_cannot_run_says_why(name, cause):
    with pytest.raises(InputError) as caught:
        entries(name)
    assert cause in str(caught.value)


def test_only_another_pinned_version_lets_unlisted_names_through():
    assert names("timm:tnt_gone", config=Config(libraries={"timm": "0.6.13"})) == ["timm:tnt_gone"]
    for pins in {"timm": "1.1.0"}, {"torchvision": "0.14.1"}:
        with pytest.raises(InputError, match="unknown model"):
            entries("timm:tnt_gone", config=Config(libraries=pins))


def test_a_model_without_a_recipe_tries_a_small_image_and_then_its_own():
    assert entries("timm:beit_base_patch16_384")[0].recipe.shapes == ((3, 64, 64), (3, 384, 384))


def test_no_detector_or_segmenter_fetches_a_backbone():
    recipes = [entry.recipe for entry in entries("torchvision:*", "flowvision:*")]
    dense = [recipe for recipe in recipes if recipe.task in (Task.DETECTION, Task.SEGMENTATION)]
    assert len(dense) == 17 + 17
    for recipe in dense:
        switch = {"weights_backbone": None} if recipe.source is Source.TORCHVISION else {"pretrained_backbone": False}
        assert switch.items() <= recipe.arguments.items(), recipe.builder


@pytest.mark.parametrize(
    ("name", "arguments"),
    [
        ("vit_tiny_patch16_224", {"img_size": 96}),
        ("vit_b_16", {"image_size": 96}),
        ("retinanet_resnet50_fpn", {"min_size": 96, "max_size": 96}),
        ("dla34", {"pool_size": 3}),
    ],
)
def test_a_builder_follows_the_input(name, arguments):
    [entry] = entries(name, input="3x96x96")
    assert entry.recipe.shapes == ((3, 96, 96),)
    assert arguments.items() <= entry.recipe.arguments.items()


def test_the_command_line_beats_a_recipe_which_beats_the_top_of_the_file():
    config = Config(batch=3, recipes={"resnet1*": Adjustment(batch=5, arguments={"num_classes": 7}, none=("weights",))})
    first, second = entries("resnet18,resnet34", config=config)
    assert (first.recipe.batch, first.port.batch, second.recipe.batch) == (5, 5, 3)
    assert (first.recipe.arguments, second.recipe.arguments) == ({"num_classes": 7, "weights": None}, {})
    assert entries("resnet18", config=config, batch=6)[0].recipe.batch == 6


@pytest.mark.parametrize(
    ("typed", "name"),
    [("ResNet50", "resnet50"), ("TIMM:ResNet50.a1_in1k", "timm:resnet50.a1_in1k"), ("AlexN*", "alexnet")],
)
def test_a_librarys_name_may_be_typed_in_any_case(typed, name):
    assert entries(typed) == entries(name)


def test_a_batch_in_the_input_of_a_librarys_model_is_refused():
    with pytest.raises(InputError, match="8x3x64x64 begins with a batch"):
        entries("resnet18", input="8x3x64x64")


def test_a_misspelt_recipe_is_not_ignored():
    with pytest.raises(InputError, match=r"compat\.toml: recipes\.resnet81: .*resnet18"):
        entries("resnet18", config=Config(recipes={"resnet81": Adjustment(batch=2)}))


def test_a_port_and_its_original_get_the_same_input():
    ported = [entry for entry in entries(suites=["flowvision"]) if entry.port]
    assert len(ported) > 150
    for entry in ported:
        port, original = entry.port, entry.port_original
        assert (port.shapes[0], port.batch, port.task) == (original.shapes[0], original.batch, original.task)
    assert entries("resnet50")[0].port_original == entries("resnet50")[0].recipe
    assert entries("swin_base_patch4_window12_384")[0].port_original.arguments["img_size"] == 192


def test_two_names_of_one_model_have_one_recipe_and_each_its_published_size():
    small, large = entries("flowvision:vit_tiny_patch16_224,flowvision:vit_tiny_patch16_384")
    assert small.recipe == large.recipe
    assert [each.published.arguments for each in (small, large)] == [{"img_size": 224}, {"img_size": 384}]


def test_a_port_that_freezes_what_its_original_trains_is_not_compared():
    [entry] = entries("fasterrcnn_resnet50_fpn")
    assert (entry.recipe.source, entry.port) == (Source.TORCHVISION, None)


def test_the_suites():
    suites = {name: suite_names(name, Config(), Path.cwd()) for name in ("flowvision", "families", "smoke", "timm")}
    assert (len(suites["flowvision"]), len(suites["families"])) == (295, 51)
    release = set(suite_names("release", Config(), Path.cwd()))
    assert release == {*suites["flowvision"], *suite_names("jobs", Config(), Path.cwd())}
    assert set(suites["families"]) <= set(suites["flowvision"])
    assert {"resnet18", "job:classifier"} <= set(suites["smoke"]) <= release
    assert "resnet18" in suites["families"]
    assert "timm:vit_tiny_patch16_224" in suites["timm"]
    assert "torchvision:vit_b_16" in suite_names("torchvision", Config(), Path.cwd())


@pytest.mark.parametrize(
    ("suite", "cause"),
    [("smok", "the suites are .*smoke"), ("none", "is empty"), ("bad", "suite 'bad': unknown model")],
)
def test_a_suite_that_cannot_run_says_why(suite, cause):
    with pytest.raises(InputError, match=cause):
        entries(suites=[suite], config=Config(suites={"none": [], "bad": ["resnet5"]}))
