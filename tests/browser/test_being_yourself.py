"""Nobody becomes somebody else by their own word, or by one slip of a finger."""

from playwright.sync_api import expect

from harness.browser.stage import scripted_view
from tests.browser.visits import give_name, join, open_menu, press, reach

THATS_ME = "That\u2019s me"


def test_the_first_guest_cannot_take_the_place_of_a_host_who_is_sending_the_link(
    devices, puppets, server
):
    code = server.make_room()
    ana = puppets.join(server, code, "Ana")
    puppets.drop(ana)
    page = join(devices, server.url + code, "Ana")
    press(page, "Are you Ana?")
    press(page, THATS_ME)
    expect(page.get_by_text("Waiting for somebody to confirm that you are Ana")).to_be_visible()

    ana = puppets.come_back(server, code, ana)
    view = puppets.look(ana)
    assert view["host"] == view["you"]
    puppets.send(ana, do="answer", player=view["requests"][0]["player"], yes=False)
    expect(page.get_by_text("The answer was no.")).to_be_visible()


def test_thats_me_is_the_last_thing_on_an_absent_guests_chair_and_asks_first(stage):
    view = scripted_view("lobby")
    view["players"][1]["connected"] = False
    lobby = stage(view)
    lobby.page.locator("[data-seat=A2]").click()
    expect(lobby.page.locator(".sheet-body button").last).to_have_text(THATS_ME)
    press(lobby.page, THATS_ME)
    question = lobby.page.get_by_role("dialog", name=THATS_ME)
    expect(question).to_contain_text("Ana leaves the room")
    assert lobby.sent() == []
    press(question, THATS_ME)
    assert lobby.next_sent().items() >= {"do": "recover", "player": 2}.items()


def test_a_stand_in_is_not_offered_to_remove_the_true_host(stage):
    view = scripted_view("lobby", seat="A2", host=2) | {"absent_host": 1}
    view["players"][0]["connected"] = False
    page = stage(view).page
    page.locator("[data-seat=A1]").click()
    expect(page.get_by_role("dialog", name="Ana")).not_to_contain_text("Remove")


def test_a_player_comes_back_to_a_locked_room_on_a_new_device(devices, puppets, server):
    code = server.make_room()
    host, ben = puppets.join(server, code, "Ana"), puppets.join(server, code, "Ben")
    puppets.send(host, do="lock", locked=True)
    puppets.drop(ben)
    page = devices.open(server.url + code)
    give_name(page, "Benny")
    expect(page.get_by_role("alert")).to_contain_text("Use the same name")
    give_name(page, "Ben")
    expect(page.get_by_role("heading", name="Welcome back")).to_be_visible()
    puppets.send(host, do="answer", player=puppets.look(host)["requests"][0]["player"], yes=True)
    expect(reach(page, "lobby").locator(".team-rows .who")).to_have_text(["Ana", "Ben"])


def test_a_second_device_joins_with_the_firsts_yes_and_the_first_can_sign_it_out(devices, server):
    link = server.url + server.make_room()
    first = join(devices, link, "Ana")
    press(first, "Start")
    reach(first, "huddle")
    second = join(devices, link, "Ana")
    press(second, "Are you Ana?")
    press(second, THATS_ME)
    press(first, "Ana 2 asks to be Ana")
    expect(first.get_by_text("Is Ana 2 you")).to_be_visible()
    press(first, "Allow")
    for page in (first, second):
        expect(page.get_by_role("button", name="Ready")).to_be_visible()

    press(open_menu(first, "Room"), "Sign out other devices")
    press(first.get_by_role("dialog", name="Sign out"), "Sign out other devices")
    expect(second.get_by_role("heading", name="This device was signed out")).to_be_visible()


def test_leave_says_so_if_the_room_could_not_be_told(stage):
    table = stage(scripted_view())
    press(open_menu(table.page, "Room"), "Leave")
    press(table.page.get_by_role("dialog", name="Leave"), "Leave")
    table.say({"is": "refused", "why": "late", "id": table.next_sent()["id"]})
    expect(table.page.get_by_text("Your place stays yours")).to_be_visible()
