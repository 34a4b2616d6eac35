"""Fingers on a phone, as Chromium's own touch input."""

import time

import pytest
from playwright.sync_api import expect

from harness.browser.stage import scripted_view

DOUBLE_TAP_STEP_SECONDS = 0.05
FLICK_STEP_SECONDS = 0.01
LONG_PRESS_MS = 1200


class Phone:
    """The hand is 1 1 4 9 and the Ocean 1 3 6 10."""

    def __init__(self, show):
        self.show = show
        self.page = show.page
        self._input = self.page.context.new_cdp_session(self.page)

    def at(self, place):
        selector = f'[data-place="{place}"]' if ":" in place else f"[data-act={place}]"
        box = self.page.locator(selector).first.bounding_box()
        return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}

    def touch(self, kind, *points, **more):
        fingers = [{"id": number, **point} for number, point in enumerate(points)]
        self._input.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers, **more})

    def tap(self, *places):
        for place in places:
            self.page.touchscreen.tap(**self.at(place))

    def double_tap(self, place):
        """The touches carry their own times, so a busy machine cannot pull them apart."""
        point, start = self.at(place), time.time()
        for step, points in enumerate([[point], [], [point], []]):
            kind = "touchStart" if points else "touchEnd"
            self.touch(kind, *points, timestamp=start + step * DOUBLE_TAP_STEP_SECONDS)

    def long_press(self, place):
        gesture = {**self.at(place), "gestureSourceType": "touch", "duration": LONG_PRESS_MS}
        self._input.send("Input.synthesizeTapGesture", gesture)

    def drag(self, start, end, steps=5):
        self.touch("touchStart", start)
        for step in range(1, steps + 1):
            self.touch(
                "touchMove", {k: start[k] + (end[k] - start[k]) * step / steps for k in "xy"}
            )
        self.touch("touchEnd")

    def flick_then_tap(self, start, end, place, steps=8):
        """With their own times: a drag still at full speed when it ends, and a tap right after."""
        tap, began = self.at(place), time.time()
        path = [
            ("touchMove", {k: start[k] + (end[k] - start[k]) * step / steps for k in "xy"})
            for step in range(1, steps + 1)
        ]
        touches = [("touchStart", start), *path, ("touchEnd",), ("touchStart", tap), ("touchEnd",)]
        for step, touch in enumerate(touches):
            self.touch(*touch, timestamp=began + step * FLICK_STEP_SECONDS)

    def moves(self):
        """What has been sent, once a tap that comes after it all has been too."""
        self.tap("done")
        sent = iter(self.show.next_sent, None)
        moves = []
        while (move := next(sent))["do"] != "done":
            if move["do"] == "reach":
                continue
            moves.append({key: move[key] for key in move.keys() - {"id", "seen"}})
        return moves

    def kinds(self, row):
        return self.page.locator(f".{row} .slot").evaluate_all(
            "all => all.map(s => +s.dataset.kind)"
        )

    def is_undisturbed(self):
        return self.page.evaluate(
            """visualViewport.scale === 1 && !visualViewport.pageTop && !String(getSelection())
            && disturbances.length === 0"""
        )


@pytest.fixture
def phone_at(stage):
    def phone_at(**table):
        phone = Phone(stage(scripted_view(**table), has_touch=True, is_mobile=True))
        phone.page.evaluate("""() => {
            window.disturbances = [];
            for (const type of ["pointercancel", "contextmenu", "scroll"]) {
                addEventListener(type, event => event.defaultPrevented || disturbances.push(type));
            }
        }""")
        return phone

    return phone_at


def swap(give, take):
    return {"do": "swap", "give": give, "take": take}


def test_a_drag_up_or_down_swaps_and_the_page_stays_put(phone_at):
    phone = phone_at()
    # Room to scroll, as a phone has while its address bar is showing.
    phone.page.evaluate("document.body.style.paddingBottom = '80px'")
    phone.drag(phone.at("hand:3"), phone.at("ocean:0"))
    phone.drag(phone.at("ocean:3"), phone.at("hand:2"))
    assert phone.is_undisturbed()
    assert phone.moves() == [swap(9, 1), swap(4, 10)]
    assert (phone.kinds("hand"), phone.kinds("ocean")) == ([1, 1, 10, 1], [9, 3, 6, 4])


def test_a_tap_right_after_a_flick_is_not_spent_on_stopping_it(phone_at):
    phone = phone_at()
    phone.flick_then_tap(phone.at("hand:3"), phone.at("ocean:0"), "done")
    assert [phone.show.next_sent()["do"] for _ in range(2)] == ["swap", "done"]


