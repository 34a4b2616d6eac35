"""Whole games through a tunnel that is killed on the way, and the page's side of the host key."""

import re
import urllib.request
from io import BytesIO

import pytest
from PIL import Image
from playwright.sync_api import expect

from harness.browser.chromium import CHROMIUM_FLAGS, chromium_path
from harness.browser.devices import (
    INSECURE_HOST,
    LAPTOP,
    LINE_DOWN,
    SMALL_PHONE,
    Devices,
    run_until,
)
from harness.browser.playing import Keyboard, play_to_the_end
from harness.browser.stage import Stage, scripted_view
from harness.serving import StackedServer
from harness.tunnels import FakeCloudflared, Sshd
from tests.browser.checks import axe_faults, layout_faults, layout_faults_at_every_size
from tests.browser.test_screens import IGNORED
from tests.browser.test_table_games import UNHURRIED, assert_one_team_won
from tests.browser.visits import code_of, deal, give_name, host_a_game, join, press, reach

DEVICE = {"size": SMALL_PHONE, "reduced_motion": "reduce", "ignore_https_errors": True}


def host_a_quick_game(devices, server):
    """The owner's page, which types no key, and the link on it."""
    page = devices.open(server.url, LAPTOP, reduced_motion="reduce")
    page.route("**/api/rooms", lambda route: route.continue_(post_data=UNHURRIED))
    host_a_game(page)
    return reach(page, "lobby")


def seat_four(devices, server, shared):
    """Ben is elsewhere, and the others are at home."""
    owner = host_a_quick_game(devices, server)
    code = code_of(owner)
    expect(owner.locator(".room-link")).to_have_text(shared + code)
    links = {"Ben": shared, "Cleo": server.url, "Dev": server.url}
    pages = [owner, *(join(devices, url + code, name, **DEVICE) for name, url in links.items())]
    deal(*pages)
    return pages


def link_in(line):
    return re.search(r"https?://\S+", line)[0]


def handshakes_of(page):
    """Gains the headers of each socket that the page opens from now on."""
    network, sent = page.context.new_cdp_session(page), []
    event = "Network.webSocketWillSendHandshakeRequest"
    network.on(event, lambda handshake: sent.append(handshake["request"]["headers"]))
    network.send("Network.enable")
    return sent


def test_a_game_through_ssh_outlives_the_tunnel(devices, built_page, tmp_path):
    devices.expect_errors(f"{LINE_DOWN}|status of 401")
    with (
        Sshd(tmp_path) as sshd,
        StackedServer(
            tmp_path, static=built_page, arguments=["--share", sshd.url], env=sshd.env
        ) as server,
    ):
        shared = link_in(server.wait_for_line("Friends anywhere"))
        assert shared == f"http://127.0.0.1:{sshd.far_port}/"
        owner, ben, cleo, _ = pages = seat_four(devices, server, shared)
        [ticket] = ben.context.cookies()
        assert (ticket["name"], ticket["httpOnly"]) == ("crabpot-ticket", True)
        assert cleo.context.cookies() == []
        handshakes = handshakes_of(ben)
        keys = sshd.folder / "authorized_keys"
        away = keys.rename(sshd.folder / "away")  # so that it stays down until the test has looked
        sshd.kill()
        server.wait_for_line("The tunnel dropped")
        expect(owner.get_by_text("The public link is down")).to_be_visible()
        expect(ben.get_by_text("Reconnecting")).to_be_visible()
        away.rename(keys)
        server.wait_for_line("back, with the same link")
        expect(ben.get_by_text("Reconnecting")).to_be_hidden()
        expect(owner.get_by_text("The public link is down")).to_be_hidden()
        assert handshakes[-1]["Cookie"] == f"crabpot-ticket={ticket['value']}"
        play_to_the_end(pages, Keyboard)
        assert_one_team_won(pages)


@pytest.fixture
def cloudflared(tmp_path):
    return FakeCloudflared(tmp_path)


