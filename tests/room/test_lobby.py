import pytest

from crabpot.messages import announcements as say
from crabpot.messages import commands as do
from crabpot.messages.settings import Settings
from crabpot.room.entries import read_entry
from crabpot.room.joining import MAX_PEOPLE
from crabpot.rules.moves import Accuse, Done, Gesture
from crabpot.table.entries import Huddled, SignalsSet
from tests.scripted import Evening, Guest, dealt, everybody_is_ready, huddled


def seats(guest):
    return {player.seat: player.level or player.name for player in guest.view.players}


def test_guests_are_seated_in_order_and_the_eleventh_watches():
    guests = Evening(tables=1).gather(11)
    order = [f"{team}{side}" for team in "ABCDE" for side in (1, 2)]
    assert [guest.view.seat for guest in guests] == [*order, None]
    assert guests[-1].view.host == guests[0].view.you
    assert [type(news) for _, news in guests[-1].heard] == [say.Welcome, type(guests[0].view)]


def test_nothing_is_said_or_obeyed_before_a_join():
    evening = Evening()
    stranger = evening.join("")
    evening.gather()
    assert stranger.do(do.Look()) == "not_joined"
    assert all(isinstance(news, say.Refused) for _, news in stranger.heard)
    assert stranger.do(do.Join(name="Ana")) is None


@pytest.mark.parametrize(("people", "bots"), [(1, ["A2", "B1", "B2"]), (4, []), (5, ["C2"])])
def test_bots_fill_the_seats_that_a_game_still_needs(people, bots):
    _, host, *_ = huddled(people)
    assert host.view.phase == "huddle"
    assert [player.seat for player in host.view.players if player.bot] == bots


@pytest.mark.parametrize(
    "command",
    [do.Start(), do.Shuffle(), do.AddBot(), do.Kick(1), do.Lock(True), do.End(), do.Sit("C1", 1)],
)
def test_only_the_host_runs_the_room(command):
    assert Evening().gather()[1].do(command) == "not_host"


def test_a_program_hosts_only_until_a_person_comes():
    evening = Evening()
    program = evening.join("Greedy", bot=True)
    assert (program.view.host, program.me.bot) == (program.view.you, True)
    assert evening.join("Ana").view.you == program.view.host


def test_the_host_arranges_teams_and_everybody_sees_the_settings():
    host, second, *_, fifth = Evening().gather(5)
    host.do(do.Sit("B1", second.view.you))
    host.do(do.Sit("A3", fifth.view.you))
    host.do(do.Configure(Settings(pot=3)))
    host.do(do.Start())
    assert seats(fifth) == {
        "A1": "Guest 1",
        "A2": "Guest 3",
        "A3": "Guest 5",
        "B1": "Guest 2",
        "B2": "Guest 4",
    }
    assert fifth.view.settings.pot == 3


def test_a_guest_takes_only_a_free_seat_that_leaves_a_playable_table():
    host, second, third, _ = Evening().gather()
    assert second.do(do.Sit("A1")) == "seat_taken"
    assert second.do(do.Sit("A3")) is None
    assert third.do(do.Sit("B3")) == "bad_teams"
    assert host.do(do.Sit(None)) is None
    assert (host.view.seat, host.view.host) == (None, host.view.you)


def test_the_host_adds_and_removes_bots():
    (host,) = Evening().gather(1)
    host.do(do.AddBot(level="hard"))
    assert seats(host) == {"A1": "Guest 1", "A2": "hard"}
    host.do(do.Kick(host.view.players[1].id))
    assert seats(host) == {"A1": "Guest 1"}


def test_shuffled_teams_survive_a_restart():
    evening = Evening()
    guests = evening.gather(6)
    unshuffled = seats(guests[0])
    guests[0].do(do.Shuffle())
    shuffled = seats(guests[0])
    evening.restart()
    guests[3].connect()
    assert seats(guests[3]) == shuffled != unshuffled


def test_a_locked_room_admits_only_its_own():
    evening = Evening()
    host, guest = evening.gather(2)
    host.do(do.Lock(True))
    guest.drop()
    assert evening.join("Stranger").refused == evening.join(screen=True).refused == "locked"
    assert guest.connect() is None


