"""From the front page to the deal, and what a room offers around the game."""

import json
import re
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from harness.browser.devices import LAPTOP, SMALL_PHONE, TV
from harness.browser.stage import scripted_view
from tests.browser.checks import layout_faults
from tests.browser.visits import (
    code_of,
    give_name,
    host_a_game,
    join,
    open_menu,
    press,
    reach,
    skip_to_result,
)

FIRST_LOAD_BYTES = 100_000
WIFI, VPN = "http://192.168.1.23:2722/", "http://10.8.0.2:2722/"


def bytes_loaded(page):
    loads = page.evaluate("""performance.getEntries()
        .filter(entry => "transferSize" in entry).map(entry => [entry.name, entry.transferSize])""")
    # On the server's own machine a page asks for them again every two seconds.
    polls = [size for url, size in loads if url.endswith("/api/addresses")][1:]
    total = sum(size for _, size in loads) - sum(polls)
    print(f"first load: {total} bytes")
    return total


def team(page, letter):
    return page.get_by_role("list", name=f"Team {letter}").locator(".who")


@pytest.mark.parametrize(
    ("locale", "bots", "ready"),
    [("en", "Play with bots", "Ready"), ("fr", "Jouer avec des bots", "Prêt")],
)
def test_two_taps_and_100_kb_lead_to_a_game_with_bots(devices, server, locale, bots, ready):
    page = devices.open(server.url, locale=locale)
    press(page, bots)
    press(page, ready)
    reach(page, "play")
    assert FIRST_LOAD_BYTES / 4 < bytes_loaded(page) <= FIRST_LOAD_BYTES


def test_100_kb_take_a_guest_through_the_lobby_to_the_deal(devices, server):
    page = devices.open(server.url + server.make_room(faces=True), locale="fr")
    page.get_by_role("textbox").fill("Ana")
    page.keyboard.press("Enter")
    reach(page, "lobby").locator(".next .practise").click()
    press(page, "Prêt")
    reach(page, "play")
    assert FIRST_LOAD_BYTES / 4 < bytes_loaded(page) <= FIRST_LOAD_BYTES


def test_a_host_on_localhost_shares_an_address_that_a_phone_can_reach(devices, server):
    page = devices.open()
    page.route("**/api/addresses", lambda route: route.fulfill(json={"addresses": [WIFI, VPN]}))
    page.goto(server.url)
    host_a_game(page)
    code = code_of(reach(page, "lobby"))
    expect(page.locator(".room-code")).to_have_text(code)

    for address in (WIFI, VPN):
        expect(page.locator(".room-link")).to_have_text(address + code)
        qr = page.get_by_role("img", name="QR code")
        assert parse_qs(urlsplit(qr.get_attribute("src")).query) == {"text": [address + code]}
        page.get_by_role("combobox").select_option(label="10.8.0.2")


def test_a_code_is_forgiven_its_case_and_spaces_and_a_wrong_one_is_explained(devices, server):
    devices.expect_errors("status of 404")
    code = server.make_room()
    page = devices.open(server.url)
    field = page.get_by_role("textbox", name="Room code")
    for wrong in ("BBB BBB", "..", "%/?#"):
        page.reload()  # or the last answer would pass for this one's
        field.fill(wrong)
        field.press("Enter")
        expect(page.get_by_role("alert")).to_contain_text("No such room")
    field.fill(f" {code[:3]} {code[3:]} ".lower())
    field.press("Enter")
    give_name(page, "Ana")
    assert code_of(reach(page, "lobby")) == code


def test_a_name_that_cannot_be_is_explained(devices, server):
    page = devices.open(server.url + server.make_room(), size=SMALL_PHONE)
    for name, advice in [("  ", "can see"), ("a" * 300, "16 letters"), ("\u200b\u3164", "can see")]:
        give_name(page, name)
        expect(page.get_by_role("alert")).to_contain_text(advice)
        assert layout_faults(page) == []
    give_name(page, "Scunthorpe")
    expect(reach(page, "lobby").locator(".me")).to_contain_text("Scunthorpe")


def test_odd_names_appear_as_typed_and_can_be_told_apart(devices, puppets, server):
    code = server.make_room()
    typed = ["%s {name} $& $1", "[A] <b>", "שרה 1", "Sam", "sam ", "S\u00adam", "W" * 16, "🦀" * 16]
    host, *_ = [puppets.join(server, code, name) for name in typed]
    page = join(devices, server.url + code, "<img src=x>", size=SMALL_PHONE)
    shown = page.locator(".team-rows .who").all_text_contents()
    assert shown == [*typed[:4], "sam 2", "Sam 3", *typed[6:], "<img src=x>"]
    expect(page.get_by_text("Waiting for %s {name} $& $1 to start.")).to_be_visible()
    assert layout_faults(page) == []
    puppets.send(host, do="profile", name="שרה")
    expect(page.locator(".waiting")).to_have_text("Waiting for \u2068שרה\u2069 to start.")


