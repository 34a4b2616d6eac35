"""Each test runs on SQLite and on PostgreSQL."""

import asyncio
import gc
import random
import sqlite3
import time
import weakref
from contextlib import closing
from pathlib import Path

import pytest

from crabpot.store import formats, sqlite_file
from crabpot.store.contract import (
    CodeTaken,
    Damaged,
    Expired,
    Fenced,
    Lifetimes,
    Unavailable,
    Unusable,
)
from tests.store.appending import append, entries_of, loss_of

HOUR_S = 3600


@pytest.fixture
async def store(opened, where):
    return await opened(where)


@pytest.fixture
def reopen(opened, where, store):
    stores = [store]

    async def close_and_open():
        await stores[-1].close()
        stores.append(await opened(where))
        return stores[-1]

    return close_and_open


@pytest.fixture
def sql(request, where):
    """Runs a statement behind the store's back."""

    def on_the_file(statement):
        with closing(sqlite3.connect(where)) as db, db:
            return str((db.execute(statement).fetchone() or [""])[0])

    if isinstance(where, Path):
        return on_the_file
    postgres = request.getfixturevalue("postgres")
    return lambda statement: postgres.sql(where, f"SET search_path = crabpot; {statement}")


@pytest.fixture
def age(sql, where):
    """Makes every room's last use so many seconds ago."""
    moment = "{}" if isinstance(where, Path) else "to_timestamp({})"
    return lambda s: sql(f"UPDATE rooms SET touched = {moment.format(time.time() - s)}")


@pytest.fixture
def steps(where, monkeypatch):
    name = "SQLITE" if isinstance(where, Path) else "POSTGRES"
    monkeypatch.setattr(formats, name, list(getattr(formats, name)))
    return getattr(formats, name)


async def test_a_history_comes_back_byte_for_byte(store, reopen):
    entries = [b"", b"\x00\xff'; DROP TABLE rooms", bytes(range(256)) * 1000]
    history = await store.create("CRAB", [b"opened"])
    await append(history, *entries)
    assert await entries_of(await reopen(), "CRAB") == [b"opened", *entries]


async def test_a_room_may_begin_with_no_entries(store):
    await store.create("NONE", [])
    await append(await store.create("CRAB", []), b"first")
    assert await entries_of(store, "NONE") == []
    assert await entries_of(store, "CRAB") == [b"first"]


async def test_what_was_never_stored_is_not_found(store):
    assert await store.load("CRAB") is None
    assert not await store.look_up("CRAB")
    assert await store.record("' OR ''='\0") is None


async def test_a_code_goes_to_one_of_those_who_ask_at_once(store):
    asks = (store.create("CRAB", [b"%d" % n]) for n in range(5))
    results = await asyncio.gather(*asks, return_exceptions=True)
    assert [isinstance(result, CodeTaken) for result in results] == [False] + [True] * 4
    await append(results[0], b"still mine")
    assert await entries_of(store, "CRAB") == [b"0", b"still mine"]


async def test_a_room_exists_and_keeps_its_code_when_nobody_holds_it(store, reopen):
    await store.create("CRAB", [b"opened"])
    store = await reopen()
    assert await store.look_up("CRAB")
    with pytest.raises(CodeTaken):
        await store.create("CRAB", [b"again"])


async def test_appends_are_confirmed_later_and_in_order(store):
    history = await store.create("CRAB", [b"opened"])
    heard = []
    history.append([b"a", b"b"], lambda: heard.append("first"))
    history.append([], lambda: heard.append("empty"))
    history.append([b"c"], lambda: heard.append("third"))
    assert heard == []
    await append(history)
    assert heard == ["first", "empty", "third"]


async def test_others_can_read_an_append_by_the_time_it_is_confirmed(store, sql):
    history = await store.create("CRAB", [b"opened"])
    rows = []
    history.append([b"move"], lambda: rows.append(sql("SELECT count(*) FROM appends")))
    await append(history)
    assert rows == ["2"]


async def test_a_snapshot_takes_the_place_of_the_whole_history(store, reopen, sql):
    history, other = await store.create("CRAB", [b"opened"]), await store.create("KEPT", [b"."])
    await append(history, b"long", b"ago")
    append(history, b"in the same commit", record=("game", b"{}"))
    append(history, b"an earlier snapshot", snapshot=True)
    append(other, b"move")
    append(history, b"all", b"so far", snapshot=True)
    await append(history, b"since")
    assert sql("SELECT count(*) FROM appends") == "4"

    store = await reopen()
    history, entries = await store.load("CRAB")
    assert entries == [b"all", b"so far", b"since"]
    await append(history, b"later")
    assert await entries_of(store, "CRAB") == [*entries, b"later"]
    assert (await entries_of(store, "KEPT"), await store.record("game")) == ([b".", b"move"], b"{}")


async def test_a_history_whose_snapshot_is_gone_is_damaged(store, reopen, sql):
    history = await store.create("CRAB", [b"opened"])
    await append(history, bytes(200), snapshot=True)
    await append(history, b"since")
    store = await reopen()
    sql("DELETE FROM appends WHERE length(packed) = 207")
    with pytest.raises(Damaged):
        await store.load("CRAB")


