from types import SimpleNamespace

import pytest

from crabpot.server.addresses import network_urls, ranked
from harness.serving import serving

LAPTOP = [("lo", "127.0.0.1"), ("docker0", "172.17.0.1"), ("wlp3s0", "192.168.1.23")]


@pytest.fixture
def laptop(monkeypatch):
    adapters = [
        SimpleNamespace(
            nice_name=name, ips=[SimpleNamespace(ip=ip), SimpleNamespace(ip=("::1", 0))]
        )
        for name, ip in LAPTOP
    ]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters)


@pytest.mark.parametrize(
    ("other", "home"),
    [
        (("docker0", "172.17.0.1"), ("wlp3s0", "172.20.10.2")),
        (("tun0", "192.168.50.2"), ("wlan0", "10.0.0.7")),
        (("utun4", "10.8.0.2"), ("en0", "10.0.0.7")),
        (("tailscale0", "100.101.1.2"), ("eth0", "192.168.1.9")),
        (("Hyper-V Virtual Ethernet Adapter", "172.28.0.1"), ("Intel(R) Wi-Fi 6", "192.168.0.4")),
        (("VirtualBox Host-Only Adapter", "192.168.56.1"), ("Realtek PCIe GbE", "10.0.0.7")),
        (("Microsoft Wi-Fi Direct Virtual Adapter", "192.168.137.1"), ("WLAN", "192.168.0.4")),
        (("eth0", "192.168.1.9"), ("wlan0", "192.168.2.4")),
        (("unheard-of0", "172.18.0.1"), ("unheard-of1", "192.168.2.4")),
    ],
)
def test_the_home_network_comes_first_and_the_other_can_be_picked(other, home):
    assert ranked([other, home]) == [home[1], other[1]]


def test_what_no_phone_can_reach_is_left_out():
    assert ranked([("lo", "127.0.0.1"), ("lo", "10.255.255.254"), ("eth0", "169.254.3.4")]) == []


def test_a_server_on_one_address_offers_no_other(laptop):
    assert network_urls("172.17.0.1", 80) == ["http://172.17.0.1:80/"]
    assert network_urls("127.0.0.1", 80) == network_urls("localhost", 80) == []


async def addresses(server, **headers):
    return (await (await server.ask("GET", "api/addresses", headers=headers)).json())["addresses"]


async def test_only_the_hosts_own_page_learns_the_networks_addresses(tmp_path, laptop):
    async with serving(tmp_path) as server:
        server.options.host = "0.0.0.0"
        wanted = [f"http://192.168.1.23:{server.port}/", f"http://172.17.0.1:{server.port}/"]
        assert await addresses(server, Host=f"localhost:{server.port}") == wanted
        assert await addresses(server, Host="crabs.example") == []
        assert await addresses(server, **{"X-Forwarded-For": "203.0.113.9"}) == []


async def test_a_public_url_is_the_only_address(tmp_path):
    async with serving(tmp_path, options={"public_url": "https://crabs.example/play"}) as server:
        assert await addresses(server) == ["https://crabs.example/play/"]
