"""The result screen tells the game as it was."""

from playwright.sync_api import expect

from harness.browser.devices import LAPTOP
from tests.browser.scenes import DOUBLE, verdict
from tests.browser.screens import finished, in_a_match, party, unmasking


def test_it_names_who_has_left_and_the_double_crabs_before_the_last_claim(stage):
    view = finished()
    view["players"][1] = view["players"][1] | {"name": "Kelp", "bot": True, "level": "easy"}
    view["verdict"] = verdict(paid=[("pot", "A")] * 3)
    view["reveal"]["ending"] = [DOUBLE, view["verdict"]]
    page = stage(view, size=LAPTOP).page
    expect(page.locator(".winners .who")).to_have_text(["Ana", "Ben"])
    expect(page.locator(".story-names").first).to_contain_text("Ben")
    expect(page.locator(".last-verdict")).to_contain_text("Double Crabs! Team Anchor")


def test_the_chart_steps_and_runs_through_the_tie_break(stage):
    view = finished()
    scores = [(0, 4, 4), (1000, 5, 4), (2000, 5, 5)]
    view["reveal"] |= {
        "scores": [{"at": at, "tokens": {"A": a, "B": b}, "pot": 0} for at, a, b in scores],
        "length_ms": 4000,
        "tie_break": True,
    }
    chart = stage(view, size=LAPTOP).page.locator(".chart")
    line = chart.locator("[data-team=A] polyline").first
    corners = line.evaluate("line => [...line.points].map(({ x, y }) => [x, y < 50])")
    assert corners == [[0, False], [25, False], [25, True], [50, True], [50, True], [100, True]]
    expect(chart.locator(".chart-time > *")).to_have_text(["0:00", "Tie-break", "0:04"])


def test_a_win_over_bots_leads_to_the_ladders_next_rung_in_the_same_room(stage):
    view = finished()
    for rival in view["reveal"]["cast"][2:]:
        rival.update(bot=True, level="easy")
    result = stage(view)
    expect(result.page.locator(".climb")).to_contain_text("1 of 6")
    result.page.get_by_role("button", name="Next rung").click()
    end, configure, level = sent = result.sent()
    assert (end["do"], configure["settings"]["bots"], level["level"]) == ("end", "normal", "normal")
    result.say(*({"is": "noted", "id": each["id"]} for each in sent))
    assert result.next_sent()["do"] == "start"


def test_a_ladder_win_counts_at_once(stage):
    view = unmasking(finished(), 0)
    for rival in view["players"][2:]:
        rival.update(bot=True, level="easy")
    assert stage(view).page.evaluate("localStorage['crabpot.ladder.puddle']") == "won"


def test_a_typed_signal_is_shown_although_a_bot_gestured_for_the_team(stage):
    view = finished()
    view["reveal"]["teams"]["A"]["described"] = "Tug an ear"
    ours = stage(view, size=LAPTOP).page.locator(".stories > [data-team=A]")
    expect(ours).to_contain_text("Tug an ear")
    expect(ours).not_to_contain_text("Wink")


def test_the_standings_reach_all_forty_and_show_wins_and_games(stage):
    page = stage(in_a_match(party(finished(10)), 2)).page
    rows = page.locator(".ranking .visually-hidden")
    expect(page.locator(".ranking .own")).to_contain_text("won 1 of 2")
    seen = set()
    for first in (1, 13, 25, 37):
        page.locator(".more-places").click()
        expect(page.locator(".more-places")).to_contain_text(f"{first} to")
        seen |= set(rows.all_text_contents())
    assert len(seen) == 40
