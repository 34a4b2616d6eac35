import pytest

from crabpot.client.address import socket_url


@pytest.mark.parametrize(
    ("link", "socket"),
    [
        ("http://localhost:8000/KRAB", "ws://localhost:8000/ws/KRAB"),
        (" localhost:8000/KRAB/ ", "ws://localhost:8000/ws/KRAB"),
        ("https://games.example/crabs/KRAB?tv", "wss://games.example/crabs/ws/KRAB"),
        ("wss://games.example/crabs/ws/KRAB", "wss://games.example/crabs/ws/KRAB"),
        ("http://[::1]:8000/KRAB", "ws://[::1]:8000/ws/KRAB"),
    ],
)
def test_a_rooms_link_leads_to_its_socket(link, socket):
    assert socket_url(link) == socket


@pytest.mark.parametrize(
    "link", ["", "KRAB", "http://localhost:8000/", "ftp://host/KRAB", "http://host:crab/KRAB"]
)
def test_anything_else_gets_an_example(link):
    with pytest.raises(ValueError, match="is not a room's link, such as"):
        socket_url(link)
