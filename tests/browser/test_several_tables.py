"""Parties of more than ten."""

import pytest
from playwright.sync_api import expect

from harness.browser.devices import LAPTOP, LINE_DOWN, PHONE, TV, TVS_OWN_BROWSER
from harness.browser.stage import LONGEST_NAMES, player, scripted_view
from harness.serving import StackedServer
from tests.browser.checks import axe_faults, layout_faults_at_every_size
from tests.browser.party import GUESTS, QUICK, Party
from tests.browser.scenes import STOLEN, TIMER
from tests.browser.visits import join, open_menu, press, reach, restart


def chairs(page):
    return page.locator(".table .chair .plate")


def test_22_people_and_a_tv_play_a_match_at_three_tables_through_a_crash(
    devices, puppets, built_page, tmp_path
):
    devices.expect_errors(LINE_DOWN)
    with StackedServer(tmp_path, static=built_page, per_address="off") as server:
        code = server.make_room(**QUICK, games=3, faces=True, unmasking=False)
        zoe = join(devices, server.url + code, "Zoe", reduced_motion="reduce")
        party = Party(puppets, server, code, GUESTS[:20])
        yan = join(devices, server.url + code, "Yan", reduced_motion="reduce")
        tv = devices.open(f"{server.url}{code}?tv", TV, reduced_motion="reduce")
        expect(tv.locator(".split-title")).to_have_text(
            ["Table 1 · 8 players", "Table 2 · 7 players", "Table 3 · 7 players"]
        )

        partners = []
        for game in (1, 2, 3):
            zoe.locator(".next :is(.start, .onward)").click()
            for page, name in ((zoe, "Zoe"), (yan, "Yan")):
                reach(page, "huddle")
                table, _ = party.place_of(name)
                expect(
                    page.get_by_role("button", name=f"Go to table {table}, with")
                ).to_be_visible()
                press(page, "Ready")
            party.ready()
            players = party.look()["players"]
            assert sum(bool(each["seat"]) for each in players) == 22
            own, seat = party.place_of("Zoe")
            here = {each["name"]: each["seat"] for each in players if each["table"] == own}
            partners += [name for name in here if here[name][0] == seat[0] and name != "Zoe"]
            expect(chairs(zoe)).to_have_count(len(here))

            party.blunder(own, seat)
            expect(reach(zoe, "over").locator("h1")).to_have_text("You win!")
            first, last = (table for table in (1, 2, 3) if table != own)
            if game == 2:
                restart(server, server.kill, zoe, yan, tv)
                party.come_back()
            press(zoe, f"Watch table {first}")
            there = [each["name"] for each in players if each["table"] == first]
            expect(chairs(zoe).get_by_text(there[0], exact=True)).to_be_visible()
            expect(zoe.locator(".hand")).to_have_count(0)
            party.blunder(first)
            expect(tv.locator(".table-scores [data-won=true]")).to_have_count(2)
            party.blunder(last)
            expect(zoe.locator("h1")).to_have_text(
                f"After game {game} of 3" if game < 3 else "You win the match!"
            )

        assert len(set(partners)) == len(partners)
        match = party.look()["match"]
        assert (len(match["standings"]), len(match["champions"])) == (22, 1)
        assert {row["games"] for row in match["standings"]} == {3}
        for page in (yan, tv):
            expect(page.locator("h1")).to_have_text("Zoe wins the match!")
        zoe.get_by_role("button", name="All tables").click()
        replays = zoe.get_by_role("link", name="Replay of table")
        expect(replays).to_have_count(3)
        assert len({link.get_attribute("href") for link in replays.all()}) == 3


