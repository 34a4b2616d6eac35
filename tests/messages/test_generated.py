"""The page's types and the published schema follow the messages."""

import pytest

from scripts.generate_messages import generated

FILES = generated()


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.name)
def test_the_committed_file_is_current(path):
    current = path.read_text(encoding="utf-8") == FILES[path]
    assert current, "run: python scripts/generate_messages.py"