def test_a_card_dropped_on_a_player_or_the_call_button_does_nothing(phone_at):
    phone = phone_at()
    phone.drag(phone.at("hand:3"), phone.at("seat:B2"))
    phone.drag(phone.at("hand:2"), phone.at("call"))
    expect(phone.page.locator(".table [aria-pressed=true]")).to_have_count(0)
    assert phone.moves() == []


def test_a_double_tap_and_a_long_press_pick_a_card_and_nothing_else(phone_at):
    phone = phone_at()
    phone.double_tap("hand:3")
    expect(phone.page.locator('[data-place="hand:3"]')).to_have_attribute("aria-pressed", "true")
    phone.long_press("ocean:1")
    assert phone.is_undisturbed()
    assert phone.moves() == [swap(9, 3)]


def test_a_tap_counts_once_on_a_phone_that_stalls_before_its_click(phone_at):
    phone = phone_at()
    phone.page.evaluate("""() => addEventListener("pointerup", () => {
        for (const end = performance.now() + 700; performance.now() < end;);
    }, { once: true })""")
    phone.tap("hand:3", "ocean:0")
    assert phone.moves() == [swap(9, 1)]


def test_two_thumbs_at_once_swap(phone_at):
    phone = phone_at()
    phone.touch("touchStart", phone.at("hand:2"), phone.at("ocean:2"))
    phone.touch("touchEnd")
    assert phone.moves() == [swap(4, 6)]


def test_a_swap_shows_before_its_answer_and_slides_back_if_lost(phone_at):
    phone = phone_at()
    phone.tap("ocean:0", "hand:3")
    sent = phone.show.next_sent()
    assert phone.kinds("hand") == [1, 1, 4, 1]
    phone.show.say(
        {"is": "swapped", "seq": 2, "seat": "B1", "give": 13, "take": 1},
        {"is": "refused", "why": "gone", "id": sent["id"]},
    )
    assert (phone.kinds("hand"), phone.kinds("ocean")) == ([1, 1, 4, 9], [13, 3, 6, 10])
    expect(phone.page.locator(".prompt")).to_have_text("Cleo got there first.")


def test_a_slip_onto_a_crab_accuses_nobody_but_a_second_tap_elsewhere_does(phone_at):
    phone = phone_at()
    phone.double_tap("seat:B1")
    assert phone.moves() == []
    phone.tap("seat:B2", "confirm")
    assert phone.moves() == [{"do": "accuse", "target": "B2"}]


def test_in_a_team_of_three_the_callers_own_button_is_the_call_back(phone_at):
    phone = phone_at(size=5, pause="call", call={"caller": "A3", "target": "A1"})
    phone.page.get_by_role("button", name="Call back! Cleo").tap()
    assert phone.moves() == [{"do": "accuse", "target": "A3"}]


def test_a_claim_is_picked_and_confirmed(phone_at):
    phone = phone_at(phase="claim", claim={"team": "A", "count": 3})
    for purse in ("B", "pot", "B"):
        phone.page.locator(f"[data-source={purse}]").tap()
    phone.tap("confirm")
    assert phone.moves() == [{"do": "claim", "from": ["B", "pot", "B"]}]


def test_with_four_alike_the_loudest_button_signals_in_one_tap_and_a_decoy_is_one_too(phone_at):
    phone = phone_at(signals=[["snap", "hop"]], hand=[7, 7, 7, 7])
    expect(phone.page.locator(".actions .primary")).to_have_text("Signal")
    expect(phone.page.locator("[data-act=call]")).to_have_text("Ben has crabs!")
    phone.tap("signal", "decoy")
    *signal, decoy = (move["gesture"] for move in phone.moves())
    assert signal == ["snap", "hop"]
    assert decoy not in signal


def test_in_one_room_the_signal_is_hidden_until_a_tap_on_ones_own_crab(phone_at):
    phone = phone_at(signals=[["snap", "hop"]], settings={"faces": True})
    expect(phone.page.locator(".actions svg")).to_have_count(0)
    phone.tap("seat:A1")
    expect(phone.page.get_by_role("button", name="Signal: Snap, then Hop")).to_be_visible()
    phone.tap("hand:0")
    expect(phone.page.locator('[data-place="hand:0"]')).to_have_attribute("aria-pressed", "true")


def test_real_faces_have_no_gestures_and_a_minded_seat_does_not_move_the_call(phone_at):
    phone = phone_at(gesturing=[], settings={"faces": True})
    expect(phone.page.locator("[data-act=signal]")).to_have_count(0)
    call = phone.at("call")
    phone.show.say(scripted_view(gesturing=["A"], settings={"faces": True}))
    expect(phone.page.locator("[data-act=signal]")).to_be_visible()
    assert phone.at("call") == call
