"""A game beside a video call, and the bets of those who watch real faces."""

from playwright.sync_api import expect

from harness.browser.devices import LAPTOP, resize
from harness.browser.stage import LONGEST_NAMES, scripted_view
from tests.browser.checks import axe_faults, layout_faults
from tests.browser.party import GUESTS, QUICK, Party
from tests.browser.scenes import enact
from tests.browser.screens import finished, unmasking
from tests.browser.visits import join, press, reach

CALL = {"faces": True, "video_call": True}
NARROW_WINDOW = (320, 400)


def test_the_table_fits_a_narrow_window_with_real_faces_and_with_crabs(stage):
    view = scripted_view(size=10, names=LONGEST_NAMES, settings=CALL, gesturing=[])
    table = stage(view, size=NARROW_WINDOW, locale="de")
    faults = axe_faults(table.page) + layout_faults(table.page)
    for scene in ("turn", "pointing", "called", "stolen", "claim"):
        enact(table, scene)
        faults += [f"{scene}: {fault}" for fault in layout_faults(table.page)]
    assert faults == []


def test_in_a_narrow_window_nothing_that_runs_against_a_clock_needs_scrolling(stage):
    show = stage(scripted_view("huddle"), size=NARROW_WINDOW, locale="de", reduced_motion="reduce")
    assert layout_faults(show.page, may_scroll=True, ignore="svg, .huddle-team") == []
    show.say(unmasking(finished(game=2), 0))
    assert layout_faults(reach(show.page, "unmasking")) == []


def test_the_game_floats_is_played_there_and_comes_back(devices, puppets, server):
    code = server.make_room(**QUICK, **CALL, side=1, unmasking=False)
    zoe = join(devices, server.url + code, "Zoe", size=LAPTOP)
    party = Party(puppets, server, code, GUESTS[:3])
    press(zoe, "Start")
    press(zoe, "Ready")
    party.ready()

    def float_it():
        with zoe.context.expect_page() as opened:
            press(reach(zoe, "play"), "Float above the call")
        resize(opened.value, NARROW_WINDOW)
        return reach(opened.value, "play")

    small = float_it()
    expect(zoe.get_by_role("heading")).to_have_text("The game is in the floating window")
    assert layout_faults(small) == []
    small.locator('[data-place="hand:0"]').click()
    small.keyboard.press("7")
    puppets.hear(party.guests[0], "swapped", seat="A1")
    small.close()

    small = float_it()
    party.blunder(1)
    expect(reach(small, "over").locator("h1")).to_have_text("You win!")
    # The result's styles were fetched after the window had opened.
    expect(small.locator(".podium")).to_have_css("display", "flex")
    with small.expect_event("close"):
        press(zoe, "Bring it back here")
    reach(zoe, "over")


def test_the_host_copies_the_list_for_breakout_rooms(devices, puppets, server):
    code = server.make_room(**CALL)
    permissions = ["clipboard-read", "clipboard-write"]
    zoe = join(devices, server.url + code, "Zoe", size=LAPTOP, permissions=permissions)
    party = Party(puppets, server, code, GUESTS[:10])
    press(zoe, "Start")
    zoe.get_by_role("button", name="Go to breakout room 1").click()
    press(zoe, "Copy the list for breakout rooms")
    expect(zoe.get_by_text("List copied.")).to_be_visible()
    players = party.look()["players"]
    assert zoe.evaluate("navigator.clipboard.readText()").splitlines() == [
        f"Table {n}: " + ", ".join(each["name"] for each in players if each["table"] == n)
        for n in (1, 2)
    ]


def test_a_watcher_bets_waits_and_learns_the_result_at_the_reveal(devices, puppets, server):
    code = server.make_room(**QUICK, faces=True, unmasking=False)
    party = Party(puppets, server, code, GUESTS[:4])
    puppets.send(party.guests[0], do="start")
    party.ready()
    zoe = join(devices, server.url + code, "Zoe")
    press(zoe, "Bet")
    zoe.get_by_role("dialog").get_by_role("button", name="Ben").click()
    expect(zoe.get_by_text("Bet 1: Ben.")).to_be_visible()
    expect(zoe.get_by_role("dialog").get_by_role("button", name="Cleo")).to_be_disabled()
    zoe.reload()
    press(zoe, "Bet")
    expect(zoe.get_by_text("Bet 1: Ben.")).to_be_visible()
    assert axe_faults(zoe) + layout_faults(zoe) == []

    party.blunder(1)
    tally = "0 right, 1 wrong, +0"
    expect(zoe.get_by_text(f"Your bets: {tally}")).to_be_visible()
    zoe.get_by_role("tab", name="Story").click()
    expect(zoe.locator(".story")).to_contain_text(f"You {tally}")
