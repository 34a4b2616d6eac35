"""No lost line, reload, second tab, absent host, restart or proxy ends a game."""

import re
import subprocess

import pytest
from playwright.sync_api import expect

from harness.browser.devices import INSECURE_HOST, LAPTOP, LINE_DOWN
from harness.browser.stage import scripted_view
from harness.services import Nginx, free_port
from harness.serving import StackedServer
from tests.browser.visits import (
    code_of,
    give_name,
    host_a_game,
    join,
    open_menu,
    press,
    reach,
    restart,
    skip_to_result,
)

# For a test that compares the Ocean before and after, or moves in Ana's turn.
STILL = {"side": 1, "tide": None, "turn_seconds": 600}
# A team with no tokens pays from the pot, so one wrong accusation ends the game.
SUDDEN_DEATH = {"tokens": 0, "pot": 1, "verdict_ms": 0}


def gather(devices, puppets, server, **settings):
    """Ana, the host, on a page in A1, and three puppets."""
    code = server.make_room(**settings)
    page = join(devices, server.url + code, "Ana")
    return page, [puppets.join(server, code, name) for name in ("Ben", "Cleo", "Dev")]


def deal(page, puppets, others):
    press(page, "Ready")
    for other in others:
        puppets.send(other, do="ready")
    reach(page, "play")


def at_the_table(devices, puppets, server, **settings):
    page, others = gather(devices, puppets, server, **settings)
    press(page, "Start")
    deal(page, puppets, others)
    return page, others


def cards(page, row):
    page.wait_for_selector(f".{row} .slot")
    slots = page.locator(f".{row} .slot")
    return sorted(slots.evaluate_all("all => all.map(slot => +slot.dataset.kind)"))


def cards_down(page):
    page.locator("[data-act=done]").click()


def test_a_reload_in_each_phase_brings_the_same_prompt_back(devices, puppets, server):
    page, others = gather(devices, puppets, server, **SUDDEN_DEATH)
    page.reload()
    press(page, "Start")

    signal = page.locator(".signal-tiles").inner_text()
    page.reload()
    expect(page.locator(".signal-tiles")).to_have_text(signal, use_inner_text=True)
    deal(page, puppets, others)

    hand = cards(page, "hand")
    open_menu(page, "Rules").get_by_role("button", name="Pause").click()
    puppets.hear(others[0], "view", pause="host")
    page.reload()
    assert cards(page, "hand") == hand
    press(page, "Resume")
    puppets.hear(others[0], "view", pause=None)

    puppets.send(others[1], do="accuse", target="A1")
    reach(page, "unmasking").reload()
    skip_to_result(page).reload()
    expect(page.get_by_role("heading", name="You win!")).to_be_visible()
    press(page, "Play again with the same teams")
    reach(page, "huddle")
    assert [player["name"] for player in puppets.look(others[0])["players"]].count("Ana") == 1


def test_a_page_that_loads_into_an_open_call_can_call_back(stage):
    timer = {"left_ms": 60_000, "total_ms": 60_000}
    table = stage(scripted_view(pause="call", call={"caller": "A2", "target": "A1"}, timer=timer))
    table.page.get_by_role("button", name="Call back!").click()
    assert table.next_sent().items() >= {"do": "accuse", "target": "A2"}.items()


def test_a_page_that_loads_into_a_claim_can_make_it(stage):
    table = stage(scripted_view("claim", claim={"team": "A", "count": 3}))
    for source in ("pot", "B", "B"):
        table.page.locator(f"[data-source={source}]").click()
    table.page.locator("[data-act=confirm]").click()
    assert sorted(table.next_sent()["from"]) == ["B", "B", "pot"]


def test_offline_and_back_shows_the_present_and_plays_nothing_late(devices, puppets, server):
    devices.expect_errors(LINE_DOWN)
    page, (ben, cleo, _) = at_the_table(devices, puppets, server, **STILL)
    hand = cards(page, "hand")

    page.context.set_offline(True)
    expect(page.get_by_text("Reconnecting…")).to_be_visible()
    cards_down(page)
    view = puppets.look(cleo)
    take = view["ocean"][0]
    give = next(kind for kind in view["hand"] if kind != take)
    puppets.send(cleo, do="swap", give=give, take=take)
    seq = puppets.hear(ben, "swapped")["seq"]

    page.context.set_offline(False)
    page.wait_for_selector(f".table[data-seq='{seq}']")
    expect(page.get_by_text("Reconnecting…")).to_be_hidden()
    view = puppets.look(ben)
    assert (cards(page, "hand"), cards(page, "ocean"), view["done"]) == (hand, view["ocean"], [])
    cards_down(page)
    puppets.hear(ben, "done", seat="A1")