async def test_a_released_history_keeps_what_was_on_its_way_and_takes_no_more(store):
    history = await store.create("CRAB", [b"opened"])
    stored = append(history, b"on its way")
    history.release()
    late = append(history, b"late")
    assert await entries_of(store, "CRAB") == [b"opened", b"on its way"]
    assert stored.done()
    assert not late.done()


async def test_loading_a_room_again_takes_it_from_its_holder(store):
    first = await store.create("CRAB", [b"opened"])
    lost = loss_of(first)
    (second, _), (third, _) = await asyncio.gather(store.load("CRAB"), store.load("CRAB"))
    append(first, b"first")
    append(second, b"second")
    await append(third, b"third")
    assert isinstance(lost.result(), Fenced)
    assert await entries_of(store, "CRAB") == [b"opened", b"third"]


async def test_closing_commits_what_waits(store, reopen):
    stored = append(await store.create("CRAB", [b"opened"]), b"last words")
    assert await entries_of(await reopen(), "CRAB") == [b"opened", b"last words"]
    assert stored.done()


async def test_a_closed_store_says_so(store):
    await store.close()
    with pytest.raises(Unavailable, match="closed"):
        await store.load("CRAB")


async def test_a_room_that_fails_after_its_commit_does_not_stop_the_others(store, caplog):
    broken, sound = await store.create("BAD", [b"."]), await store.create("GOOD", [b"."])
    broken.append([b"move"], lambda: 1 / 0)
    await append(sound, b"move")
    assert "ZeroDivisionError" in caplog.text


async def test_the_store_does_not_keep_a_released_room_alive(store):
    class Room:
        def hear(self, *_): ...

    room = Room()
    history = await store.create("CRAB", [b"opened"])
    history.on_lost = room.hear
    history.append([b"move"], room.hear)
    history.release()
    await store.load("CRAB")
    gone = weakref.ref(room)
    del room, history
    await store.look_up("NONE")
    gc.collect()
    assert gone() is None


async def test_a_record_is_kept_by_its_append(store, reopen):
    history = await store.create("CRAB", [b"opened"])
    await append(history, b"won", record=("game", b'{"moves": []}'))
    assert await (await reopen()).record("game") == b'{"moves": []}'


async def test_only_idle_rooms_that_nobody_holds_expire(store, reopen, sql):
    for n in range(25):
        await append(await store.create(f"IDLE{n}", [b"opened"]), b"move")
    await store.create("HELD", [b"opened"])
    store = await reopen()
    await store.load("HELD")
    assert await store.expire(Lifetimes(HOUR_S, HOUR_S, HOUR_S)) == 0
    assert await store.expire(Lifetimes(0, 0, HOUR_S)) == 25
    assert sql("SELECT count(*) FROM appends") == "1"


async def test_a_move_puts_off_a_rooms_expiry(store, reopen, age):
    for code in "IDLE", "BUSY":
        await store.create(code, [b"opened"])
    store = await reopen()
    history, _ = await store.load("BUSY")
    age(2 * HOUR_S)
    await append(history, b"move")
    store = await reopen()
    await store.expire(Lifetimes(HOUR_S, HOUR_S, HOUR_S))
    assert [room.code for room in await store.rooms()] == ["BUSY"]


async def test_a_visit_puts_off_a_rooms_expiry_too(store, reopen, age):
    await store.create("CRAB", [b"opened"])
    store = await reopen()
    age(2 * HOUR_S)
    assert (await store.look_up("CRAB")).idle_s == pytest.approx(2 * HOUR_S, abs=60)
    await entries_of(store, "CRAB")
    assert await (await reopen()).expire(Lifetimes(HOUR_S, HOUR_S, HOUR_S)) == 0


async def test_a_room_that_was_used_lasts_longer(store, reopen, age):
    await store.create("IDLE", [b"opened"])
    await append(await store.create("USED", [b"opened"]), b"joined")
    assert [(await store.look_up(code)).used for code in ("IDLE", "USED")] == [False, True]
    store, lifetimes = await reopen(), Lifetimes(HOUR_S, 3 * HOUR_S, HOUR_S)
    age(2 * HOUR_S)
    await store.expire(lifetimes)
    assert [room.code for room in await store.rooms()] == ["USED"]
    age(4 * HOUR_S)
    assert await store.expire(lifetimes) == 1


async def test_an_expired_code_is_remembered_and_records_expire_by_themselves(store, reopen):
    await append(await store.create("CRAB", [b"old"]), b"won", record=("game", b"{}"))
    await (await reopen()).expire(Lifetimes(0, 0, HOUR_S))
    store = await reopen()
    for ask in store.look_up, store.load:
        with pytest.raises(Expired):
            await ask("CRAB")
    with pytest.raises(CodeTaken):  # or an old link would lead to a stranger's room
        await store.create("CRAB", [b"new"])
    assert await store.record("game") == b"{}"
    await store.expire(Lifetimes(HOUR_S, HOUR_S, 0))
    assert await store.record("game") is None


