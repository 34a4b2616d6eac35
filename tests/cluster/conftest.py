import pytest

from tests.services import Postgres


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as server:
        yield server


@pytest.fixture
def url(postgres):
    postgres.start()
    return postgres.new_database()
