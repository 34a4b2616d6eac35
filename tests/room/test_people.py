"""Nobody else becomes you, and you can always become yourself again."""

import pytest

from crabpot.messages import commands as do
from crabpot.messages.settings import Settings
from crabpot.room.absence import GONE_AFTER_MS, REGROUP_MS
from crabpot.room.host import OUTSIDER_STANDS_IN_AFTER_MS, STAND_IN_AFTER_MS
from crabpot.room.joining import MAX_PEOPLE, MAX_UNLISTED
from crabpot.room.requests import ANSWER_WITHIN_MS
from crabpot.rules.moves import Accuse, Swap
from tests.scripted import Evening, dealt

TWO_MINUTES = 120_000
DAY_S = 86_400
DATE = 1_800_000_000


def ask(evening, name, player):
    device = evening.join(name)
    assert device.do(do.Recover(player=player)) is None
    return device


def grant(decider, asker):
    assert decider.do(do.Answer(asker.view.you, True)) is None


@pytest.mark.parametrize("locked", [False, True])
@pytest.mark.parametrize("in_a_game", [False, True])
def test_nobody_becomes_a_lone_absent_host_on_their_own_word(in_a_game, locked):
    evening = Evening()
    host = evening.join("Ana")
    host.do(do.Lock(locked))
    if in_a_game:
        host.do(do.Start())
        host.do(do.Skip())
    host.drop()
    guest = ask(evening, "Ana", 1)
    evening.wait(TWO_MINUTES)
    assert guest.do(do.Answer(guest.view.you, True)) == "not_yours"
    assert (guest.me.name, guest.view.hand, guest.view.requests[0].deciders) == ("Ana 2", [], [])
    assert (host.connect(), host.view.host, guest.view.requests[0].deciders) == (None, 1, [1])


def test_a_stand_in_can_neither_remove_the_host_nor_give_the_role_away():
    evening = Evening()
    host, stand_in, friend = evening.gather(3)
    tv = evening.join(screen=True, sponsor=host.token)
    host.drop()
    evening.wait(STAND_IN_AFTER_MS)
    assert stand_in.do(do.Kick(1)) == stand_in.do(do.RemoveScreen(1)) == "not_host"
    stand_in.do(do.Lock(True))
    stand_in.do(do.MakeHost(friend.view.you))
    assert (tv.view.host, tv.view.absent_host) == (friend.view.you, 1)
    friend.do(do.Leave())
    assert (host.connect(), tv.view.host, tv.view.absent_host) == (None, 1, None)


def test_nor_can_a_stand_in_get_the_role_by_vouching_for_their_own_second_tab():
    evening = Evening()
    host, stand_in = evening.gather(2)
    host.drop()
    evening.wait(STAND_IN_AFTER_MS)
    tab = ask(evening, "Tab", 1)
    grant(stand_in, tab)
    assert (tab.do(do.MakeHost(2)), tab.view.host, stand_in.do(do.Kick(1))) == (None, 2, "not_host")
    tab.do(do.Leave())
    assert (host.connect(), host.view.host) == (None, 1)


def test_a_new_device_is_added_and_cannot_shut_the_first_out():
    evening, host, phone, *_ = dealt()
    laptop = ask(evening, "Me", phone.view.you)
    assert (laptop.view.requests[0].deciders, laptop.view.hand) == ([phone.view.you], [])
    assert host.do(do.Answer(laptop.view.you, True)) == "not_yours"
    grant(phone, laptop)
    assert laptop.view.hand == phone.view.hand == [3, 4, 5, 6]
    assert ("new_device" in phone.view.unread, phone.view.devices, laptop.view.devices) == (
        True,
        1,
        0,
    )
    laptop.do(do.ForgetDevices())
    laptop.do(do.Leave())
    assert (laptop.closed, phone.closed, phone.view.seat) == ("left", None, "A2")


def test_the_first_device_shuts_out_one_that_was_let_in_by_mistake():
    evening, host, phone, *_ = dealt()
    phone.drop()
    impostor = ask(evening, "Me", 2)
    grant(host, impostor)
    phone.connect()
    known = phone.view.signals
    phone.do(do.ForgetDevices())
    assert (impostor.closed, impostor.connect()) == ("replaced", "bad_token")
    assert phone.view.signals != known


