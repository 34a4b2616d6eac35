"""A link that is sent days before the party."""

from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import icalendar
from playwright.sync_api import expect

from harness.browser.devices import LAPTOP, PHONE, PHONE_ON_ITS_SIDE
from harness.browser.stage import scripted_view
from tests.browser.checks import axe_faults, layout_faults_at_every_size
from tests.browser.visits import give_name, join, press, reach

# All that the format must escape, and a crab where the first line has to be folded.
TITLE = "<b>Ü;ber, \\n END:VEVENT </b> größte Krabben 🦀🦀🦀🦀🦀🦀 !"


def test_a_guest_sees_the_plan_in_their_own_time_zone_and_puts_it_in_a_calendar(devices, server):
    link = server.url + server.make_room()
    host = join(devices, link, "Ana", timezone_id="Asia/Tokyo")
    expect(host.get_by_text("The link lasts until")).to_be_visible()
    now = datetime.now(ZoneInfo("Asia/Tokyo"))
    start = (now + timedelta(days=7)).replace(hour=19, minute=0, second=0, microsecond=0)
    press(host, "Plan ahead")
    host.get_by_label("Title").fill(TITLE)
    for days, words in ((-8, "That time has passed."), (40, "The link would expire before then.")):
        host.get_by_label("Starts at").fill(f"{start + timedelta(days=days):%Y-%m-%dT%H:%M}")
        expect(host.get_by_text(words)).to_be_visible()
        expect(host.get_by_role("button", name="Save")).to_be_disabled()
    host.get_by_label("Starts at").fill(f"{start:%Y-%m-%dT%H:%M}")
    assert axe_faults(host) == []
    press(host, "Save")

    guest = devices.open(link, timezone_id="Asia/Kolkata")
    expect(guest.locator(".door .occasion")).to_contain_text([TITLE])
    give_name(guest, "Ben")
    reach(guest, "lobby")
    expect(guest.locator(".occasion b")).to_have_text(TITLE)
    expect(guest.locator(".occasion time")).to_contain_text("15:30")
    expect(guest.get_by_role("link", name="Practise with bots")).to_be_visible()
    sizes = [PHONE, PHONE_ON_ITS_SIDE, LAPTOP]
    assert axe_faults(guest) + layout_faults_at_every_size(guest, sizes) == []
    with guest.expect_download() as download:
        press(guest, "Add to calendar")

    written = download.value.path().read_bytes()
    *lines, rest = written.split(b"\r\n")
    assert rest == b""
    assert all(len(line) <= 75 and line.decode() for line in lines)
    assert any(line.startswith(b" ") for line in lines)
    (event,) = icalendar.Calendar.from_ical(written).events
    assert (event["SUMMARY"], event["URL"], event.errors) == (TITLE, link, [])
    assert event.start == start.astimezone(UTC)


def test_the_invitation_warns_of_an_address_that_will_not_last(stage):
    page = stage(scripted_view("lobby"), size=LAPTOP).page
    expect(page.get_by_text("The link lasts until")).to_be_visible()
    tunnel = {"addresses": ["https://some-long-name.trycloudflare.com/"]}
    page.route("**/api/addresses", lambda route: route.fulfill(json=tunnel))
    page.reload()
    expect(
        page.get_by_text("This address won\N{RIGHT SINGLE QUOTATION MARK}t last")
    ).to_be_visible()
    expect(page.get_by_text("The link lasts until")).to_have_count(0)


def test_an_expired_link_says_so(devices, server):
    devices.expect_errors("410")
    page = devices.open()
    expired = {"status": 410, "json": {"error": "expired"}}
    page.route("**/api/rooms/*", lambda route: route.fulfill(**expired))
    page.goto(server.url + "BCDFGH")
    expect(page.get_by_role("heading")).to_have_text("This link has expired")
