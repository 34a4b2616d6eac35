"""A room in which nobody has played: the one question, the lessons, practice and the review."""

import pytest
from playwright.sync_api import expect

from harness.browser.beginner import Beginner, follow_prompts
from harness.browser.devices import LAPTOP, PHONE_ON_ITS_SIDE, TV, run_until, stop_the_clock
from harness.browser.stage import Stage, scripted_view
from tests.browser.screens import REVIEW, finished
from tests.browser.test_replay_page import GAME
from tests.browser.visits import code_of, host_a_game, join, press, reach, skip_to_result

FINGER = {"has_touch": True, "reduced_motion": "reduce"}
# The first call that counts empties the pot.
QUICK = {"pot": 1, "tide": 1000, "verdict_ms": 200, "window": 500}
PATIENCE_SECONDS = 200


def proposed(page):
    return page.locator(".next .primary")


@pytest.mark.parametrize(
    ("where", "faces", "video_call"),
    [("phones only", True, False), ("video call", True, True), ("Apart", False, False)],
)
def test_one_question_sets_the_room_up(devices, puppets, server, where, faces, video_call):
    page = devices.open(server.url)
    host_a_game(page, where)
    view = puppets.look(puppets.join(server, code_of(reach(page, "lobby")), "Ben"))
    assert (view["settings"]["faces"], view["settings"]["video_call"]) == (faces, video_call)
    assert [player["seat"] for player in view["players"]] == ["A1", "A2"]


def test_a_tv_and_four_beginners_get_through_practice_to_a_result(devices, server):
    tv = devices.open(server.url, PHONE_ON_ITS_SIDE, reduced_motion="reduce")
    tv.route(
        "**/api/rooms",
        lambda route: route.continue_(post_data=route.request.post_data_json | QUICK),
    )
    host_a_game(tv, "as the TV")
    link = server.url + code_of(reach(tv, "lobby"))
    names = ("Ana", "Ben", "Cleo", "Dev")
    phones = [join(devices, link, name, **FINGER) for name in names]
    expect(proposed(tv)).to_have_text("Practice round")
    faces = set()
    beginners = [
        Beginner(phone, name=name, faces=faces) for name, phone in zip(names, phones, strict=True)
    ]

    follow_prompts(beginners, ["play"], PATIENCE_SECONDS)
    expect(tv.locator("#prompt")).to_contain_text("Do what your phone says")
    expect(tv.locator(".hand")).to_have_count(0)
    follow_prompts(beginners, ["huddle"], PATIENCE_SECONDS)
    expect(phones[0].get_by_text("Your partner is Ben.")).to_be_visible()
    expect(tv.locator(".seating .fit")).to_have_count(4)
    expect(tv.get_by_role("timer")).to_have_count(0)
    signals = [phone.locator(".idea .fit").inner_text() for phone in phones]
    assert signals[0] == signals[1] != signals[2] == signals[3]
    assert signals[0] not in tv.content()

    follow_prompts(beginners, ["unmasking"], PATIENCE_SECONDS)
    skip_to_result(phones[0])
    expect(reach(tv, "over").locator(".last-verdict")).to_contain_text("is right")
    expect(tv.locator(".standings b")).to_have_text(["5", "4"])
    expect(tv.get_by_role("button", name="Play again")).to_be_visible()


def test_a_beginner_with_bots_practises_one_signal_and_is_called(devices, server):
    page = join(devices, server.url + server.make_room(**QUICK), "Ana", **FINGER)
    ana = Beginner(page)
    follow_prompts([ana], ["play"], PATIENCE_SECONDS)
    follow_prompts([ana], ["huddle"], PATIENCE_SECONDS)
    assert ana.taps[".ocean"] > 0
    assert ana.taps["Signal"] > 0