def test_leaving_from_the_new_device_frees_the_seat_when_the_first_is_dead():
    evening, host, phone, *_ = dealt()
    phone.drop()
    spare = ask(evening, "Me", 2)
    grant(host, spare)
    spare.do(do.Leave())
    assert (evening.bot_seats, phone.connect(), phone.view.seat) == ({"A2": "normal"}, None, None)


def test_two_devices_of_one_person_may_use_the_same_ids():
    evening, phone, *_ = dealt()
    laptop = ask(evening, "Me", 1)
    grant(phone, laptop)
    phone.do(Swap(2, 1), id=1)
    laptop.do(Swap(1, 6), id=1)
    assert phone.view.hand == [1, 1, 1, 6]


@pytest.mark.parametrize("locked", [False, True])
def test_a_whole_table_comes_back_on_new_devices_and_plays_on(locked):
    evening, *old = dealt()
    old[0].do(do.Lock(locked))
    hands = [guest.view.hand for guest in old]
    evening.restart()
    new = [ask(evening, f"Guest {id}", id) for id in range(1, 5)]
    evening.wait(OUTSIDER_STANDS_IN_AFTER_MS)
    for _ in new:
        [decider, *_] = [
            (guest, request)
            for guest in new
            for request in guest.view.requests
            if guest.view.you in request.deciders
        ]
        decider[0].do(do.Answer(decider[1].player, True))
    assert [guest.view.hand for guest in new] == hands
    assert (new[0].view.host, new[0].view.pause, len(new[0].view.players)) == (1, None, 4)


def test_watchers_whose_players_have_gone_can_move_on_but_remove_nobody():
    evening, *players = dealt()
    watcher = evening.join("Watcher")
    for player in players:
        player.drop()
    evening.wait(OUTSIDER_STANDS_IN_AFTER_MS - 1)
    assert watcher.do(do.End()) == "not_host"
    evening.wait(1)
    assert (watcher.do(do.Kick(2)), watcher.do(do.End())) == ("not_host", None)


def test_a_player_who_comes_back_takes_over_from_a_watcher_who_stands_in():
    evening, *players = dealt()
    watcher = evening.join("Watcher")
    for player in players:
        player.drop()
    evening.wait(TWO_MINUTES)
    players[2].connect()
    assert (watcher.view.host, watcher.view.absent_host) == (3, 1)


def test_at_a_locked_rooms_door_one_sees_nothing_until_let_in():
    evening, host, phone, b1, _ = dealt()
    host.do(do.Lock(True))
    assert evening.join("Guest 2").refused == "locked"
    phone.drop()
    denied, granted = evening.join("guest 2 "), evening.join("Guest 2")
    b1.do(Swap(9, 8))
    assert {type(news).__name__ for _, news in denied.heard} == {"Welcome", "View"}
    assert (denied.view.at_door, denied.view.ocean, len(denied.view.players)) == (True, [], 2)
    assert denied.do(do.Guess("A", ("wink",))) == denied.do(do.Recover(player=3)) == "locked"
    host.do(do.Answer(denied.view.you, False))
    grant(host, granted)
    assert (denied.closed, granted.view.seat, granted.view.at_door) == ("locked", "A2", False)


def test_a_full_room_takes_its_own_people_back_too():
    evening = Evening()
    host, phone, *_ = evening.gather(40)
    phone.drop()
    assert evening.join("Stranger").refused == "full"
    spare = evening.join("Guest 2")
    grant(host, spare)
    assert (spare.view.you, len(host.view.players)) == (2, 40)


def test_somebody_who_is_sitting_out_gets_their_turn_back():
    evening = Evening(tables=1)
    host, *_, waiting = evening.gather(11)
    waiting.drop()
    spare = ask(evening, "Me", waiting.view.you)
    grant(host, spare)
    assert (spare.me.name, spare.view.turns[spare.view.you]) == ("Guest 11", 2)