def test_a_tv_gets_back_into_a_locked_room_as_a_tv():
    evening = Evening()
    host, tv = evening.join("Ana"), evening.join(screen=True)
    host.do(do.Lock(True))
    evening.restart()
    assert (tv.connect(), tv.view.you, tv.view.locked) == (None, None, True)


def test_a_full_room_forgets_an_absent_watcher_before_it_refuses_anybody():
    evening = Evening(tables=1)
    guests = evening.gather(MAX_PEOPLE)
    assert evening.join("One more").refused == "full"
    guests[-1].drop()
    assert evening.join("One more").refused is None


def test_a_kicked_players_token_is_void_and_a_bot_plays_on():
    evening, host, _, b1, _ = dealt()
    host.do(do.Kick(b1.view.you))
    assert (b1.closed, b1.connect()) == ("kicked", "bad_token")
    assert evening.bot_seats == {"B1": "normal"}


def test_a_token_is_stored_hashed():
    evening = Evening()
    guest = evening.join("Ana")
    assert len(guest.token) >= 32
    assert guest.token.encode() not in b"".join(evening.history)
    assert Guest(evening).connect(do.Join(token="")) == "bad_token"


def test_the_deal_comes_when_everybody_is_ready():
    _, *guests = huddled()
    everybody_is_ready(guests[:3])
    assert guests[0].do(Done()) == "wrong_phase"
    guests[3].do(do.Ready())
    assert (guests[0].view.phase, len(guests[0].view.hand)) == ("swap", 4)


def test_the_huddle_ends_by_itself():
    evening, host, *_ = huddled(huddle_seconds=30)
    evening.wait(30_000)
    assert [at for at, _ in host.timed(say.Dealt)] == [30_000]


def test_a_partner_must_accept_changed_signals_anew():
    _, a1, a2, *_ = huddled()
    a2.do(do.Ready())
    a1.do(do.Signals((("wink",), ("hop", "duck"))))
    assert (a2.view.signals, a2.view.ready) == ([("wink",), ("hop", "duck")], [])
    a2.do(do.Suggest())
    assert [len(signal) for signal in a1.view.signals] == [1, 2]
    assert ("wink",) not in a1.view.signals


def test_the_other_team_hears_nothing_of_a_huddle():
    evening, a1, a2, b1, _ = huddled()
    tv = evening.join(screen=True)
    before = len(b1.heard), len(tv.heard)
    a1.do(do.Signals((("wink", "hop"),)))
    a1.do(do.Whisper("left eye"))
    a1.do(Gesture("wink"))
    assert (a2.view.whispers[0].text, len(a2.all(say.Rehearsed))) == ("left eye", 1)
    assert (len(b1.heard), len(tv.heard)) == before
    b1.do(do.Look())
    assert (b1.view.whispers, list(b1.view.habits)) == ([], ["B1", "B2"])


def test_after_the_deal_partners_have_no_private_channel():
    _, a1, *_ = dealt()
    assert a1.do(do.Whisper("now")) == a1.do(do.Signals((("hop",),))) == "wrong_phase"


def test_a_bots_level_changes_in_place_while_a_watcher_waits():
    evening = Evening()
    (host,) = evening.gather(1)
    for _ in range(9):
        host.do(do.AddBot(level="easy"))
    watcher = evening.join("Watcher")
    host.do(do.SetLevel("hard", host.view.players[1].id))
    assert (seats(host)["A2"], seats(host)["B1"], watcher.view.seat) == ("hard", "easy", None)
    host.do(do.SetLevel("normal"))
    assert {player.level for player in host.view.players if player.bot} == {"normal"}
    assert host.do(do.SetLevel("easy", host.view.you)) == "no_player"


@pytest.mark.parametrize("seed", range(5))
def test_a_shuffle_parts_two_people_and_the_next_joins_them(seed):
    ana, ben = Evening(seed).gather(2)
    ana.do(do.Shuffle())
    assert ana.view.seat[0] != ben.view.seat[0]
    ana.do(do.Shuffle())
    assert ana.view.seat[0] == ben.view.seat[0]


