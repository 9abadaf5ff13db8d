"""Models and references that need a newer Python than OneFlow has."""

import pytest


@pytest.mark.parametrize(
    ("top", "lacked"),
    [
        ("import tomllib", "tomllib"),
        ("from typing import Self", "typing.Self"),
        ("import itertools; itertools.batched", "itertools.batched"),
        ("ExceptionGroup", "ExceptionGroup"),
        ("type Shape = tuple[int, ...]", "the syntax of that line"),
    ],
)
def test_a_model_that_needs_a_newer_python_is_told_so_with_its_line(frameworks, model_file, top, lacked):
    model = frameworks.compare(model_file("", top=top)).model
    assert model.verdict == "invalid"
    assert f"model.py:4: the model needs a newer Python than this side's 3.10, which lacks {lacked}" in model.cause
    assert "--with" not in model.cause


def test_a_name_that_no_python_has_is_the_models_own_mistake(frameworks, model_file):
    assert "newer Python" not in frameworks.compare(model_file("", top="from typing import Selfish")).model.cause