def test_practice_is_proposed_only_when_most_are_new_and_a_first_huddle_waits(stage):
    view = scripted_view("lobby", seat=None, may_start=True)
    tv = stage(view, size=LAPTOP)
    for novices, words, key in [(2, "Start", "wait"), (3, "Practice round", "practice")]:
        for place, player in enumerate(view["players"]):
            player["novice"] = place < novices
        tv.say(view)
        expect(proposed(tv.page)).to_have_text(words)
        press(tv.page, words)
        assert tv.next_sent().items() >= {"do": "start", key: True}.items()
    tv.say(scripted_view("huddle", seat=None, may_start=True, timer=None))
    press(tv.page, "Deal now")
    assert tv.next_sent()["do"] == "skip"
    tv.say(scripted_view("lobby", seat=None))
    expect(tv.page.get_by_text("Waiting for Ana to start.")).to_be_visible()


def test_a_guest_learns_without_losing_their_place_and_the_host_sees_it(devices, server):
    link = server.url + server.make_room()
    ana, ben = (join(devices, link, name) for name in ("Ana", "Ben"))
    learning = ana.get_by_text("Ben is in the tutorial.")
    for leave in (lambda: press(ben, "Back to the room"), ben.reload, ben.go_back):
        press(ben, "Learn to play")
        expect(learning).to_be_visible()
        ben.wait_for_selector(".poster")
        leave()
        expect(learning).to_be_hidden()
        expect(reach(ben, "lobby").locator("[data-seat=A2]")).to_contain_text("you")
    press(ben, "Learn to play")
    press(ben, "Deal me in")
    ben.wait_for_selector(".tutorial .table")
    press(ana, "Start")
    expect(reach(ben, "huddle").get_by_text("Your partner is Ana.")).to_be_visible()


def test_the_tvs_demonstration_acts_out_a_call_and_a_steal_within_a_minute(stage):
    lobby = scripted_view("lobby", seat=None)
    tv = stage(lobby, size=TV, stopped=True, reduced_motion="reduce").page
    run_until(tv, ".demonstration .table")
    look = """() => [".demonstration-caption b", ".drama .shout", ".purse b"]
        .map(selector => document.querySelector(selector)?.textContent)"""
    seen = []
    while len(seen) < 2 or seen[-1][0] >= seen[-2][0]:
        assert len(seen) < 60
        seen.append(tv.evaluate(look))
        tv.clock.run_for(1000)
    assert {step for step, _, _ in seen} == set("12345678")
    assert ["5", "Crabs!", "5"] in seen
    assert ["7", "Caught!", "6"] in seen
    assert seen[-1] == ["1", None, "4"]


def test_a_loser_is_shown_why_and_a_sentence_opens_the_replay_just_before(devices, server):
    page = devices.open()
    page.context.route("**/api/records/scripted", lambda route: route.fulfill(json=GAME))
    Stage(page, server.url, finished(seat="B1", review=REVIEW))
    lessons = page.get_by_role("tabpanel", name="Your play").get_by_role("link")
    expect(lessons.locator("> span")).to_have_text(
        [
            "You held four alike for 125 s without signalling. A rival stole them.",
            "You missed Dev\u2019s signal for four alike 3 times. A rival stole them.",
            "You used one signal (Bubble, then Sidestep) for 2 sets, "
            "and Ana stole the last right after it.",
            "Well done: you called Dev\u2019s crabs after 2 s.",
        ]
    )
    stop_the_clock(page)
    with page.context.expect_page() as opened:
        lessons.first.click()
    run_until(opened.value, ".replay-clock")
    # The last move that is 3 s or more before 1:08.
    expect(opened.value.locator(".replay-clock")).to_have_text("1:05")


def test_a_second_loss_alone_offers_easier_bots(stage):
    def lost(game):
        view = finished(seat="B1", game=game, host=3, settings={"bots": "hard"})
        for player in view["players"]:
            player.update({} if player["seat"] == "B1" else {"bot": True, "level": "hard"})
        view["reveal"]["record"] = f"game{game}"
        return view

    room = stage(lost(1))
    offer = reach(room.page, "over").get_by_role("button", name="Play easier bots")
    expect(offer).to_have_count(0)
    room.page.wait_for_function("localStorage.getItem('crabpot.games')")
    room.say(lost(2))
    offer.click()
    sent = [room.next_sent() for _ in range(3)]
    room.say(*({"is": "noted", "id": command["id"]} for command in sent))
    assert (sent[-1]["do"], sent[-1]["level"]) == ("set_level", "normal")
    assert room.next_sent()["do"] == "start"
