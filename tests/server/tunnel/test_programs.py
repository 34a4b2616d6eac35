"""No program is run here: these are the command lines that would be."""

from pathlib import Path

import pytest

from crabpot.server.tunnel.programs import Cloudflared, Report, Ssh, choose_programs


@pytest.fixture
def installed(monkeypatch):
    programs = {"cloudflared", "ssh", "ssh-keygen"}
    monkeypatch.setattr("shutil.which", lambda name: name if name in programs else None)
    return programs


def commands(how, public_url=None):
    return [" ".join(each.command(4000)) for each in choose_programs(how, public_url, Path("/d"))]


def command(how, public_url=None):
    [only] = commands(how, public_url)
    return only


def test_cloudflared_comes_first_then_ssh_with_a_key_then_without_then_advice(installed):
    cloudflared, with_key, without = commands("auto")
    assert cloudflared.startswith("cloudflared tunnel --no-autoupdate ")
    assert cloudflared.endswith(
        "--protocol http2 --metrics 127.0.0.1:0 --url http://127.0.0.1:4000"
    )
    assert " -i /d/tunnel-key -o IdentitiesOnly=yes -l crabpot " in with_key
    assert without.endswith(" -l nokey -R 80:127.0.0.1:4000 localhost.run")
    installed.remove("cloudflared")
    with pytest.raises(ValueError, match="brew install cloudflared"):
        command("cloudflared")
    installed.remove("ssh")
    with pytest.raises(ValueError, match=r"brew install cloudflared.*OpenSSH"):
        command("auto")


def test_a_port_of_ones_own_machine_is_public_unless_a_proxy_stands_before_it(installed):
    url = "ssh://ana@vps.example:2200/8080"
    assert command(url).endswith("-p 2200 -l ana -N -v -R *:8080:127.0.0.1:4000 vps.example")
    assert "-R localhost:8080:" in command(url, "https://crabs.example/")


@pytest.mark.parametrize(
    "how",
    [
        *("ngrok", "ana@vps.example", "ssh://", "ssh://-v", "ssh://-v@vps.example"),
        *("ssh://ana:hunter2@vps.example", "ssh://vps.example/crabs", "ssh://vps.example:99999"),
    ],
)
def test_anything_else_is_answered_with_the_forms(installed, how):
    with pytest.raises(ValueError, match="--share takes") as refusal:
        command(how)
    assert "hunter2" not in str(refusal.value)


def test_each_says_who_can_see_the_game(installed):
    for how, who in ("cloudflared", "Cloudflare"), ("ssh://relay.example", "relay.example"):
        [program] = choose_programs(how, None, Path())
        assert program.terms.startswith(f"{who} carries the game, and can see")


@pytest.mark.parametrize(
    ("line", "address"),
    [
        ("c4.lhr.life tunneled with tls termination, https://c4.lhr.life", "https://c4.lhr.life/"),
        ("Forwarding HTTP traffic from https://crab.example", "https://crab.example/"),
        ("https://crab.example:8443", "https://crab.example:8443/"),
        ("Manage your domains at https://admin.localhost.run/", None),
        ("https://localhost.run/docs/", None),
    ],
)
def test_a_services_address_is_told_from_the_links_in_its_greeting(line, address):
    assert Ssh("relay.example").read(line).address == address


def test_cloudflares_own_address_in_an_error_is_no_link():
    line = 'failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": EOF'
    assert Cloudflared().read(line) == Report()
