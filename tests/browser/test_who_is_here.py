"""No ghost keeps a seat, nobody who is out keeps a screen, and nobody misses what changed."""

from playwright.sync_api import expect

from harness.browser.devices import LAPTOP
from harness.browser.stage import scripted_view
from tests.browser.screens import finished, with_watchers
from tests.browser.visits import give_name, join, open_menu, press, reach

THATS_ME = "That\u2019s me"
# The table hears every join, and the page no answer.
_DEAF = """if (!sessionStorage.hears) {
    Object.defineProperty(WebSocket.prototype, "onmessage", { set() {} });
}"""


def names(puppets, guest):
    return [player["name"] for player in puppets.look(guest)["players"]]


def confirm(page, action):
    press(page, action)
    page.get_by_role("dialog", name=action).get_by_role("button", name=action).click()


def as_watcher(view, name):
    view = with_watchers(view, name)
    return view | {"you": view["players"][-1]["id"], "seat": None}


def test_a_join_whose_answer_is_lost_makes_one_player_even_after_a_reload(devices, puppets, server):
    code = server.make_room()
    host = puppets.join(server, code, "Ben")
    page = devices.open()
    page.add_init_script(_DEAF)
    page.goto(server.url + code)
    give_name(page, "Ana")
    while len(puppets.hear(host, "view")["players"]) < 2:
        pass
    page.evaluate("sessionStorage.hears = true")
    page.reload()
    press(page, "Join")
    reach(page, "lobby")
    assert names(puppets, host) == ["Ben", "Ana"]

    confirm(open_menu(page, "Room").page, "Leave")
    page.wait_for_selector(".front")
    assert page.evaluate("Object.keys(sessionStorage).filter(key => /key/.test(key))") == []


def test_a_second_browser_takes_the_place_of_its_ghost_in_the_lobby(devices, puppets, server):
    code = server.make_room()
    host, ghost = puppets.join(server, code, "Ben"), puppets.join(server, code, "Ana")
    puppets.drop(ghost)
    page = join(devices, server.url + code, "Ana")
    press(page, "Are you Ana?")
    press(page, "No")
    page.locator("[data-seat=A2]").click()
    confirm(page, THATS_ME)
    expect(page.get_by_role("button", name="Asked…")).to_be_visible()
    puppets.send(host, do="answer", player=puppets.look(host)["requests"][0]["player"], yes=True)
    expect(page.locator(".team-rows .who")).to_have_text(["Ben", "Ana"])


def test_a_seat_can_be_recovered_at_the_result(stage):
    view = finished()
    view["players"][1]["connected"] = False
    result = stage(as_watcher(view, "Ben 2"))
    press(result.page, "Are you Ben?")
    press(result.page, THATS_ME)
    assert result.next_sent().items() >= {"do": "recover", "player": 2}.items()


def test_the_host_hands_the_role_on(stage):
    lobby = stage(scripted_view("lobby"))
    lobby.page.locator("[data-seat=B1]").click()
    confirm(lobby.page, "Make host")
    assert lobby.next_sent().items() >= {"do": "make_host", "player": 3}.items()


def test_the_hosts_tv_passes_the_lock_outlives_its_copy_and_stays_removed(devices, server):
    code = server.make_room()
    host = join(devices, server.url + code, "Ana", size=LAPTOP)
    menu = open_menu(host, "Room")
    menu.get_by_role("checkbox", name="Lock the room").click()
    menu.get_by_role("tab", name="Players").click()
    expect(host.get_by_text("Locked")).to_be_attached()
    tv = host.context.new_page()
    tv.goto(f"{server.url}{code}?tv")
    reach(tv, "lobby")
    # As with a duplicated tab, the new one starts with a copy of the session's storage.
    with host.context.expect_page() as opened:
        tv.evaluate("void open(location.href)")
    copy = opened.value
    screens = menu.get_by_role("list", name="Screens").get_by_role("listitem")
    expect(screens).to_contain_text(["opened by Ana"] * 2)
    reach(tv, "lobby")

    screens.first.get_by_role("button").click()
    host.get_by_role("dialog", name="Remove").get_by_role("button", name="Remove").click()
    for _ in ("at once", "after a reload"):
        expect(copy.get_by_role("heading", name="The host removed this screen")).to_be_visible()
        copy.reload()
    expect(screens).to_have_count(1)
    reach(tv, "lobby")


def test_a_player_who_is_kicked_while_away_is_told_and_their_tv_goes(devices, puppets, server):
    code = server.make_room()
    host = puppets.join(server, code, "Ben")
    page = join(devices, server.url + code, "Ana")
    tv = page.context.new_page()
    tv.goto(f"{server.url}{code}?tv")
    reach(tv, "lobby")
    page.goto(server.url)
    puppets.send(host, do="kick", player=puppets.look(host)["players"][1]["id"])
    expect(tv.get_by_role("heading", name="The host removed this screen")).to_be_visible()
    press(page, "Rejoin your last room")
    expect(page.get_by_role("heading", name="The host removed you")).to_be_visible()


def test_a_full_lobby_says_so_to_whoever_has_no_seat(stage):
    page = stage(as_watcher(scripted_view("lobby", size=10), "Zed")).page
    expect(page.locator(".next")).to_contain_text("Every seat is taken")


def test_the_signal_chooser_has_the_clock_and_shows_what_would_be_dealt(stage):
    huddle = stage(scripted_view("huddle"))
    press(huddle.page, "Choose…")
    chooser = huddle.page.get_by_role("dialog")
    expect(chooser.get_by_role("timer")).to_be_visible()
    chooser.get_by_role("group", name="Gestures").get_by_role("button", name="Snap").click()
    sent = huddle.next_sent()
    assert sent["signals"] == [["snap"]]
    huddle.say({"is": "noted", "id": sent["id"]}, scripted_view("huddle", signals=[["duck"]]))
    expect(chooser.get_by_role("button", name="Step 1: Duck")).to_be_visible()


def test_closing_the_signal_chooser_takes_the_changes_back(stage):
    huddle = stage(scripted_view("huddle"))
    press(huddle.page, "Choose…")
    huddle.page.get_by_role("group", name="Gestures").get_by_role("button", name="Snap").click()
    press(huddle.page, "Close")
    assert [sent["signals"] for sent in huddle.sent()] == [[["snap"]], [["wink"]]]