def test_a_request_survives_the_start_and_nobody_is_dealt_in_twice():
    evening = Evening()
    host, phone, *_ = evening.gather(4)
    phone.drop()
    spare = ask(evening, "Guest 2", 2)
    host.do(do.Start())
    assert (spare.view.seat, len(host.view.seated)) == (None, 4)
    grant(host, spare)
    assert (spare.view.seat, bool(spare.view.signals)) == ("A2", True)


@pytest.mark.parametrize("locked", [False, True])
@pytest.mark.parametrize("away_ms", [0, GONE_AFTER_MS])
def test_a_lone_player_whom_nobody_confirms_can_play_a_new_game(locked, away_ms):
    evening, phone = dealt(people=1)
    phone.do(do.Lock(locked))
    phone.drop()
    evening.wait(away_ms)
    spare = ask(evening, "Guest 1", 1)
    evening.wait(OUTSIDER_STANDS_IN_AFTER_MS)
    for _ in range(2):
        spare.do(do.End())
        spare.do(do.Start())
        spare.do(do.Ready())
        evening.wait(REGROUP_MS)
        people = [each.name for each in spare.view.seated.values() if not each.bot]
        assert (people, spare.view.pause, len(spare.view.seated)) == (["Guest 1 2"], None, 4)
    seat = spare.view.seat
    evening.take(evening.room.vouch(spare.view.you, evening.now))
    assert (spare.view.you, spare.view.seat) == (1, seat)


def test_the_owner_may_confirm_a_lone_player_whose_old_tab_answers_nothing():
    evening = Evening()
    evening.join("Ana")
    spare = ask(evening, "Ana", 1)
    evening.wait(ANSWER_WITHIN_MS - 1)
    assert not evening.room.unvouched
    evening.wait(1)
    friend = evening.join("Ben")
    assert not evening.room.unvouched
    friend.drop()
    evening.take(evening.room.vouch(spare.view.you, evening.now))
    assert spare.view.you == 1


def test_points_made_under_a_second_name_are_merged_and_no_game_counts_twice():
    evening = Evening(games=3, tokens=0, pot=1, unmasking=False)
    host, phone, *_ = evening.gather(4)

    def lose_to(seat):
        host.do(do.Start())
        host.do(do.Skip())
        host.do(Accuse(seat))

    lose_to("B1")
    phone.drop()
    spare = evening.join("Guest 2")
    lose_to("C1")
    spare.do(do.Recover(player=2))
    grant(host, spare)
    rows = [(row.points, row.games) for row in host.view.match.standings if "Guest 2" in row.name]
    assert rows == [(4, 2)]


def test_a_no_is_told_and_a_request_can_be_withdrawn():
    evening, host, phone, *_ = dealt()
    phone.drop()
    one, other = ask(evening, "One", 2), ask(evening, "Other", 2)
    host.do(do.Answer(one.view.you, False))
    other.do(do.Answer(other.view.you, False))
    assert (one.view.unread, other.view.unread, host.view.requests) == (["denied"], [], [])


def test_no_early_visitor_hosts_before_the_starting_time():
    evening = Evening(date=DATE)
    host = evening.join("Ana")
    host.do(do.Configure(Settings(title=" Crab\u200b  <b>night", starts_at=DATE + DAY_S)))
    host.drop()
    visitor = evening.join("Early")
    evening.wait(1000 * DAY_S - 1000)
    assert (visitor.view.host, visitor.view.settings.title) == (1, "Crab <b>night")
    evening.wait(1000)
    assert (visitor.view.host, visitor.view.absent_host) == (visitor.view.you, 1)


@pytest.mark.parametrize(("gap_s", "seated"), [(60, 6), (7 * DAY_S, 1)])
def test_last_weeks_players_are_not_dealt_in_until_they_come(gap_s, seated):
    evening = Evening(date=DATE)
    host, *others = evening.gather(6)
    evening.wait(3_600_000)
    evening.restart(gap_ms=1000 * gap_s)
    host.connect()
    assert len(host.view.seated) == seated
    others[-1].connect()
    assert (others[-1].me.name, bool(others[-1].view.seat)) == ("Guest 6", True)