def test_a_phone_that_wakes_tests_its_line_and_keeps_the_screen_on_again(stage):
    table = stage(scripted_view())
    locks = table.page.evaluate("""() => {
        const asked = [];
        Object.defineProperty(WakeLockSentinel.prototype, "released", { value: true });
        navigator.wakeLock.request = async kind => { asked.push(kind); return null };
        document.dispatchEvent(new Event("visibilitychange"));
        return asked;
    }""")
    assert (locks, table.next_sent()) == (["screen"], {"do": "look"})


def test_the_game_goes_on_after_the_server_is_killed(devices, puppets, built_page, tmp_path):
    devices.expect_errors(LINE_DOWN)
    with StackedServer(tmp_path, static=built_page) as server:
        page, _ = at_the_table(devices, puppets, server, **STILL)
        before = cards(page, "hand"), cards(page, "ocean")
        restart(server, server.kill, page)

        page.wait_for_selector(".table:not([data-pause])")
        assert (cards(page, "hand"), cards(page, "ocean")) == before
        watcher = puppets.join(server, code_of(page), "Esme")
        cards_down(page)
        puppets.hear(watcher, "done", seat="A1")


def test_a_second_tab_takes_the_seat_until_the_first_asks_for_it(devices, puppets, server):
    first, _ = at_the_table(devices, puppets, server)
    hand = cards(first, "hand")
    second = first.context.new_page()
    second.goto(first.url)
    assert cards(second, "hand") == hand

    press(first, "Play here")
    assert cards(first, "hand") == hand
    press(second, "Join as somebody else")
    give_name(second, "Esme")
    expect(second.get_by_text("You are watching.")).to_be_visible()
    first.reload()
    assert cards(first, "hand") == hand


def test_a_closed_tab_finds_its_way_back_from_the_front_page(devices, server):
    page = join(devices, server.url + server.make_room(), "Ana")
    again = page.context.new_page()
    page.close()
    again.goto(server.url)
    press(again, "Rejoin your last room")
    expect(again.get_by_role("button", name="Start")).to_be_visible()


def test_when_the_host_leaves_the_next_can_change_settings_and_start(devices, server):
    link = server.url + server.make_room()
    ana, ben = join(devices, link, "Ana"), join(devices, link, "Ben")
    expect(ben.get_by_text("Waiting for Ana to start.")).to_be_visible()

    open_menu(ana, "Room").get_by_role("button", name="Leave").click()
    ana.get_by_role("dialog", name="Leave").get_by_role("button", name="Leave").click()
    expect(ben.get_by_text("You are the host now.")).to_be_visible()
    expect(ana.get_by_role("button", name="Host a game")).to_be_visible()
    expect(ana.get_by_role("button", name="Rejoin your last room")).to_be_hidden()

    ben.get_by_role("tab", name="Settings").click()
    ben.get_by_role("radio", name="Cutthroat").click()
    press(ben, "Start")
    expect(reach(ben, "huddle").get_by_text("Bots learn any signal")).to_be_visible()
    expect(open_menu(ben, "Rules").get_by_text("The wild card.")).to_be_visible()


def test_a_dead_phones_seat_moves_to_another_with_the_hosts_yes(devices, puppets, server):
    # Or a bot that minds Ben's seat could swap its cards.
    ana, (ben, *_) = at_the_table(devices, puppets, server, **STILL)
    hand = puppets.look(ben)["hand"]
    puppets.drop(ben)
    spare = join(devices, ana.url, "Ben")
    press(spare, "Are you Ben?")
    press(spare, "That\u2019s me")
    press(ana, "Ben 2 asks to be Ben")
    press(ana, "Allow")
    assert cards(spare, "hand") == hand
    spare.reload()
    assert cards(spare, "hand") == hand


def test_a_rematch_shows_nothing_of_the_old_game(devices, puppets, server):
    page, others = at_the_table(
        devices, puppets, server, **STILL | SUDDEN_DEATH | {"verdict_ms": 300}
    )
    puppets.send(others[1], do="accuse", target="A1")
    skip_to_result(page)
    page.evaluate("""() => {
        window.leftovers = [];
        const old = new Set(document.querySelectorAll("main, main *"));
        new MutationObserver(() => {
            if (document.querySelector("main[data-phase=over]")) return;
            const verdicts = document.querySelectorAll(".drama, .last-verdict, .stories");
            const kept = [...old].filter(element => element.isConnected);
            leftovers.push(...[...verdicts, ...kept].map(element => element.outerHTML));
        }).observe(document.body, { subtree: true, childList: true, attributes: true });
    }""")
    press(page, "Play again with the same teams")
    deal(page, puppets, others)
    assert cards(page, "ocean") == puppets.look(others[0])["ocean"]
    assert page.evaluate("leftovers") == []


