"""What holds for every test."""

import os

import pytest

from harness.tunnels import no_real_tunnels

OUTSIDE_FOLDERS = {"app", "bench", "browser", "cluster", "install"}


def pytest_collection_modifyitems(items):
    for item in items:
        chosen = item.callspec.params.values() if hasattr(item, "callspec") else ()
        names = [*item.fixturenames, *(value for value in chosen if isinstance(value, str))]
        needs_postgres = "postgres" in names or item.path.name == "test_postgres.py"
        if item.path.parent.name in OUTSIDE_FOLDERS or needs_postgres:
            item.add_marker(pytest.mark.outside)


@pytest.fixture(scope="session", autouse=True)
def no_tunnel_leaves_this_machine(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        refusing = no_real_tunnels(tmp_path_factory.mktemp("refusing"))
        patch.setenv("PATH", f"{refusing}{os.pathsep}{os.environ['PATH']}")
        yield