def test_a_stand_in_cannot_void_the_hosts_token_by_merging_the_host_into_themself():
    evening = Evening()
    host, stand_in = evening.gather(2)
    host.drop()
    evening.wait(STAND_IN_AFTER_MS)
    tab = ask(evening, "Tab", 1)
    grant(stand_in, tab)
    assert tab.do(do.Recover(player=2)) == "not_yours"
    assert (host.connect(), host.view.host, host.me.name) == (None, 1, "Guest 1")


@pytest.mark.parametrize("player", [1, 2])
def test_a_tab_that_was_left_open_elsewhere_does_not_keep_its_person_out(player):
    evening = Evening()
    guests = evening.gather(3)
    phone, friend = ask(evening, "Me", player), guests[2 if player == 1 else 0]
    evening.wait(ANSWER_WITHIN_MS - 1)
    assert friend.do(do.Answer(phone.view.you, True)) == "not_yours"
    evening.wait(1)
    assert {player, friend.view.you} <= set(friend.view.requests[0].deciders)
    grant(friend, phone)
    assert (phone.view.you, guests[player - 1].closed) == (player, None)


def test_nor_does_a_partner_who_never_answers_keep_a_latecomer_from_a_bots_seat():
    evening, host, *_ = dealt(people=3, tide=60_000)
    late = evening.join("Late")
    late.do(do.TakeOver("B2"))
    evening.wait(ANSWER_WITHIN_MS)
    grant(host, late)
    assert late.view.seat == "B2"


def test_a_stand_in_cannot_freeze_the_room_with_a_starting_time():
    evening = Evening(date=DATE)
    host, stand_in, friend = evening.gather(3)
    host.drop()
    evening.wait(STAND_IN_AFTER_MS)
    stand_in.do(do.Configure(Settings(starts_at=DATE + 300 * DAY_S)))
    stand_in.do(do.Leave())
    evening.wait(TWO_MINUTES)
    assert friend.view.host == friend.view.you


def test_a_game_that_began_early_does_not_wait_for_the_starting_time_to_get_a_host():
    evening, host, player, *_ = dealt(date=DATE, starts_at=DATE + DAY_S)
    host.do(do.Pause(True))
    host.drop()
    evening.wait(STAND_IN_AFTER_MS)
    assert player.do(do.Pause(False)) is None


def test_a_watcher_takes_over_from_a_program_that_stands_in():
    evening = Evening()
    host, _ = evening.join("Ana"), evening.join("Script", bot=True)
    host.do(do.Start(wait=True))
    watcher = evening.join("Watcher")
    host.do(do.Pause(True))
    host.drop()
    evening.wait(TWO_MINUTES)
    assert watcher.view.host == watcher.view.you


def test_somebody_who_knocked_and_went_away_is_forgotten():
    evening = Evening()
    host, phone = evening.gather(2)
    host.do(do.Lock(True))
    phone.drop()
    evening.join("Guest 2").drop()
    evening.wait(GONE_AFTER_MS)
    assert [each.name for each in host.view.players] == ["Guest 1", "Guest 2"]


def test_a_full_room_takes_last_months_guest_off_its_list_before_tonights():
    evening = Evening(tables=1)
    _, *others = evening.gather(39)
    others[20].drop()
    evening.wait(GONE_AFTER_MS)
    napping = evening.join("Napping")
    napping.drop()
    listed = {each.name for each in evening.join("Next").view.players}
    assert ("Napping" in listed, "Guest 22" in listed) == (True, False)


def crowded_out():
    """A watcher with points has dropped, and a newcomer to the full room has their place."""
    evening, host, *_ = dealt(tables=1, tokens=0, pot=1, unmasking=False)
    watcher = evening.join("Eve")
    watcher.do(do.Guess("A", host.view.signals[0]))
    host.do(Accuse("B1"))
    for number in range(MAX_PEOPLE - 5):
        evening.join(f"Watcher {number}")
    watcher.drop()
    evening.join("Next")
    assert len(host.view.players) == MAX_PEOPLE
    assert "Eve" not in [each.name for each in host.view.players]
    return evening, host, watcher


