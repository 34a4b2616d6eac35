from playwright.sync_api import expect

from scripts.picture import BOTS, seat_everybody


def test_the_script_for_the_readmes_picture_finds_its_way_to_the_table(devices, server):
    phone, tv = seat_everybody(devices, server)
    expect(phone.locator('[data-place^="hand:"]')).to_have_count(4)
    expect(tv.locator(".chair")).to_have_count(BOTS + 1)
