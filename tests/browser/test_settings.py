"""The front page and the lobby do what was asked, and no more."""

from playwright.sync_api import expect

from harness.browser.devices import LAPTOP
from harness.browser.stage import scripted_view
from tests.browser.screens import in_a_match
from tests.browser.visits import code_of, host_a_game, join, open_menu, press, reach


def test_a_preset_keeps_the_pot_reaches_the_bots_and_says_what_it_undid(stage):
    own = {"pot": 20, "countdown": True, "wild": True}
    lobby = stage(scripted_view("lobby", settings=own), size=LAPTOP)
    lobby.page.get_by_role("radio", name="Family").click()
    sent = lobby.next_sent()
    assert sent["settings"].items() >= (own | {"wild": False}).items()
    expect(lobby.page.locator(".notice")).to_contain_text("Wild card")
    lobby.say({"is": "noted", "id": sent["id"]})
    assert lobby.next_sent().items() >= {"do": "set_level", "level": "easy"}.items()


def test_a_bots_level_changes_in_place_and_removing_asks(stage):
    view = scripted_view("lobby")
    view["players"][3].update(bot=True, level="normal")
    lobby = stage(view)
    lobby.page.locator("[data-seat=B2]").click()
    lobby.page.get_by_role("radio", name="Hard").click()
    assert lobby.next_sent().items() >= {"do": "set_level", "level": "hard", "player": 4}.items()
    press(lobby.page, "Remove")
    expect(lobby.page.get_by_role("dialog", name="Remove")).to_be_visible()
    assert lobby.sent() == []


def test_no_bot_is_offered_where_none_fits_and_no_crab_that_is_worn(stage):
    view = scripted_view("lobby", size=6)
    view["chairs"]["free"] = None
    page = stage(view).page
    page.locator("[data-seat=D1]").click()
    expect(page.get_by_role("button", name="Sit here")).to_be_visible()
    expect(page.get_by_text("Add a bot")).to_have_count(0)
    page.keyboard.press("Escape")
    page.locator(".me").click()
    expect(page.get_by_role("group", name="Your crab").get_by_role("radio")).to_have_count(12 - 5)


def test_a_hosted_frenzy_has_a_tide_and_no_word_of_sides_or_looks(devices, server):
    page = devices.open(server.url, LAPTOP)
    host_a_game(page)
    expect(page.get_by_role("radio", name="Classic")).to_be_checked()
    page.get_by_role("checkbox", name="Frenzy").click()
    press(page, "All settings")
    sheet = page.get_by_role("dialog")
    expect(sheet.get_by_role("combobox", name="Time to swap").locator(":checked")).to_contain_text(
        "3.5"
    )
    sheet.get_by_text("More settings").click()
    for moot in ("Who starts", "Last look", "Idle time"):
        expect(sheet).not_to_contain_text(moot)
    page.keyboard.press("Escape")
    rules = open_menu(page, "Rules")
    expect(rules).to_contain_text("No turns")
    expect(rules).not_to_contain_text("side")


def test_a_guests_wish_for_a_slower_tide_follows_them_to_the_next_room(devices, server):
    first, second = (server.url + server.make_room() for _ in "12")
    page = join(devices, first, "Ana", size=LAPTOP)
    wish = page.get_by_role("checkbox", name="More time for me")
    wish.click()
    expect(wish).to_be_checked()
    page.goto(second)
    press(page, "Join")
    expect(wish).to_be_checked()


def test_the_host_reads_the_familys_true_tide_and_asks_for_a_slower_one_in_the_lobby(stage):
    lobby = stage(scripted_view("lobby", settings={"relaxed": True}), size=LAPTOP)
    lobby.page.get_by_role("checkbox", name="More time for me").click()
    assert lobby.next_sent().items() >= {"do": "profile", "slow_tide": True}.items()
    press(lobby.page, "All settings (changed)")
    tide = lobby.page.get_by_role("combobox", name="Time to swap")
    expect(tide.locator(":checked")).to_have_text("7 s")


def test_a_slower_tide_is_one_tap_into_the_menu_of_a_game(stage):
    table = stage(scripted_view(seat="B2"))
    press(table.page, "Menu and rules")
    table.page.get_by_role("checkbox", name="More time for me").click()
    assert table.next_sent().items() >= {"do": "profile", "slow_tide": True}.items()


def test_one_tap_starts_the_game_with_bots_that_was_chosen_last(devices, puppets, server):
    page = devices.open(server.url)
    press(page, "Choose bots, mode and table")
    page.get_by_role("radio", name="Hard").click()
    page.get_by_role("radio", name="10").click()
    page.get_by_role("checkbox", name="Frenzy").click()
    page.reload()
    press(page, "Play with bots")
    view = puppets.look(puppets.join(server, code_of(reach(page, "huddle")), "Ben"))
    assert [each["level"] for each in view["players"] if each["seat"]] == [None] + ["hard"] * 9
    assert (view["settings"]["sides"], view["settings"]["tide"]) == (False, 3500)


def test_the_front_page_has_all_the_rules(devices, server):
    page = devices.open(server.url)
    press(page, "Rules")
    for rule in ("take turns", "Frenzy", "water", "Count the", "from rivals", "one second", "Fair"):
        expect(page.get_by_role("dialog")).to_contain_text(rule)


def test_a_longer_match_is_one_tap_and_giving_one_up_asks_first(stage):
    lobby = stage(in_a_match(scripted_view("lobby", settings={"games": 3}), 1), size=LAPTOP)
    press(lobby.page, "Match of 3")
    lobby.page.get_by_role("radio", name="Match of 5").click()
    assert lobby.next_sent()["settings"]["games"] == 5
    lobby.page.get_by_role("radio", name="One game").click()
    assert lobby.sent() == []
    press(lobby.page, "Give up the match")
    assert lobby.next_sent()["settings"]["games"] == 1
