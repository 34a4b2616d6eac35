"""The replay page, against the real referee."""

import asyncio
import json
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise

import pytest
from playwright.sync_api import expect

from crabpot.rules.seats import seats_for
from crabpot.server.http.playback_worker import MAX_UPLOAD_BYTES
from harness.browser.devices import LINE_DOWN, stop_the_clock
from harness.browser.stage import LONGEST_NAMES
from harness.serving import dealt
from tests.browser.checks import axe_faults, layout_faults_at_every_size

WIFI = "http://192.168.1.23:2722/"
GAME = {
    "format": 1,
    "hands": {"A1": [1, 1, 1, 2], "A2": [3, 4, 5, 6], "B1": [7, 7, 7, 7], "B2": [2, 3, 4, 5]},
    "ocean": [1, 6, 8, 10],
    "draw": [8, 9, 10, 11],
    "pot": 2,
    "names": {"A1": "Ana", "A2": "<b>Ben</b>", "B1": "Cleo"},
    "signals": [{"at": 0, "team": "A", "signals": [["wink"]]}],
    "moves": [
        {"at": 900, "seat": "A1", "do": "swap", "give": 2, "take": 1},
        {"at": 1200, "seat": "B2", "do": "swap", "give": 2, "take": 6},
        {"at": 1500, "seat": "B1", "do": "gesture", "gesture": "cartwheel"},
        {"at": 2100, "seat": "A1", "do": "gesture", "gesture": "wink"},
        {"at": 2900, "seat": "A2", "do": "accuse", "target": "A1"},
        {"at": 65_000, "seat": "A1", "do": "accuse", "target": "B1"},
        {"at": 66_000, "seat": "B1", "do": "accuse", "target": "B2"},
    ],
}
_DROP = """([name, bytes]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""


def choose(page, content, name="game.json"):
    data = content if isinstance(content, bytes) else json.dumps(content).encode()
    file = {"name": name, "mimeType": "application/json", "buffer": data}
    page.locator("input[type=file]").set_input_files(file)


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def expect_caption(page, words):
    expect(page.locator(".replay-caption")).to_contain_text(words)


def hand_of(page, seat):
    cards = page.locator(f'[data-place="seat:{seat}"] [data-number]')
    return cards.evaluate_all("all => all.map(card => +card.dataset.number)")


@pytest.fixture
def door(devices, server):
    page = devices.open(f"{server.url}?replay")
    page.wait_for_selector(".replay-door")
    return page


@pytest.fixture
def paused(door):
    choose(door, GAME)
    door.get_by_role("slider").press("End")
    door.keyboard.press("Home")
    expect_caption(door, "0:00The cards are dealt")
    return door


async def finish_a_game(server):
    """A team with no tokens pays for a wrong accusation out of the pot, which holds one."""
    _, guests = await dealt(server, tokens=0, pot=1)
    ana = guests["A1"]
    hands = {seat: guest.view["hand"] for seat, guest in guests.items()}
    await ana.send(do="swap", give=hands["A1"][0], take=ana.view["ocean"][0])
    await ana.send(do="accuse", target="B1")
    over = await ana.hear("view", phase="over")
    while not over["reveal"]:
        await ana.send(do="skip")
        over = await ana.look()
    for guest in guests.values():
        await guest.close()
    return over["reveal"]["record"], hands


def test_a_finished_games_link_plays_scrubs_downloads_and_is_shared(devices, server):
    # Playwright has this thread's event loop.
    with ThreadPoolExecutor() as thread:
        record_id, hands = thread.submit(asyncio.run, finish_a_game(server)).result()
    page = devices.open()
    page.route("**/api/addresses", lambda route: route.fulfill(json={"addresses": [WIFI]}))
    page.add_init_script("navigator.share = async ({ url }) => { window.shared = url }")
    page.goto(f"{server.url}?replay={record_id}")
    expect(page.locator(".headline")).to_have_text("Team Buoy wins!")

    slider = page.get_by_role("slider")
    slider.click(position={"x": 2, "y": 22})
    expect_caption(page, "The cards are dealt")
    assert {seat: hand_of(page, seat) for seat in hands} == hands

    with page.expect_download() as download:
        page.get_by_role("link", name="Download the record").click()
    assert download.value.suggested_filename == f"crabpot-{record_id}.json"
    assert json.loads(download.value.path().read_bytes())["hands"] == hands

    press(page, "Share the link to this replay")
    assert page.evaluate("shared") == f"{WIFI}?replay={record_id}"
    page.evaluate(_DROP, ["other.json", list(json.dumps(GAME).encode())])
    expect(page.locator('[data-place="seat:B1"]')).to_contain_text("Cleo")
    expect(page).to_have_url(f"{server.url}?replay")
    expect(page.get_by_role("button", name="Share")).to_have_count(0)


def test_the_keyboard_scrubs_a_file_move_by_move(paused):
    for words in (
        "Ana swaps Abracrabra for Cap’n Barnacle",  # noqa: RUF001
        "Refused: B2 swaps",
        "Cleo makes a gesture: cartwheel",
        "Signal! Ana winks",
        "<b>Ben</b> says that Ana has crabs",
        "<b>Ben</b> is right: Ana had crabs.",
    ):
        paused.keyboard.press("ArrowRight")
        expect_caption(paused, words)
        assert words in paused.get_by_role("slider").get_attribute("aria-valuetext")
    assert hand_of(paused, "A1") == [8, 9, 10, 11]
    paused.keyboard.press("ArrowLeft")
    expect_caption(paused, "says that")
    assert hand_of(paused, "A1") == [1, 1, 1, 1]


def test_signals_and_verdicts_are_marked_and_can_be_jumped_to(paused):
    marks = paused.locator(".timeline .moment")
    assert marks.evaluate_all("all => all.map(({ dataset }) => dataset.team + dataset.is)") == [
        "Asignal",
        "Ascore",
        "Asteal",
        "Bblunder",
    ]
    for words in ("Signal!", "Ana had crabs", "1:05Ana is right: Cleo had crabs"):
        press(paused, "Next signal or verdict")
        expect_caption(paused, words)
    press(paused, "Previous signal or verdict")
    expect_caption(paused, "Ana had crabs")
    press(paused, "One move back")
    press(paused, "One move back")
    expect(paused.locator('[data-place="seat:A1"]')).to_have_attribute("data-lit", "")


def test_the_caption_is_spoken_of_a_step_unless_the_slider_says_it(paused):
    spoken = paused.locator(".replay > [aria-live]")
    expect(spoken).to_be_empty()
    press(paused, "One move on")
    expect(spoken).to_contain_text("Ana swaps")


def test_play_speed_and_pause_rule_the_clock(paused):
    stop_the_clock(paused)
    slider = paused.get_by_role("slider")

    def after(ms):
        paused.clock.run_for(ms)
        return slider.input_value()

    press(paused, "Play")
    assert after(1000) == "0"
    press(paused, "Pause")
    assert after(5000) == "0"
    paused.get_by_role("button", name="Speed").click()
    slider.press(" ")
    assert after(850) == "1"


def test_a_frenzy_replays_with_everybody_swapping(door):
    choose(door, GAME | {"format": 2, "sides": False})
    door.get_by_role("slider").press("Home")
    for _ in range(2):
        door.keyboard.press("ArrowRight")
    expect(door.locator(".headline")).to_have_text("Everybody swaps!")
    assert hand_of(door, "A1") == [1, 1, 1, 1]
    assert hand_of(door, "B2") == [3, 4, 5, 6]


def test_neighbours_hands_stand_apart_on_a_phone(door):
    hands = {seat: [kind] * 4 for kind, seat in enumerate(seats_for(6), 1)}
    choose(door, {"format": 1, "hands": hands, "ocean": [11] * 4, "moves": []})
    expect_caption(door, "The cards are dealt")
    row = door.locator(".bench").first.locator(".open-hand").all()
    boxes = sorted((hand.bounding_box() for hand in row), key=lambda box: box["x"])
    assert min(right["x"] - left["x"] - left["width"] for left, right in pairwise(boxes)) >= 10


def test_a_dropped_file_saved_as_utf_16_replaces_the_game_on_show(paused):
    other = json.dumps(GAME | {"names": {"A1": "Zoë"}}, ensure_ascii=False).encode("utf-16")
    paused.evaluate(_DROP, ["other.txt", list(other)])
    expect(paused.locator('[data-place="seat:A1"]')).to_contain_text("Zoë")


def test_a_bad_file_is_named_with_its_fault_and_another_can_follow(door, devices):
    devices.expect_errors("status of 4")
    alert = door.get_by_role("alert")
    choose(door, GAME | {"ocean": [1, 2, 3]}, name="short.json")
    expect(alert).to_contain_text("short.json")
    expect(alert.locator("code")).to_contain_text("ocean")
    choose(door, b"\x89PNG\r\n", name="holiday.png")
    expect(alert).to_contain_text("holiday.pngThis is not a game")
    choose(door, b" " * (MAX_UPLOAD_BYTES + 1))
    expect(alert).to_contain_text(f"at most {MAX_UPLOAD_BYTES // 2**20} MB")
    choose(door, GAME | {"moves": []})
    expect_caption(door, "The cards are dealt")


def test_a_link_to_no_game_says_so(devices, server):
    devices.expect_errors("status of 404")
    page = devices.open(f"{server.url}?replay=nothing")
    expect(page.get_by_role("alert")).to_contain_text("No finished game has this link")


def test_a_file_can_be_tried_again_when_the_server_is_back(door, devices):
    devices.expect_errors(LINE_DOWN)
    door.context.set_offline(True)
    choose(door, GAME)
    expect(door.get_by_role("alert")).to_contain_text("The server did not answer")
    door.context.set_offline(False)
    press(door, "Try again")
    expect(door.get_by_role("slider")).to_be_visible()


def test_ten_long_names_fit_and_pass_axe_in_german(devices, server):
    devices.expect_errors("status of 4")
    page = devices.open(f"{server.url}?replay", locale="de", reduced_motion="reduce")

    def faults():
        return layout_faults_at_every_size(page) + axe_faults(page)

    page.wait_for_selector(".replay-door")
    assert faults() == []
    choose(page, GAME | {"ocean": [1, 2, 3]})
    page.wait_for_selector("[role=alert]")
    assert faults() == []

    seats = seats_for(10)
    hands = {seat: [kind] * 4 for kind, seat in enumerate(seats, 1)}
    moves = [
        {"at": 0, "seat": "A1", "do": "accuse", "target": "B1"},
        {"at": 600_000, "seat": "A2", "do": "swap", "give": 2, "take": 11},
    ]
    names = dict(zip(seats, LONGEST_NAMES, strict=True))
    choose(page, {"format": 1, "hands": hands, "ocean": [11] * 4, "names": names, "moves": moves})
    for key in ("End", "ArrowLeft"):
        page.get_by_role("slider").press(key)
        assert faults() == []
