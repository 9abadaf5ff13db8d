import pytest

from compat.catalog import resolve
from compat.config import Adjustment, Config
from compat.errors import InputError
from compat.protocol.recipe import Recipe, Source

MODEL = "# 模型\nimport torch\n\nraise SystemExit('only a worker may run this')\n\ndef build():\n    pass\n"


@pytest.fixture
def write(tmp_path):
    def write(name, content=MODEL):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return write


@pytest.fixture
def entries(tmp_path):
    return lambda *models: resolve(models, [], Config(), tmp_path)


@pytest.mark.parametrize("name", ["net.py", "my nets/残差 网络.py", "a,b.py", "[v2]/net.py", "12:30/net.py"])
@pytest.mark.parametrize("content", [MODEL, "\ufeff" + MODEL.replace("\n", "\r\n")], ids=["clean", "windows"])
def test_a_file_is_named_by_its_relative_path(write, entries, name, content):
    path = write(name, content)
    [entry] = entries(name, f"./{name}", str(path))
    assert (entry.name, entry.recipe) == (name, Recipe(Source.FILE, "build", location=str(path)))


def test_callables_commas_and_globs(write, entries):
    for name in "nets/b.py", "nets/a.py", "nets/__init__.py":
        write(name, MODEL + "class Wide: pass\n")
    found = entries("nets/*.py,alexnet,nets/a.py:Wide")
    assert [entry.name for entry in found] == ["nets/a.py", "nets/b.py", "alexnet", "nets/a.py:Wide"]
    assert found[-1].recipe.builder == "Wide"


@pytest.mark.parametrize(
    "content",
    [
        "from layers import *",
        "from layers import make as build",
        "build = lambda: None",
        "try:\n    from a import build\nexcept ImportError:\n    pass",
        "globals()['build'] = print",
        "def __getattr__(name): pass",
        "# coding: gbk\n# 模型\ndef build(): pass".encode("gbk"),
    ],
)
def test_what_may_define_the_builder_is_left_to_the_worker(write, entries, content):
    write("net.py", content)
    assert entries("net.py")[0].recipe.builder == "build"


@pytest.mark.parametrize(
    ("content", "name", "cause"),
    [
        (MODEL, "nett.py", "nett.py: no such file; did you mean net.py?"),
        (MODEL, "net.py:make", "net.py has no `make`"),
        (MODEL, "net.py:", "is not the name of a function"),
        (MODEL, "./", "is a folder"),
        (MODEL, "other/*.py", "no Python file matches"),
        (MODEL, "net:make", "net has no `make`"),
        (MODEL, "net.deep:build", "there is no module net.deep"),
        (MODEL, "a-b:build", "is not a model"),
        ("", "net.py", "net.py has no `build`"),
        ("class Net:\n    def build(self): pass", "net.py", "net.py:NAME (it has Net)"),
        ("\n\ndef build(:", "net.py", "net.py, line 3: syntax error"),
        (b"x = '\xff'", "net.py", "net.py"),
        (MODEL.encode("utf-16"), "net.py", "net.py"),
    ],
)
def test_a_bad_file_gets_one_line(write, entries, content, name, cause):
    write("net.py", content)
    with pytest.raises(InputError) as caught:
        entries(name)
    [line] = str(caught.value).splitlines()
    assert cause in line


def test_a_module_is_found_without_being_imported(write, entries, tmp_path, monkeypatch):
    write("here/__init__.py")
    write("here/net.py")
    write("lib/there/net.py")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "lib"))
    found = entries("here:build,here.net:build,there.net:build,torchvision.models:resnet18,elsewhere.net:build")
    assert [entry.recipe.root for entry in found] == [str(tmp_path), str(tmp_path), str(tmp_path / "lib"), "", ""]
    assert found[1].recipe == Recipe(Source.MODULE, "build", location="here.net", root=str(tmp_path))


def test_a_users_arguments_do_not_follow_the_input(write, tmp_path):
    write("net.py")
    config = Config(recipes={"net.py": Adjustment(arguments={"max_size": 5})})
    [entry] = resolve(["net.py"], [], config, tmp_path, input="1x28x28")
    assert (entry.recipe.shapes, entry.recipe.arguments) == (((1, 28, 28),), {"max_size": 5})


def test_a_file_past_the_limit_is_refused(write, entries):
    write("huge.py", MODEL + "#" * (4 << 20))
    with pytest.raises(InputError, match="at most 4 MB"):
        entries("huge.py")
