"""The table fits every screen in every state, with a full house and the longest words."""

import pytest

from harness.browser.devices import LAPTOP, PHONE, PHONE_ON_ITS_SIDE, SIZES, SMALL_PHONE, TV, WEB
from harness.browser.stage import LONGEST_NAMES, scripted_view
from tests.browser.checks import axe_faults, layout_faults
from tests.browser.scenes import SCENES, enact, scene_view

LANGUAGES = sorted(
    ("en", "es", "fr", "de"),
    key=lambda code: -len((WEB / f"src/text/{code}/play.ts").read_text(encoding="utf-8")),
)
LONGEST = LANGUAGES[0]
SEEN_ON_A_TV = ("turn", "asked", "called", "stolen", "claim", "paused", "tie-break", "frenzy")


def named(size):
    return f"{size[0]}x{size[1]}"


def faults(stage, screen, scenes=SCENES, for_axe=(), language=LONGEST, **table):
    table["names"] = LONGEST_NAMES
    show = stage(scene_view("turn", **table), size=screen, locale=language, reduced_motion="reduce")
    found = []
    for scene in scenes:
        enact(show, scene, **table)
        checks = [layout_faults, axe_faults] if scene in for_axe else [layout_faults]
        found += [f"{scene}: {fault}" for check in checks for fault in check(show.page)]
    return found


@pytest.mark.parametrize("screen", SIZES, ids=named)
def test_ten_players_fit_and_pass_axe_in_every_state(stage, screen):
    # The markup is the same at every size, and contrast is judged hardest in the smallest type.
    for_axe = SCENES if screen == SMALL_PHONE else ["turn"]
    assert faults(stage, screen, for_axe=for_axe) == []


@pytest.mark.parametrize("language", LANGUAGES[1:])
def test_the_other_languages_fit_the_smallest_phone(stage, language):
    assert faults(stage, SMALL_PHONE, language=language) == []


@pytest.mark.parametrize("screen", [SMALL_PHONE, SMALL_PHONE[::-1], LAPTOP], ids=named)
def test_a_team_of_three_fits(stage, screen):
    assert faults(stage, screen, ["turn", "called", "pad"], size=9) == []


@pytest.mark.parametrize("screen", [PHONE, PHONE_ON_ITS_SIDE, TV], ids=named)
def test_four_players_fit(stage, screen):
    assert faults(stage, screen, ["turn", "stolen"], size=4) == []


@pytest.mark.parametrize("screen", SIZES, ids=named)
def test_the_tv_fits_in_every_state(stage, screen):
    for_axe = SEEN_ON_A_TV if screen == TV else ()
    assert faults(stage, screen, SEEN_ON_A_TV, for_axe, seat=None) == []


def test_the_smallest_phone_fits_with_its_browsers_bars_showing(stage):
    assert faults(stage, (320, 454), ["pointing", "claim"]) == []


def test_names_of_the_widest_letters_and_of_other_scripts_fit(stage):
    names = ["W" * 16, "Ｍ" * 16, "蟹" * 16, "عبد الرحمن محمود", "%s {0} $1 <b>", "i"]  # noqa: RUF001
    show = stage(scripted_view(size=10, names=[*names, *names][1:]), size=SMALL_PHONE)
    assert layout_faults(show.page) == []
    assert show.page.locator(".plate", has_text="%s {0} $1 <b>").count() == 2


def test_no_slot_and_no_call_button_ever_moves(stage):
    show = stage(scene_view("turn"), size=SMALL_PHONE)
    places = """all => all.map(element => {
        const { x, y, width, height } = element.getBoundingClientRect();
        return [x, y, width, height].join();
    }).join(" ")"""
    layouts = set()
    for scene in SCENES.keys() - {"out", "faces"}:
        enact(show, scene)
        layouts.add(show.page.locator(".slot, [data-act=call]").evaluate_all(places))
    assert len(layouts) == 1