async def test_only_so_many_expired_codes_are_kept_and_unused_ones_go_first(
    store, reopen, sql, monkeypatch
):
    for module in "sqlite_file", "postgres":
        monkeypatch.setattr(f"crabpot.store.{module}.MAX_EXPIRED_CODES", 3)
    await append(await store.create("USED", [b"opened"]), b"joined")
    store = await reopen()
    await store.expire(Lifetimes(0, 0, 0))
    for n in range(5):
        await store.create(f"IDLE{n}", [b"opened"])
    store = await reopen()
    await store.expire(Lifetimes(0, 0, 0))
    assert sql("SELECT count(*) FROM expired") == "3"
    with pytest.raises(Expired):
        await store.look_up("USED")


@pytest.mark.parametrize(
    "harm",
    [
        "UPDATE appends SET packed = substr(packed, 1, 100) WHERE length(packed) = 207",
        "UPDATE appends SET packed = 'junk' WHERE length(packed) = 207",
        "DELETE FROM appends WHERE length(packed) = 207",
        "DELETE FROM appends WHERE length(packed) = 107",
    ],
    ids=["cut", "overwritten", "middle row gone", "last row gone"],
)
async def test_a_damaged_history_is_named_and_left_and_others_go_on(
    store, opened, where, sql, harm
):
    history = await store.create("BAD", [b"opened"])
    await append(history, bytes(200))
    await append(history, bytes(100))
    await store.create("GOOD", [b"opened"])
    await store.close()
    sql(harm)
    left = sql("SELECT sum(length(packed)) FROM appends")
    store = await opened(where)
    with pytest.raises(Damaged, match="room BAD is damaged"):
        await store.load("BAD")
    assert sql("SELECT sum(length(packed)) FROM appends") == left
    await append((await store.load("GOOD"))[0], b"move")


async def test_a_damaged_record_is_not_served(store, sql):
    await append(await store.create("CRAB", [b"."]), b"won", record=("game", b"{}"))
    sql("UPDATE records SET packed = 'junk'")
    with pytest.raises(Damaged):
        await store.record("game")


async def test_a_later_release_migrates_the_store_and_an_earlier_refuses_it(
    store, reopen, steps, sql
):
    await store.create("CRAB", [b"opened"])
    steps.append(["CREATE TABLE shells (n integer)", "INSERT INTO shells VALUES (7)"])
    await reopen()
    assert await entries_of(await reopen(), "CRAB") == [b"opened"]
    assert sql("SELECT sum(n) FROM shells") == "7"
    steps.pop()
    with pytest.raises(Unusable, match=rf"format {len(steps) + 1}, from a newer crabpot"):
        await reopen()


async def test_a_migration_that_fails_changes_nothing(store, reopen, steps, where):
    await store.create("CRAB", [b"opened"])
    rooms = "rooms" if isinstance(where, Path) else "crabpot.rooms"
    steps.append([f"DELETE FROM {rooms}", "SELECT * FROM nowhere"])
    with pytest.raises(Unavailable, match="nowhere"):
        await reopen()
    steps.pop()
    assert await entries_of(await reopen(), "CRAB") == [b"opened"]


@pytest.mark.parametrize("seed", [1, 2])
async def test_any_mix_of_work_leaves_what_a_dict_of_lists_would(store, reopen, seed, monkeypatch):
    monkeypatch.setattr(sqlite_file, "CATCH_UP_ROWS", 50)
    rng = random.Random(seed)
    model, histories = {}, {}
    for _ in range(700):
        code, dice = f"ROOM{rng.randrange(6)}", rng.random()
        if code not in model:
            model[code] = [code.encode()]
            histories[code] = await store.create(code, model[code])
        elif code not in histories or dice < 0.01:
            histories[code], entries = await store.load(code)
            assert entries == model[code]
        elif dice < 0.02:
            histories.pop(code).release()
        elif dice < 0.025:
            store, histories = await reopen(), {}
        elif dice < 0.08:
            model[code] = [rng.randbytes(9) for _ in range(rng.randint(1, 3))]
            append(histories[code], *model[code], snapshot=True)
        else:
            entries = [rng.randbytes(rng.randrange(40)) for _ in range(rng.randrange(3))]
            append(histories[code], *entries)
            model[code] += entries
    store = await reopen()
    assert {code: await entries_of(store, code) for code in model} == model


async def test_rooms_are_listed_and_one_is_deleted_from_under_its_holder(opened, where):
    store = await opened(where)
    kept = await store.create("KEPT", [b"opened"])
    history = await store.create("GONE", [b"opened"])
    await append(history, b"move", record=("game", b"{}"))
    lost = loss_of(history)
    assert {room.code for room in await store.rooms()} == {"KEPT", "GONE"}
    assert [await store.delete("GONE"), await store.delete("GONE")] == [True, False]
    assert lost.done()
    await append(kept, b"move")
    await store.close()

    store = await opened(where)
    assert [(room.code, room.node) for room in await store.rooms()] == [("KEPT", None)]
    assert await entries_of(store, "KEPT") == [b"opened", b"move"]
    assert await store.record("game") == b"{}"