def test_the_host_arranges_the_teams(devices, puppets, server):
    code = server.make_room()
    page = join(devices, server.url + code, "Ana", size=LAPTOP)
    ben, *_ = [puppets.join(server, code, name) for name in ("Ben", "Cleo", "Dev", "Esme")]
    sheet = page.get_by_role("dialog")

    press(page, "Team of three")
    expect(team(page, "A")).to_have_text(["Ana", "Ben", "Esme"])
    page.locator("[data-seat=A2]").click()
    sheet.get_by_role("button", name="Cleo").click()
    expect(team(page, "B")).to_have_text(["Ben", "Dev"])

    page.locator("[data-seat=C1]").click()
    press(page, "Easy")
    page.get_by_role("button", name="easy bot").click()
    sheet.get_by_role("radio", name="Hard").click()
    expect(page.locator("[data-seat=C1]")).to_contain_text("hard bot")
    page.keyboard.press("Escape")

    page.locator("[data-seat=B1]").click()
    press(page, "Just watch")
    press(page, "1 watcher")
    press(page, "Find a seat")
    press(page, "Remove")
    page.get_by_role("dialog", name="Remove").get_by_role("button", name="Remove").click()
    assert puppets.hear(ben, "closed")["why"] == "kicked"


def test_everybody_sees_the_settings_and_a_guest_moves_only_themselves(devices, puppets, server):
    code = server.make_room()
    host = puppets.join(server, code, "Ana")
    page = join(devices, server.url + code, "Ben", size=LAPTOP)
    puppets.send(host, do="configure", settings={"pot": 13})
    press(page, "All settings")
    expect(page.get_by_role("dialog").get_by_text("13", exact=True)).to_be_visible()
    expect(page.get_by_role("dialog").locator("input, select")).to_have_count(0)
    page.keyboard.press("Escape")
    expect(page.get_by_role("button", name="All settings")).to_be_focused()

    expect(page.locator("button[data-seat=A1]")).to_have_count(0)
    page.locator("[data-seat=B2]").click()
    expect(team(page, "B")).to_have_text(["Ben"])
    puppets.send(host, do="kick", player=puppets.look(host)["players"][1]["id"])
    expect(page.get_by_role("heading", name="The host removed you")).to_be_visible()


def test_settings_changed_faster_than_the_table_answers_all_hold(stage):
    lobby = stage(scripted_view("lobby"), size=LAPTOP)
    lobby.page.get_by_role("radio", name="Family").click()
    press(lobby.page, "All settings")
    lobby.page.get_by_text("More settings").click()
    lobby.page.get_by_role("checkbox", name="Real faces").click()
    lobby.page.get_by_role("combobox", name="Tokens in the pot").select_option(label="16")
    last = lobby.sent()[-1]
    assert last["settings"].items() >= {"faces": True, "relaxed": True, "pot": 16}.items()

    lobby.say({"is": "refused", "why": "not_host", "id": last["id"]})
    expect(lobby.page.get_by_role("dialog").get_by_text("Only the host can")).to_be_visible()
    expect(lobby.page.get_by_role("combobox", name="Tokens in the pot")).to_have_value("3")


def test_the_arrow_keys_move_between_tabs(stage):
    page = stage(scripted_view("lobby")).page
    page.get_by_role("tab", name="Players").press("ArrowRight")
    expect(page.get_by_role("tab", name="Settings", selected=True)).to_be_focused()
    page.keyboard.press("ArrowRight")
    expect(page.get_by_role("tabpanel", name="Invite")).to_be_visible()


def test_the_host_can_resume_a_paused_huddle_and_end_it_only_after_confirming(stage):
    huddle = stage(scripted_view("huddle", pause="host"))
    expect(huddle.page.get_by_role("timer")).to_have_text("1:30")
    press(huddle.page, "Resume")
    assert huddle.next_sent().items() >= {"do": "pause", "paused": False}.items()

    open_menu(huddle.page, "Room").get_by_role("button", name="End the game").click()
    assert huddle.sent() == []
    sure = huddle.page.get_by_role("dialog", name="End the game")
    sure.get_by_role("button", name="End the game").click()
    assert huddle.next_sent()["do"] == "end"


def test_a_hidden_code_is_on_no_screen_and_a_locked_room_says_so(devices, server):
    code = server.make_room()
    host = join(devices, server.url + code, "Ana", size=LAPTOP)
    with host.context.expect_page() as opened:
        press(host, "TV view")
    tv = opened.value
    expect(tv.locator(".room-code")).to_have_text(code)

    menu = open_menu(host, "Room")
    menu.get_by_role("checkbox", name="Hide the code").click()
    for page in (host, tv):
        expect(page.get_by_text("The code is hidden.")).to_be_visible()
        page.reload()
        reach(page, "lobby")
        assert code not in page.url + page.content()
        assert code not in page.locator("body").text_content()

    open_menu(host, "Room").get_by_role("checkbox", name="Lock the room").click()
    expect(tv.get_by_text("Locked")).to_be_visible()
    tv.reload()
    expect(reach(tv, "lobby").get_by_text("Locked")).to_be_visible()
    late = devices.open(server.url + code)
    give_name(late, "Ben")
    expect(late.get_by_role("alert")).to_contain_text("This room is locked")


