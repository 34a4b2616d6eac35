import asyncio
import shutil
from pathlib import Path

import pytest

from crabpot.store.contract import Fenced, Lifetimes, OwnedElsewhere, Unavailable, Unusable
from harness.services import Cable, Postgres, free_port, make_certificate
from harness.serving import until
from tests.store.appending import append, entries_of, loss_of, troubles_of


@pytest.fixture
def beats_by_hand(monkeypatch):
    """A node renews its lease as it opens, and then only when the test says."""
    monkeypatch.setattr("crabpot.store.postgres.BEAT_S", 3600)


@pytest.fixture
def silence(postgres, url, beats_by_hand):
    """Ages the leases, as if this node alone had been silent for an hour."""
    return lambda node: postgres.sql(
        url,
        f"""UPDATE crabpot.nodes SET steady_since = now() - interval '2 hours',
        seen = CASE id WHEN {node.node} THEN now() - interval '1 hour'
            ELSE now() + interval '1 hour' END""",
    )


async def test_nodes_that_start_together_share_one_database_and_secret(opened, url):
    nodes = await asyncio.gather(*(opened(url) for _ in range(3)))
    assert len({node.secret for node in nodes}) == 1
    assert len(nodes[0].secret) == 32


async def test_a_living_owner_keeps_its_room_and_is_named(opened, url):
    owner, other = await opened(url), await opened(url)
    await owner.advertise("127.0.0.1:1234")
    await owner.create("CRAB", [b"opened"])
    with pytest.raises(OwnedElsewhere) as elsewhere:
        await other.load("CRAB")
    assert (elsewhere.value.node, elsewhere.value.address) == (owner.node, "127.0.0.1:1234")
    assert await other.expire(Lifetimes(0, 0, 0)) == 0


async def test_a_node_that_closes_hands_its_rooms_over_at_once(opened, url):
    owner, other = await opened(url), await opened(url)
    append(await owner.create("CRAB", [b"opened"]), b"last move")
    await owner.close()
    assert await entries_of(other, "CRAB") == [b"opened", b"last move"]


async def test_a_replaced_owner_is_fenced_off_in_the_database(opened, url, silence):
    old, new = await opened(url), await opened(url)
    stale = await old.create("CRAB", [b"opened"])
    untaken = await old.create("OTHER", [b"opened"])
    silence(old)
    history, _ = await new.load("CRAB")

    lost = loss_of(stale)
    refused = append(stale, b"old history", record=("game", b"{}"))
    append(stale, b"old snapshot", snapshot=True)
    await append(untaken, b"in the same commit")
    assert isinstance(lost.result(), Fenced)
    assert not refused.done()
    await append(history, b"new history")
    assert await entries_of(new, "CRAB") == [b"opened", b"new history"]
    assert await new.record("game") is None


async def test_a_node_that_wakes_learns_what_it_lost_without_writing(opened, url, silence):
    old, new = await opened(url), await opened(url)
    taken = loss_of(await old.create("TAKEN", [b"opened"]))
    kept = loss_of(await old.create("KEPT", [b"opened"]))
    silence(old)
    await new.load("TAKEN")
    await old.beat()
    assert (taken.done(), kept.done()) == (True, False)


async def test_one_of_the_nodes_that_race_for_a_dead_nodes_room_gets_it(opened, url, silence):
    dead, *rivals = [await opened(url) for _ in range(4)]
    codes = [f"ROOM{n}" for n in range(20)]
    for code in codes:
        await dead.create(code, [b"opened"])
    silence(dead)
    for code in codes:
        tries = await asyncio.gather(*(r.load(code) for r in rivals), return_exceptions=True)
        assert sorted(type(result).__name__ for result in tries) == [
            "OwnedElsewhere",
            "OwnedElsewhere",
            "tuple",
        ]


async def test_the_first_node_back_from_an_outage_takes_nobodys_rooms(
    opened, url, postgres, beats_by_hand
):
    slow, quick = await opened(url), await opened(url)
    await slow.create("CRAB", [b"opened"])
    postgres.sql(
        url,
        """UPDATE crabpot.nodes
        SET seen = now() - interval '1 hour', steady_since = now() - interval '2 hours'""",
    )
    judgements = []
    quick.on_beat = judgements.append
    await quick.beat()
    with pytest.raises(OwnedElsewhere):
        await quick.load("CRAB")
    assert judgements == []


async def test_appends_wait_while_the_database_is_away(opened, url, postgres):
    store = await opened(url)
    troubles = troubles_of(store)
    history = await store.create("CRAB", [b"opened"])
    await append(history, b"before")
    postgres.stop()
    assert "database is away" in str(await troubles.get())
    stored = append(history, b"during")
    with pytest.raises(Unavailable):
        await store.create("NEW", [b"opened"])
    postgres.start()
    await stored
    assert await troubles.get() is None
    assert await entries_of(store, "CRAB") == [b"opened", b"before", b"during"]