@pytest.fixture
def devices_near(browser, cloudflared):
    """For these, Cloudflare's names lead to the stand-in."""
    names = f"--host-resolver-rules=MAP *.trycloudflare.com 127.0.0.1:{cloudflared.port}"
    own = browser.browser_type.launch(
        executable_path=chromium_path(), args=[*CHROMIUM_FLAGS, names]
    )
    devices = Devices(own)
    devices.expect_errors(f"{LINE_DOWN}|status of (530|401|403)")
    yield devices
    faults = devices.unexpected_faults()
    own.close()
    assert faults == []


def test_a_game_through_cloudflared_goes_on_under_a_new_address(
    devices_near, cloudflared, built_page, tmp_path
):
    sharing = {"arguments": ["--share", "cloudflared"], "env": cloudflared.env, "link_delay_ms": 1}
    with StackedServer(tmp_path, static=built_page, **sharing) as server:
        shared = link_in(server.wait_for_line("Friends anywhere"))
        owner, ben, *_ = pages = seat_four(devices_near, server, shared)
        cloudflared.kill()
        moved = link_in(server.wait_for_line("Friends anywhere"))
        assert (shared, moved) == tuple(f"https://crab-{n}.trycloudflare.com/" for n in (1, 2))
        expect(owner.get_by_text("The public link has changed")).to_be_visible()
        owner.locator(".notice", has_text="has changed").get_by_role("button").last.click()

        # To a browser it is another site, which knows nothing of Ben's seat.
        ben.goto(moved + code_of(owner))
        give_name(ben, "Ben")
        press(ben, "Are you Ben?")
        press(ben, "That’s me")  # noqa: RUF001
        owner.get_by_role("button", name="asks to be Ben").click()
        press(owner, "Allow")
        expect(ben.locator('[data-place^="hand:"]')).to_have_count(4)
        play_to_the_end(pages, Keyboard)
        assert_one_team_won(pages)


def test_the_key_is_asked_for_once_and_a_closed_room_says_who_closed_it(
    devices, built_page, tmp_path
):
    devices.expect_errors("status of 401")
    with StackedServer(tmp_path, static=built_page, env={"CRABPOT_HOST_KEY": "sesame"}) as server:
        page, addresses = devices.open(f"http://{INSECURE_HOST}:{server.port}/", **DEVICE), []
        page.on("request", lambda asked: addresses.append(asked.url + str(asked.post_data)))
        host_a_game(page)
        field = page.get_by_label("Host key", exact=True)
        expect(field).to_be_focused()
        field.fill("barley")
        field.press("Enter")
        expect(page.get_by_text("That isn’t the key")).to_be_visible()  # noqa: RUF001
        assert layout_faults(page) + axe_faults(page) == []
        field.fill("sesame")
        field.press("Enter")
        reach(page, "lobby")

        url, key = f"{server.url}api/rooms/{code_of(page)}", {"Authorization": "Bearer sesame"}
        assert page.request.delete(url, headers=key).ok
        expect(page.get_by_text("Whoever runs this server closed it")).to_be_visible()
        page.get_by_role("button").last.click()
        host_a_game(page)
        reach(page, "lobby")
        assert not any("sesame" in address for address in addresses)


def test_a_button_opens_the_public_link_where_guests_only_join_and_play_with_bots(
    devices_near, cloudflared, built_page, tmp_path
):
    with StackedServer(tmp_path, static=built_page, env=cloudflared.env, link_delay_ms=1) as server:
        owner = host_a_quick_game(devices_near, server)
        press(owner, "Invite friends elsewhere")
        expect(owner.get_by_text("Cloudflare or localhost.run will carry the game")).to_be_visible()
        assert cloudflared.pids() == []
        press(owner, "Open a public link")
        shared = "https://crab-1.trycloudflare.com/"
        expect(owner.locator(".room-link")).to_have_text(shared + code_of(owner))

        ben = join(devices_near, shared + code_of(owner), "Ben", **DEVICE)
        ben.goto(f"{shared}?owner")
        expect(ben.get_by_role("heading", name="needs its host key")).to_be_visible()
        press(ben, "Front page")
        host_a_game(ben)
        expect(ben.get_by_role("alert")).to_contain_text("Only whoever runs it")
        press(ben, "Play with bots")
        reach(ben, "huddle")

        press(owner, "Close the public link")
        owner.get_by_role("dialog").get_by_role("button", name="Close the public link").click()
        expect(owner.locator(".room-link")).to_have_text(server.url + code_of(owner))
        expect(ben.get_by_text("Reconnecting")).to_be_visible()
        assert not cloudflared.is_running()


