"""Whole evenings on a real server: a match, a party that takes turns, and the ladder."""

from itertools import combinations

from playwright.sync_api import expect

from harness.browser.devices import LINE_DOWN, TV
from harness.serving import StackedServer
from tests.browser.visits import code_of, join, press, reach, restart, skip_to_result

# A team with no tokens pays from the pot, so one wrong accusation ends the game.
QUICK = {"tokens": 0, "pot": 1, "verdict_ms": 0}


def ready(puppets, guests):
    """Returns those who play, by their seats."""
    seated = {seat: guest for guest in guests if (seat := puppets.look(guest)["seat"])}
    for guest in seated.values():
        puppets.send(guest, do="ready")
    return seated


def blunder(puppets, seated, target):
    """A rival wrongly accuses `target`, whose team thus wins."""
    rival = next(guest for seat, guest in seated.items() if seat[0] != target[0])
    puppets.send(rival, do="accuse", target=target)


def test_a_match_of_three_with_new_partners_a_tv_and_a_restart(
    devices, puppets, built_page, tmp_path
):
    devices.expect_errors(LINE_DOWN)
    with StackedServer(tmp_path, static=built_page) as server:
        code = server.make_room(**QUICK)
        ana = join(devices, server.url + code, "Ana")
        guests = [puppets.join(server, code, name) for name in ("Ben", "Cleo", "Dev")]
        tv = devices.open(f"{server.url}{code}?tv", TV, reduced_motion="reduce")
        ana.get_by_role("tab", name="Settings").click()
        press(ana, "One game")
        ana.get_by_role("radio", name="Match of 3").click()
        ana.get_by_role("radio", name="Change each game").click()
        press(ana, "Got it")

        pairs = set()
        for game, onward in enumerate(
            ("Start", "Next game with new partners", "Next game with new partners"), 1
        ):
            press(ana, onward)
            expect(reach(tv, "huddle").locator("h1")).to_contain_text(f"Game {game} of 3")
            if game == 1:
                ana.get_by_role("button", name="Name your team").click()
                ana.get_by_role("textbox", name="Name your team").fill("Pinchers")
                press(ana, "Save")
                expect(tv.get_by_role("list", name="Team Pinchers")).to_contain_text("Ana")
            ready(puppets, guests)
            press(ana, "Ready")
            reach(ana, "play")
            if game == 2:
                restart(server, server.stop, ana, tv)
                guests = [puppets.come_back(server, code, guest) for guest in guests]
                while puppets.look(guests[0])["pause"]:
                    puppets.hear(guests[0], "view")
            seats = {each["name"]: each["seat"] for each in puppets.look(guests[0])["players"]}
            pairs |= {(a, b) for a, b in combinations(seats, 2) if seats[a][0] == seats[b][0]}
            blunder(puppets, {puppets.look(g)["seat"]: g for g in guests}, seats["Ana"])
            expect(skip_to_result(ana).locator("h1")).to_have_text(
                f"After game {game} of 3" if game < 3 else "You win the match!"
            )

        assert len(pairs) == 6
        expect(ana.get_by_role("list", name="Awards")).to_contain_text("Daredevil")
        expect(tv.locator("h1")).to_have_text("Ana wins the match!")
        expect(tv.locator(".ranked > :last-child")).to_have_text(["12", "4", "4", "4"])

        ana.goto(server.url)
        press(ana, "Ladder and past games")
        ana.get_by_role("tab", name="Past games").click()
        expect(ana.locator(".past-games b")).to_have_text(["Won 1\N{EN DASH}0"] * 3)
        expect(ana.locator(".past-games li").first).to_contain_text("Match won")
        ana.get_by_role("link", name="Replay until").first.click()
        expect(ana.locator(".replay .table")).to_be_visible()


def test_all_of_fourteen_have_played_by_the_second_game_and_a_watchers_guess_scores(
    devices, puppets, server
):
    code = server.make_room(**QUICK, tables=1)
    host, *_ = guests = [
        puppets.join(server, code, f"Guest {letter}") for letter in "abcdefghijklm"
    ]
    zed = join(devices, server.url + code, "Zed")
    expect(zed.locator(".next p")).to_have_text("You play after one more game.")

    def playing():
        return {each["name"] for each in puppets.look(host)["players"] if each["seat"]}

    puppets.send(host, do="start")
    first = playing()
    puppets.send(host, do="signals", signals=[["yawn", "hop"]])
    expect(reach(zed, "huddle").locator(".next")).to_have_text("You play in the next game.")
    seated = ready(puppets, guests)
    press(zed, "Guess 0/5")
    for name in ("Two steps", "Yawn", "Hop", "Keep watching"):
        press(zed, name)
    expect(zed.locator(".guess")).to_have_text("Guess 1/5")

    blunder(puppets, seated, "A1")
    view = puppets.hear(host, "view", phase="over")
    while view["unmasking"]:
        puppets.send(host, do="skip")
        view = puppets.look(host)
    press(reach(zed, "over"), "Standings")
    (points,) = (guesser["points"] for guesser in view["reveal"]["teams"]["A"]["guessers"])
    assert points > 0
    expect(zed.locator(".ranking .own")).to_contain_text(f"Place 1: Zed, {points} point")

    puppets.send(host, do="start")
    assert len(first | playing()) == 14
    expect(zed.get_by_role("button", name="Ready")).to_be_visible()


def test_the_ladder_opens_rung_by_rung_takes_a_friend_and_can_be_cleared(devices, puppets, server):
    page = devices.open(server.url)
    page.evaluate("localStorage['crabpot.ladder.puddle'] = 'won'")
    press(page, "Ladder and past games")
    expect(page.get_by_role("radio", name="The Beachcombers")).to_be_checked()
    expect(page.get_by_role("radio", name="The Old Claws")).to_be_disabled()
    press(page, "With a friend")
    ben = puppets.join(server, code_of(reach(page, "lobby")), "Ben")
    press(page, "Start")
    view = puppets.hear(ben, "view", phase="huddle")
    levels = {each["seat"]: each["level"] for each in view["players"]}
    assert levels == {"A1": None, "A2": None, "B1": "normal", "B2": "normal"}

    page.goto(server.url)
    press(page, "Ladder and past games")
    page.get_by_role("tab", name="Past games").click()
    press(page, "Clear it all")
    page.get_by_role("dialog", name="Clear it all").get_by_role("button", name="Clear").click()
    page.reload()
    press(page, "Ladder and past games")
    press(page, "Climb alone")
    view = puppets.look(puppets.join(server, code_of(reach(page, "huddle")), "Ben"))
    assert [each["level"] for each in view["players"] if each["seat"]] == [None] + ["easy"] * 3