@pytest.mark.parametrize("snapshot", [False, True])
async def test_a_commit_whose_answer_was_lost_counts_once(opened, url, postgres, snapshot):
    async with Cable(postgres.port) as cable:
        store = await opened(url.replace(str(postgres.port), str(cable.port)))
        history = await store.create("CRAB", [b"opened"])
        await append(history, b"first")
        cable.loses_answers = True
        stored = append(history, b"second", record=("game", b"{}"), snapshot=snapshot)
        await until(lambda: postgres.sql(url, "SELECT length FROM crabpot.rooms") == "3")
        cable.cut()
        assert not stored.done()
        cable.plugged, cable.loses_answers = True, False
        await stored
        await until(lambda: not store.trouble)
        before = [] if snapshot else [b"opened", b"first"]
        assert await entries_of(store, "CRAB") == [*before, b"second"]
        await store.close()


async def test_a_database_that_stops_answering_is_trouble_too(opened, url, postgres):
    async with Cable(postgres.port) as cable:
        store = await opened(url.replace(str(postgres.port), str(cable.port)))
        troubles = troubles_of(store)
        cable.loses_answers = True
        assert "does not answer" in str(await troubles.get())
        await store.close()


async def test_commits_are_synchronous_whatever_the_databases_default(opened, url, postgres):
    postgres.sql(url, f"ALTER DATABASE {url.split('/')[-1]} SET synchronous_commit = off")
    store = await opened(url)
    history = await store.create("CRAB", [b"opened"])
    postgres.sql(
        url,
        "ALTER TABLE crabpot.appends ADD how text DEFAULT current_setting('synchronous_commit')",
    )
    await append(history, b"move")
    assert postgres.sql(url, "SELECT how FROM crabpot.appends WHERE position = 1") == "on"


async def test_a_store_that_cannot_be_reached_is_explained_without_its_password(opened, postgres):
    postgres.start()
    for place, kind, words in [
        (f"127.0.0.1:{free_port()}/crabs", Unavailable, "database is away"),
        (f"127.0.0.1:{postgres.port}/missing", Unavailable, '"missing" does not exist'),
        ("127.0.0.1:hunter2/crabs", Unusable, "URL cannot be read"),
    ]:
        with pytest.raises(kind, match=words) as refusal:
            await opened(f"postgresql://crabpot:hunter2@{place}")
        assert "hunter2" not in str(refusal.value)


async def test_a_running_node_stops_play_when_a_newer_one_migrates(opened, url, postgres):
    troubles = troubles_of(await opened(url))
    postgres.sql(url, "UPDATE crabpot.cluster SET format = format + 1")
    assert "Upgrade this node" in str(await troubles.get())


async def test_a_url_as_database_hosts_hand_it_out_opens(opened, url):
    options = "connect_timeout=10&sslmode=disable&keepalives=1&channel_binding=prefer"
    assert await (await opened(f"{url}?{options}")).rooms() == []


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ("channel_binding=require", "channel_binding=require, which crabpot's driver cannot do"),
        ("gssencmode=require", "gssencmode=require"),
        ("sslmode=verify-full&sslrootcert=/no/root.crt", "sslrootcert, /no/root.crt, is missing"),
        ("sslmode=require&sslrootcert=system", "too weak"),
        ("sslmode=verify-ca", "too weak"),
        ("sslmode=strict", "`sslmode` parameter must be one of"),
    ],
)
async def test_a_safeguard_that_cannot_be_had_is_refused(opened, url, no_own_root, options, words):
    with pytest.raises(Unusable, match=words):
        await opened(f"{url}?{options}")


async def test_so_is_one_in_the_environment(opened, url, monkeypatch):
    monkeypatch.setenv("PGCHANNELBINDING", "require")
    with pytest.raises(Unusable, match="channel_binding=require"):
        await opened(url)


@pytest.fixture
def no_own_root(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))


@pytest.fixture(scope="module")
def with_tls():
    """A database's URL, and the certificate that it shows for 127.0.0.1."""
    with Postgres() as server:
        data = Path(server.sql(server.url, "SHOW data_directory"))
        make_certificate(data)
        shutil.chown(data / "privkey.pem", data.owner())
        settings = "ssl = on\nssl_cert_file = 'fullchain.pem'\nssl_key_file = 'privkey.pem'\n"
        server.stop()
        (data / "postgresql.auto.conf").write_text(settings)
        server.start()
        yield server.url, data / "fullchain.pem"


@pytest.mark.parametrize(
    "options",
    ["sslmode=verify-full", "sslrootcert=system", "sslmode=verify-full&sslrootcert=system"],
)
async def test_with_no_root_of_its_own_the_systems_are_trusted_and_no_others(
    opened, url, with_tls, no_own_root, monkeypatch, options
):
    secure, certificate = with_tls
    with pytest.raises(Unavailable, match=r"certificate is not trusted.*sslrootcert=FILE"):
        await opened(f"{secure}?{options}")
    monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
    assert await (await opened(f"{secure}?{options}")).rooms() == []
    with pytest.raises(Unavailable, match=r"not trusted \(Hostname mismatch"):
        await opened(f"{secure.replace('127.0.0.1', 'localhost')}?{options}")
    with pytest.raises(Unavailable, match="rejected SSL"):
        await opened(f"{url}?{options}")


async def test_a_root_certificate_may_be_named(opened, with_tls):
    secure, certificate = with_tls
    store = await opened(f"{secure}?sslmode=verify-full&sslrootcert={certificate}")
    assert await store.rooms() == []


async def test_an_unknown_option_in_the_url_is_named(opened, url):
    with pytest.raises(Unusable, match=r"option in the store's URL.*crab_speed"):
        await opened(f"{url}?crab_speed=9")