def test_the_host_changes_the_split_and_calls_last_orders_and_a_tv_keeps_its_table(
    devices, puppets, server
):
    code = server.make_room(**QUICK, unmasking=False)
    zoe = join(devices, server.url + code, "Zoe", size=LAPTOP)
    party = Party(puppets, server, code, GUESTS[:10])
    press(zoe, "Table 1, yours · 6 players")
    zoe.locator(".lobby-chair.taken:not(.mine)").last.click()
    zoe.get_by_role("group", name="Move to table 2").get_by_text("Free seat").first.click()
    expect(zoe.locator(".split-title")).to_have_text(
        ["Table 1, yours · 5 players", "Table 2 · 6 players"]
    )
    press(zoe, "Close")

    tv = devices.open(f"{server.url}{code}?tv", TV, reduced_motion="reduce")
    press(tv, "All tables")
    press(tv, "Show only table 2")
    press(zoe, "Start")
    press(zoe, "Ready")
    party.ready()
    reach(tv, "play").reload()
    expect(tv.locator(".table-scores [aria-current=true]")).to_contain_text("Table 2")
    party.blunder(1, party.place_of("Zoe")[1])
    expect(tv.locator(".table-scores [data-won=true]")).to_have_count(1)
    expect(tv.locator(".table-scores [aria-current=true]")).to_contain_text("Table 2")

    # The other table's game must not end by a button that promises only the lobby.
    menu = open_menu(reach(zoe, "over"), "Room")
    expect(menu.get_by_role("button", name="End the game")).to_be_visible()
    expect(menu.get_by_role("button", name="Change teams")).to_have_count(0)
    press(zoe, "Close")
    press(zoe, "Last orders")
    press(zoe.get_by_role("dialog"), "Last orders")
    expect(tv.get_by_role("timer", name="Last orders")).to_be_visible()
    expect(zoe.get_by_role("button", name="Last orders")).to_have_count(0)


def of_forty(phase, table=1, **changes):
    """Four full tables. The longest names sit at the first."""
    view = scripted_view(phase, size=10, names=LONGEST_NAMES, table=table, **changes)
    seats = [each["seat"] for each in view["players"]]
    view["players"] += [
        player(n + 1, seats[n % 10], GUESTS[n], table=1 + n // 10) for n in range(10, 40)
    ]
    summary = {key: view[key] for key in ("phase", "chairs", "team_names", "pot", "winner")}
    tokens = dict.fromkeys(view["tokens"], 12)
    view["tables"] = [
        {**summary, "number": n, "tokens": tokens, "record": None} for n in (1, 2, 3, 4)
    ]
    return view


def test_a_cut_to_another_table_leaves_nothing_of_the_last(stage):
    tv = stage(of_forty("swap", seat=None), size=TV)
    tv.say({"is": "fumbling", "seat": "A1", "take": 1, "ms": 600_000})
    tv.say({"is": "gestured", "seat": "B1", "gesture": "wave"})
    old = tv.page.locator(".table").element_handle()
    tv.say(of_forty("swap", table=2, seat=None, pause="verdict", verdict=STOLEN))
    assert not old.is_visible()
    expect(tv.page.locator(".show-name")).to_have_text(["Analia", "Devlia"])
    expect(tv.page.locator(".show-score")).to_contain_text("Table 2")
    assert "Wilhelmina" not in tv.page.locator("main").text_content()


@pytest.mark.parametrize(
    ("view", "sizes", "shown"),
    [
        (of_forty("lobby", seat="B1"), [PHONE, LAPTOP], ".split"),
        (of_forty("lobby", seat=None), [TV, TVS_OWN_BROWSER], ".split"),
        (of_forty("huddle", seat=None), [TV, TVS_OWN_BROWSER], ".split"),
        (of_forty("swap", seat=None, last_orders=TIMER), [TV, TVS_OWN_BROWSER], ".table-scores"),
        (of_forty("swap", last_orders=TIMER), [(320, 568), (844, 390), LAPTOP], ".last-orders"),
    ],
    ids=["lobby", "the TV's lobby", "the TV's huddle", "the TV", "last orders"],
)
def test_forty_people_fit(stage, view, sizes, shown):
    page = stage(view, size=sizes[0], locale="de").page
    expect(page.locator(shown)).to_be_visible()
    assert axe_faults(page) + layout_faults_at_every_size(page, sizes) == []