def test_partners_agree_in_private_and_rehearse(devices, puppets, server):
    code = server.make_room()
    page = join(devices, server.url + code, "Ana")
    ben, cleo = puppets.join(server, code, "Ben"), puppets.join(server, code, "Cleo")
    tv = devices.open(f"{server.url}{code}?tv", size=TV)
    press(page, "Start")

    press(page, "Choose…")
    gestures = page.get_by_role("group", name="Gestures")
    expect(gestures.get_by_role("img", name="a habit")).to_have_count(5)
    for slot, gesture in [(None, "Hop"), ("Second step", "Yawn"), ("Add a signal", "Snap")]:
        if slot:
            press(page, slot)
        gestures.get_by_role("button", name=gesture).click()
    press(page, "Use these signals")
    puppets.hear(ben, "view", signals=[["hop", "yawn"], ["snap"]])
    press(page, "Rehearse: Hop, then Yawn")
    assert [puppets.hear(ben, "rehearsed", seat="A1")["gesture"] for _ in "12"] == ["hop", "yawn"]
    expect(page.get_by_text("Ana yawns")).to_be_attached()

    page.get_by_role("textbox", name="Whisper").fill("<b>psst</b>")
    page.keyboard.press("Enter")
    puppets.hear(ben, "view", whispers=[{"seat": "A1", "text": "<b>psst</b>"}])
    expect(page.get_by_role("log")).to_contain_text("<b>psst</b>")
    press(page, "Ready")
    expect(page.get_by_text("Waiting for Ben and Cleo.")).to_be_visible()
    expect(tv.get_by_text("Waiting for Ben and Cleo.")).to_be_visible()
    assert not re.search("psst|Yawn", tv.content() + json.dumps(cleo.heard))

    puppets.send(ben, do="suggest")
    expect(page.get_by_role("button", name="Ready")).to_be_visible()


def test_a_latecomer_takes_a_bots_seat_with_its_partners_yes(devices, puppets, server):
    code = server.make_room()
    ana = puppets.join(server, code, "Ana")
    puppets.send(ana, do="start")
    puppets.hear(ana, "view", phase="huddle")
    page = join(devices, server.url + code, "Ben")
    press(page, "Menu and rules")
    expect(page.get_by_role("checkbox", name="Play in the next game")).to_be_checked()
    page.get_by_role("button", name="Take over").first.click()
    expect(page.get_by_role("button", name="Asked…")).to_be_visible()
    [request] = puppets.look(ana)["requests"]
    puppets.send(ana, do="answer", player=request["player"], yes=True)
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(team(page, "A")).to_have_text(["Ana", "Ben"])


def test_a_finished_game_downloads_and_leads_back_to_the_lobby(devices, puppets, server):
    code = server.make_room(tokens=0, pot=1, verdict_ms=0)
    page = join(devices, server.url + code, "Ana", size=LAPTOP)
    others = [puppets.join(server, code, name) for name in ("Ben", "Cleo", "Dev")]
    press(page, "Start")
    press(page, "Ready")
    for other in others:
        puppets.send(other, do="ready")
    reach(page, "play")
    puppets.send(others[1], do="accuse", target="A1")

    expect(skip_to_result(page).locator(".last-verdict")).to_contain_text("Cleo")
    expect(page.locator(".story-signal")).to_have_count(2)
    expect(page.locator(".evening li")).to_have_text(["1 win: Ana and Ben"])
    with page.context.expect_page() as opened:
        page.get_by_role("link", name="Watch replay").click()
    with opened.value.expect_download() as download:
        opened.value.get_by_role("link", name="Download").click()
    assert json.loads(download.value.path().read_text())["format"] == 1

    open_menu(page, "Room").get_by_role("button", name="Change teams or settings").click()
    reach(page, "lobby")


def test_the_language_is_the_browsers_until_the_player_picks_another(devices, server):
    page = devices.open(server.url, locale="es-MX")
    expect(page.get_by_role("button", name="Jugar con bots")).to_be_visible()
    page.get_by_role("combobox", name="Idioma").select_option("de")
    expect(page.locator("html")).to_have_attribute("lang", "de")
    page.reload()
    expect(page.get_by_role("button", name="Mit Bots spielen")).to_be_visible()


def test_a_language_that_cannot_be_fetched_leaves_english(devices, server):
    devices.expect_errors("net::ERR_FAILED")
    page = devices.open(locale="de")
    page.route("**/assets/de-*.js", lambda route: route.abort())
    page.goto(server.url)
    expect(page.get_by_role("button", name="Play with bots")).to_be_visible()