def test_somebody_who_gave_way_in_a_full_room_comes_back_with_their_points():
    evening, host, watcher = crowded_out()
    host.do(do.Lock(True))
    host.do(do.End())
    evening.restart()
    assert (watcher.connect(), watcher.me.name, watcher.me.queued) == (None, "Eve", True)
    assert [(row.player, row.points) for row in watcher.view.audience] == [(watcher.view.you, 3)]


def test_and_can_do_so_on_a_new_device():
    evening, host, watcher = crowded_out()
    spare = evening.join("Eve")
    assert "Eve" in [each.name for each in host.view.players]
    grant(host, spare)
    assert (spare.view.you, spare.me.name) == (watcher.view.you, "Eve")


@pytest.mark.parametrize("name", ["Guest 39", "Guest 40"])
def test_sharing_a_name_costs_a_newcomer_no_place_that_a_full_room_can_make(name):
    evening = Evening(tables=1)
    host, *others = evening.gather(MAX_PEOPLE)
    for guest in others[-3:]:
        guest.drop()
    evening.join("Next")  # in the place of Guest 40
    namesake = evening.join(name)
    assert (namesake.view.at_door, host.view.requests) == (False, [])
    listed = [each.name for each in namesake.view.players]
    assert (len(listed), {name, f"{name} 2"} <= set(listed)) == (MAX_PEOPLE, True)


def test_last_weeks_full_room_keeps_a_former_self_listed_while_others_arrive():
    evening = Evening()
    host, *others = evening.gather(MAX_PEOPLE)
    for guest in others:
        guest.drop()
    evening.wait(GONE_AFTER_MS)
    spare = evening.join("guest 40")
    evening.join("Guest 2")
    assert spare.do(do.Recover(player=40)) is None
    grant(host, spare)
    assert spare.me.name == "Guest 40"


def test_passers_by_push_out_each_other_and_nobody_who_has_points():
    evening, _, watcher = crowded_out()
    *_, last = evening.guests.values()
    for guest in list(evening.guests.values())[1:]:
        guest.drop()
    for number in range(MAX_UNLISTED + 5):
        evening.join(f"Pest {number}").drop()
    assert len(evening.room.state.people) == MAX_PEOPLE + MAX_UNLISTED
    assert (watcher.connect(), last.connect()) == (None, None)


def test_passers_by_who_guess_do_not_make_the_view_longer_for_good():
    evening, host, *_ = dealt(tables=1, tokens=0, pot=1, unmasking=False)
    for number in range(2 * MAX_PEOPLE):
        guest = evening.join(f"Pest {number}")
        guest.do(do.Guess("A", host.view.signals[0]))
        guest.drop()
    host.do(Accuse("B1"))
    assert len(evening.room.state.evening.audience) == 2 * MAX_PEOPLE
    assert len(host.view.audience) <= MAX_PEOPLE


def test_somebody_comes_back_to_a_room_in_which_nobody_can_give_way():
    evening = Evening()
    host, watcher, *_ = evening.gather(MAX_PEOPLE)
    watcher.drop()
    evening.wait(GONE_AFTER_MS)
    evening.join("Next")
    assert (watcher.connect(), evening.join("One more").refused) == (None, "full")
    assert (host.do(do.Start()), watcher.view.turns[watcher.view.you]) == (None, 1)


def test_somebody_who_only_shares_an_absent_players_name_asks_for_nothing():
    evening, host, phone, *_ = dealt()
    phone.drop()
    namesake = evening.join("Guest 2")
    assert host.view.requests == []
    host.do(do.End())
    assert (namesake.me.name, namesake.view.seat) == ("Guest 2 2", "C1")


def test_somebody_who_gave_a_seat_up_and_took_another_has_the_points_of_the_new_one():
    evening, host, phone, b1 = dealt(people=3, games=3, tokens=0, pot=1, unmasking=False)
    b1.drop()
    spare = ask(evening, "Me", 3)
    grant(host, spare)
    spare.do(do.Leave())
    phone.do(do.Leave())
    b1.connect()
    b1.do(do.TakeOver("A2"))
    grant(host, b1)
    host.do(Accuse("B2"))
    [row] = [row for row in host.view.match.standings if row.player == 3]
    assert (row.points, len(host.view.match.standings)) == (0, 4)