def test_plain_http_with_storage_blocked_can_host_share_and_play(devices, server):
    page = devices.open()
    page.add_init_script("""for (const shelf of ["localStorage", "sessionStorage"]) {
        Object.defineProperty(window, shelf, { get() { throw new DOMException("blocked") } });
    }""")
    url = server.url.replace("127.0.0.1", INSECURE_HOST)
    page.goto(url)
    assert page.evaluate("[isSecureContext, 'clipboard' in navigator]") == [False, False]

    host_a_game(page)
    page.evaluate("addEventListener('copy', event => { window.copied = event.target.value })")
    press(page, "Copy link")
    expect(page.get_by_text("Link copied.")).to_be_visible()
    assert page.evaluate("copied") == url + code_of(page)
    press(page, "Start")
    press(page, "Ready")
    assert len(cards(page, "hand")) == 4


UPGRADE = "proxy_set_header Upgrade $http_upgrade; proxy_set_header Connection $http_connection;"
HOST = "proxy_set_header Host $http_host;"


def proxy(folder, server, headers, tls=False):
    port = free_port()
    listen = f"listen 127.0.0.1:{port};"
    if tls:
        key = "-newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -keyout key.pem"
        command = f"openssl req -x509 {key} -subj /CN={INSECURE_HOST} -out cert.pem"
        subprocess.run(command.split(), cwd=folder, check=True, capture_output=True)
        listen = f"{listen[:-1]} ssl; ssl_certificate cert.pem; ssl_certificate_key key.pem;"
    mount = f"location /crabs/ {{ proxy_pass {server.url}; proxy_http_version 1.1; {headers} }}"
    return Nginx(folder, f"server {{ {listen} {mount} }}", port)


def test_behind_tls_at_a_path_everything_stays_under_that_path(devices, server, tmp_path):
    with proxy(tmp_path, server, UPGRADE + HOST, tls=True) as nginx:
        base = f"https://{INSECURE_HOST}:{nginx.port}/crabs/"
        page = devices.open(size=LAPTOP, ignore_https_errors=True, locale="fr")
        asked = []
        page.on("request", lambda request: asked.append(request.url))
        page.on("websocket", lambda socket: asked.append(socket.url))
        page.goto(base)
        press(page, "Créer une partie")
        page.get_by_role("button", name="À distance").click()
        expect(page.locator(".room-link")).to_have_text(re.compile(f"^{base}[A-Z]{{6}}$"))
        expect(page.locator(".qr img")).not_to_have_js_property("naturalWidth", 0)
        page.reload()
        press(page, "Lancer")
        reach(page, "huddle")

        socket = f"{base.replace('https', 'wss')}ws/{code_of(page)}"
        assert {url for url in asked if not url.startswith(base)} == {socket}
        token = page.evaluate(f"sessionStorage['crabpot.token.{code_of(page)}']")
        assert not [url for url in asked if token in url]


@pytest.mark.parametrize(
    ("headers", "advice"),
    [
        (HOST, "must pass the Upgrade and Connection headers"),
        (UPGRADE, "must pass the Host header"),
    ],
    ids=["drops the upgrade", "rewrites Host"],
)
def test_the_page_says_what_a_proxy_does_wrong(devices, server, tmp_path, headers, advice):
    devices.expect_errors(LINE_DOWN)
    with proxy(tmp_path, server, headers) as nginx:
        page = devices.open(f"http://{INSECURE_HOST}:{nginx.port}/crabs/{server.make_room()}")
        give_name(page, "Ana")
        expect(page.get_by_text(advice)).to_be_visible()


def test_a_page_that_is_older_than_its_server_reloads_once(stage):
    table = stage(scripted_view())
    page = table.page
    page.route("**/api/rooms/*", lambda route: route.fulfill(json={}))
    upgraded = '<script type="module" src="./assets/later.js"></script>'
    page.route(re.compile("/$"), lambda route: route.fulfill(body=upgraded))
    restart = "window.sameLoad = true; stage.say({ is: 'closed', why: 'restarting' })"
    with page.expect_event("load"):
        page.evaluate(restart)

    # The reload has brought the old page again, as from a cache.
    reach(page, "play")
    with page.expect_response(re.compile("/$")) as asked:
        page.evaluate(restart)
    asked.value.finished()
    table.say()
    assert page.evaluate("window.sameLoad")
