"""Keep every test away from the real screen, the network and the user's own settings and keys."""

import gc
import os
import sys
import tempfile
from pathlib import Path

import keyring
import pytest

from studio.backends.local.catalog import BUILTIN, MODELS, TextModelPair, store_in
from studio.cli.commands.window import require_qt_libraries
from studio.schema.problems import StudioError
from tests import tiny_llama, tiny_models
from tests.fake_hub import FakeHub
from tests.fake_key_store import FakeKeyStore
from tests.forked_installer import fork_installers
from tests.shared_files import share_cases, share_files

os.environ["QT_QPA_PLATFORM"] = "offscreen"
# llama.cpp's threads wait for each other, which is very slow while other tests run.
os.environ["OMP_THREAD_LIMIT"] = "1"
# NumPy's threads spin while they wait for work, in each worker and child process.
os.environ["OPENBLAS_NUM_THREADS"] = "1"
# Without bytecode, each child process would spend a second or two compiling the studio.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False
# The default makes the collector run so often that it slows every test.
gc.set_threshold(50_000)


@pytest.hookimpl(tryfirst=True)
def pytest_configure():
    """Before pytest-qt imports Qt, whose own error names no package."""
    try:
        if sys.platform == "linux":
            require_qt_libraries()
    except StudioError as fault:
        raise pytest.UsageError(str(fault)) from None


def pytest_xdist_auto_num_workers():
    """One more than the cores, since a test often waits for a timer or a child process."""
    return min((os.cpu_count() or 1) + 1, 12)


def pytest_collection_finish():
    gc.freeze()


@pytest.fixture(scope="session", autouse=True)
def shared_files():
    with pytest.MonkeyPatch.context() as patch:
        share_files(patch)
        yield


@pytest.fixture
def shared_cases(monkeypatch):
    share_cases(monkeypatch)


@pytest.fixture(scope="session", autouse=True)
def unsynced_writes():
    """No test cuts the power, so none needs to wait for the disk."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(os, "fsync", lambda descriptor: None)
        yield


@pytest.fixture(scope="session")
def homes(tmp_path_factory):
    """Apart from other temporary folders, since pytest lists them all each time that it numbers a new one."""
    return tmp_path_factory.mktemp("homes")


@pytest.fixture(autouse=True)
def studio_home(homes, monkeypatch):
    home = Path(tempfile.mkdtemp(prefix="home", dir=homes))
    monkeypatch.setenv("SLEUTH_STUDIO_HOME", str(home))
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    return home


@pytest.fixture(autouse=True)
def key_store(monkeypatch):
    """In place of the user's own. A child process gets none."""
    monkeypatch.setenv("PYTHON_KEYRING_BACKEND", "keyring.backends.fail.Keyring")
    store = FakeKeyStore()
    keyring.set_keyring(store)
    yield store
    store.unlocked.set()


@pytest.fixture(autouse=True)
def pauses(monkeypatch):
    """The waits before a server is asked again, which are noted and not waited."""
    asked = []

    async def pause(seconds):
        asked.append(seconds)

    monkeypatch.setattr("studio.backends.server.retry.pause", pause)
    return asked


@pytest.fixture
def store(studio_home):
    return store_in(studio_home)


@pytest.fixture
def is_installer_forked():
    """A test sets this parameter to False to start the installer by its command, as the studio does."""
    return True


@pytest.fixture
def published(tmp_path, monkeypatch, is_installer_forked):
    """A folder with tiny copies of the English models. The catalogue gives every model 20 MB."""
    if is_installer_forked:
        fork_installers(monkeypatch)
    for language, pair in MODELS.items():
        monkeypatch.setitem(
            MODELS, language, TextModelPair(*(model._replace(megabytes=20) for model in pair))
        )
    return tiny_models.publish(tmp_path / "내 models")


@pytest.fixture
def tiny_builtin(published, monkeypatch):
    """Adds tiny copies of the built-in models to that folder."""
    for name, model in BUILTIN.items():
        monkeypatch.setitem(BUILTIN, name, model._replace(megabytes=20, disk=10, memory=300))
        tiny_llama.write(published / model.title, model.shards, model.kind)


@pytest.fixture(scope="session")
def tiny_gguf(tmp_path_factory):
    return tiny_llama.write_gguf(tmp_path_factory.mktemp("내 gguf") / "tiny.gguf")


@pytest.fixture
def hub(published, tmp_path, monkeypatch):
    hub = FakeHub(published)
    for name in list(os.environ):
        if name.startswith(("HF_", "HUGGING")) or name.upper().endswith("_PROXY"):
            monkeypatch.delenv(name)
    monkeypatch.setenv("HF_HOME", str(tmp_path / "hub client"))
    monkeypatch.setenv("HF_ENDPOINT", hub.url)
    yield hub
    hub.close()