def test_the_owners_page_shows_who_is_there_saves_a_backup_and_closes_a_room(
    devices, built_page, tmp_path
):
    with StackedServer(tmp_path, static=built_page) as server:
        code = server.make_room()
        ana = join(devices, server.url + code, "<b>Ana", **DEVICE)
        page = devices.open(f"{server.url}?owner", **DEVICE)
        expect(page.get_by_text(code, exact=True).locator("..")).to_contain_text("<b>Ana · 1")
        assert layout_faults(page, may_scroll=True) + axe_faults(page) == []
        with page.expect_download() as saved:
            press(page, "Save a backup")
        assert code.encode() in saved.value.path().read_bytes()
        press(page, f"Close {code}")
        page.get_by_role("dialog").get_by_role("button", name=f"Close {code}").click()
        expect(ana.get_by_text("Whoever runs this server closed it")).to_be_visible()
        expect(page.get_by_text("There are no rooms")).to_be_visible()
        page.close()


def test_a_host_is_told_this_systems_obstacle_until_a_phone_arrives(devices, server):
    page = devices.open(size=LAPTOP, stopped=True, reduced_motion="reduce")
    own = {"key_port": 1, "system": "windows", "carriers": ["localhost.run"], "phone_seen": False}
    home = {"addresses": ["http://192.168.1.23:2722/"], "home_only": True, "own_machine": own}
    page.route("**/api/addresses", lambda route: route.fulfill(json=home))
    lobby = scripted_view("lobby")
    Stage(page, server.url, lobby | {"players": lobby["players"][:1]}, stopped=True)
    run_until(page, "button:has-text('Invite friends elsewhere')")
    page.clock.run_for(30_000)
    page.clock.resume()
    expect(page.get_by_text(re.compile("In Windows.*firewall.*public link"))).to_be_visible()
    assert layout_faults(page, ignore=IGNORED) == []
    own["phone_seen"] = True
    expect(page.get_by_text("A phone has reached this computer")).to_be_visible()


def test_a_tunnels_long_link_and_its_news_fit_every_screen(devices, server):
    links = ["https://oklahoma-solo-younger-truck.trycloudflare.com/", "http://192.168.1.23:2722/"]
    shared = {"addresses": links, "tunnel": {"state": "open", "moved": True}}
    page = devices.open(locale="de-DE", reduced_motion="reduce")
    page.route("**/api/addresses", lambda route: route.fulfill(json=shared))
    page.goto(server.url)
    page.locator(".sunny.big").click()
    page.get_by_role("dialog").get_by_role("button").last.click()
    expect(page.get_by_text("Link ist neu")).to_be_visible()
    assert layout_faults_at_every_size(page, ignore=IGNORED) == []


def test_a_link_has_a_title_a_line_and_a_picture_that_are_the_same_for_every_room(server):
    fetch = urllib.request.build_opener(urllib.request.ProxyHandler({})).open
    page = fetch(server.url + server.make_room()).read().decode()
    assert page == fetch(server.url + "BCBCBC").read().decode()
    tags = dict(re.findall(r'property="og:(\S+)"\s+content="([^"]+)"', page))
    assert tags["title"]
    assert tags["description"]
    picture = fetch(tags["image"])
    assert picture.headers["Cross-Origin-Resource-Policy"] == "cross-origin"
    size = int(tags["image:width"]), int(tags["image:height"])
    assert Image.open(BytesIO(picture.read())).size == size