def test_no_two_players_have_one_crab_and_the_first_keeps_theirs():
    evening = Evening()
    guests = [evening.join("Guest", avatar=3) for _ in range(10)]
    guests[0].do(do.Profile(avatar=guests[1].me.avatar))
    assert (guests[0].me.avatar, len({guest.me.avatar for guest in guests})) == (3, 10)


@pytest.mark.parametrize("seed", range(5))
def test_each_team_is_suggested_another_signal(seed):
    _, *guests = huddled(10, seed=seed)
    assert len({guest.view.signals[0] for guest in guests}) == 5


def test_the_bots_keep_their_wins_through_a_visit_to_the_lobby():
    _, host = dealt(people=1, tokens=0, pot=1)
    host.do(Accuse("B1"))
    winners = {(each.name, each.wins) for each in host.view.players if each.wins}
    host.do(do.End())
    host.do(do.Start())
    assert {(each.name, each.wins) for each in host.view.players if each.wins} == winners != set()


def test_with_real_faces_an_odd_number_make_a_team_of_three_and_need_no_bot():
    evening = Evening(faces=True)
    host, *_ = evening.gather(4)
    for people in range(5, 11):
        evening.join("Next")
        assert (len(seats(host)), host.view.chairs.missing) == (people, [])
        assert sum(seat.endswith("3") for seat in seats(host)) == people % 2


def test_a_huddle_that_waits_has_no_clock_and_ends_at_the_hosts_word():
    evening = Evening()
    host, guest = evening.gather(2)
    host.do(do.Start(wait=True))
    evening.wait(3_600_000)
    assert (guest.view.phase, guest.view.timer, guest.view.pause) == ("huddle", None, None)
    assert (guest.do(do.Skip()), host.do(do.Skip()), guest.view.phase) == ("not_host", None, "swap")


def test_with_real_faces_partners_are_shown_the_same_idea():
    _, a1, a2, b1, _ = huddled(faces=True)
    first = a1.view.idea
    assert first == a2.view.idea != b1.view.idea
    a2.do(do.Suggest())
    assert a1.view.idea == a2.view.idea != first


def test_an_accepted_idea_keeps_its_number_for_the_team_alone_until_the_reveal():
    evening, a1, a2, b1, _ = huddled(faces=True, unmasking=False, tokens=0, pot=1)
    a1.do(do.Describe("Tug an ear", idea=0))
    b1.do(do.Describe("Rub one eye", idea=14))
    b1.do(do.Describe("Hum"))
    assert (a2.view.described_idea, b1.view.described_idea) == (0, None)
    a1.do(do.Skip())
    a1.do(Accuse("B1"))
    evening.restart()
    b1.connect()
    assert [story.described_idea for story in b1.view.reveal.teams.values()] == [0, None]


def test_before_joining_anybody_may_read_the_title_and_the_time_unless_the_room_is_locked():
    evening = Evening(title="Crab night", starts_at=2_000_000_000)
    host, visitor = evening.join("Ana"), Guest(evening)
    visitor.connect(do.Peek())
    host.do(do.Lock(True))
    visitor.do(do.Peek())
    heard = [news for _, news in visitor.heard]
    assert heard == [say.Occasion("Crab night", 2_000_000_000), say.Occasion()]


def test_the_host_sees_who_is_new_and_who_is_learning():
    evening = Evening()
    host, guest = evening.join("Ana"), evening.join("Ben", novice=True)
    guest.do(do.Profile(learning=True))
    assert [(each.novice, each.learning) for each in host.view.players] == [
        (False, False),
        (True, True),
    ]


def test_the_first_release_stored_a_rematch_with_no_return_to_the_lobby():
    evening, host, *_ = dealt(tokens=0, pot=1)
    huddle = [
        each for each in evening.history if isinstance(read_entry(each), Huddled | SignalsSet)
    ]
    host.do(Accuse("B1"))
    before = host.view
    evening.history += huddle
    evening.restart()
    host.connect()
    assert (host.view.phase, host.view.game, host.view.seq) == ("huddle", 2, before.seq)


def test_a_title_that_grows_as_it_is_normalised_can_still_be_restored():
    evening = Evening(title="\u0958" * 60)
    evening.restart()
    assert evening.join("Ana").view.settings.title == "\u0915\u093c" * 30
