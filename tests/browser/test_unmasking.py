"""The guesses and the show that end a game, and the signal that real faces bring to it."""

from playwright.sync_api import expect

from harness.browser.stage import Stage, scripted_view
from tests.browser.screens import finished, stolen, unmasking
from tests.browser.visits import press, reach


def test_a_tap_guesses_and_moves_on_to_the_next_rival_and_the_host_can_skip(stage):
    show = stage(unmasking(finished(size=6), 0))
    for name in ("Wink", "Two steps", "Duck", "Hop", "Skip"):
        press(show.page, name)
    assert [(sent["do"], sent.get("team"), sent.get("signal")) for sent in show.sent()] == [
        ("guess", "B", ["wink"]),
        ("guess", "C", ["duck", "hop"]),
        ("skip", None, None),
    ]


def test_a_page_that_loads_in_mid_step_is_in_step_and_spoils_no_later_one(devices, server):
    story, playback = stolen(["wobble"])
    view = finished(seat="A2")
    view["reveal"]["teams"]["B"] = view["reveal"]["teams"]["B"] | story | {"signals": [["wobble"]]}
    page = devices.open()
    page.route("**/scripted/playback", lambda route: route.fulfill(json=playback))
    show = Stage(page, server.url, unmasking(view, 1, after_ms=9000))
    expect(page.locator(".secret")).to_have_text("Wobble")
    expect(page.locator(".flashback [data-number='7']")).to_have_count(4)
    expect(page.locator(".cry")).to_be_visible()
    expect(page.locator(".unmasked [role=status]")).to_contain_text("Cleo signals… and you pounce")
    assert "Wink" not in page.locator("main").text_content()
    expect(page.get_by_role("button", name="Skip")).to_have_count(0)

    show.say(unmasking(view, 2))
    expect(page.locator("h1")).to_have_text("Team Anchor")
    expect(page.locator(".secret")).to_have_text("Their signal was…")
    show.say(unmasking(view, 2, after_ms=4000))
    expect(page.locator(".secret")).to_have_text("Wink")
    expect(page.locator(".guessers")).to_have_text("Nobody guessed it!")
    show.say(view)
    reach(page, "over")


def test_real_faces_take_an_idea_or_type_their_own_and_guess_aloud(stage):
    faces = {"settings": {"faces": True}, "gesturing": []}
    huddle = scripted_view("huddle", **faces)
    show = stage(huddle)
    page, idea = show.page, show.page.locator(".idea .fit")
    expect(page.locator(".seating .fit")).to_have_text(["Ben", "Dev", "Cleo", "Ana"])
    first = idea.inner_text()
    press(page, "Another")
    assert show.next_sent()["do"] == "suggest"
    show.say(huddle | {"idea": 5})
    expect(idea).not_to_have_text(first)
    press(page, "Ready")
    assert show.next_sent().items() >= {"do": "describe", "text": idea.inner_text()}.items()
    assert show.next_sent()["do"] == "ready"

    press(page, "Our own…")
    page.get_by_role("textbox", name="signal").fill("<b>Hum</b>")
    press(page, "Save")
    sent = show.next_sent()
    show.say({"is": "noted", "id": sent["id"]}, huddle | {"described": sent["text"]})
    expect(idea).to_have_text("<b>Hum</b>")
    press(page, "Ready")
    assert show.next_sent()["do"] == "ready"

    over = finished(settings={"faces": True, "verdict_ms": 0}, gesturing=[])
    show.say(unmasking(over, 0))
    expect(page.get_by_role("heading", name="Say your guesses aloud")).to_be_visible()
    show.say(unmasking(over, 2, 2000, signals=[], described=sent["text"]))
    expect(page.locator(".secret")).to_have_text("“<b>Hum</b>”")
