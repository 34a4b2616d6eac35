from crabpot.messages import commands as do
from crabpot.room.state import MAX_SCREENS
from tests.scripted import Evening, Guest


def test_the_host_sees_screens_and_removes_one_for_good():
    evening = Evening()
    host, tv = evening.join("Ana"), evening.join(screen=True)
    [screen] = host.view.screens
    assert screen.connected
    host.do(do.RemoveScreen(screen.id))
    assert (tv.closed, tv.connect(), host.view.screens) == ("kicked", "bad_token", [])
    assert host.do(do.RemoveScreen(screen.id)) == "no_player"


def test_a_kicked_players_screen_goes_with_them():
    evening = Evening()
    host, guest = evening.gather(2)
    theirs, tv = evening.join(screen=True, sponsor=guest.token), evening.join(screen=True)
    host.do(do.Kick(guest.view.you))
    assert (theirs.closed, tv.closed) == ("kicked", None)


def test_only_the_host_opens_a_screen_on_a_locked_room():
    evening = Evening()
    host, guest = evening.gather(2)
    host.do(do.Lock(True))
    assert evening.join(screen=True, sponsor=guest.token).refused == "locked"
    own = evening.join(screen=True, sponsor=host.token)
    assert (own.refused, own.view.you, host.closed) == (None, None, None)


def test_a_token_is_one_screen_however_often_it_is_used():
    evening = Evening()
    evening.join("Ana")
    tv, other = evening.join(screen=True), evening.join(screen=True)
    tv.drop()
    for _ in range(MAX_SCREENS + 1):
        Guest(evening).connect(do.Join(token=other.token))
    assert (tv.connect(), other.closed) == (None, "replaced")


def test_passing_screens_do_not_void_the_tvs_token():
    evening = Evening()
    evening.join("Ana")
    tv = evening.join(screen=True)
    for _ in range(MAX_SCREENS + 1):
        evening.join(screen=True).drop()
    evening.restart()
    assert tv.connect() is None


def test_a_guests_screens_do_not_push_out_a_tv_that_is_asleep():
    evening = Evening()
    host, guest = evening.gather(2)
    tv = evening.join(screen=True)
    tv.drop()
    refusals = [evening.join(screen=True, sponsor=guest.token).refused for _ in range(MAX_SCREENS)]
    assert (refusals[-1], tv.connect()) == ("full", None)
    assert evening.join(screen=True, sponsor=host.token).refused is None


def test_the_tv_that_made_the_room_can_start_it_and_so_can_the_first_phone():
    evening = Evening()
    tv = evening.join(screen=True)
    assert tv.do(do.Start()) == "no_player"
    phone, other = evening.join("Ana"), evening.join(screen=True)
    assert (tv.view.may_start, other.view.may_start, phone.view.host) == (True, False, 1)
    assert (other.do(do.Start()), tv.do(do.Start()), tv.do(do.Skip())) == ("not_seated", None, None)
    assert (tv.view.phase, tv.view.hand, tv.view.signals, tv.view.seat) == ("swap", [], [], None)
    assert tv.do(do.Kick(1)) == "not_seated"
