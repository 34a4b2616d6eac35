"""Every format that a store has had, as the statements that lead to it from the one before.

A released step never changes. To change a format, add a step and a fixture in tests/store/.
"""

from collections.abc import Sequence

from crabpot.store.contract import Unusable

Step = Sequence[str]

SQLITE: list[Step] = [
    (
        # All rooms share one table with no index, so that a commit writes only its last page.
        # A room's rows are chained backwards from its head.
        """CREATE TABLE appends (
            id INTEGER PRIMARY KEY,
            room INTEGER NOT NULL,
            previous INTEGER NOT NULL,
            sealed BLOB NOT NULL)""",
        # `head` and `touched` lag: they take in the appends up to `caught_up.id` only.
        """CREATE TABLE rooms (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            code TEXT NOT NULL UNIQUE,
            head INTEGER NOT NULL,
            touched REAL NOT NULL)""",
        "CREATE TABLE caught_up (id INTEGER NOT NULL)",
        "INSERT INTO caught_up VALUES (0)",
        "CREATE TABLE records (id TEXT PRIMARY KEY, made REAL NOT NULL, sealed BLOB NOT NULL)",
        "CREATE INDEX records_by_age ON records (made)",
    ),
    (
        "ALTER TABLE appends RENAME sealed TO packed",
        "ALTER TABLE records RENAME sealed TO packed",
        "ALTER TABLE rooms ADD used INTEGER NOT NULL DEFAULT 0",
        "UPDATE rooms SET used = 1 WHERE (SELECT previous FROM appends WHERE id = head)",
        "CREATE TABLE expired (code TEXT PRIMARY KEY, used INTEGER NOT NULL, at REAL NOT NULL)",
    ),
]

POSTGRES: list[Step] = [
    (
        "CREATE SCHEMA IF NOT EXISTS crabpot",
        "CREATE TABLE crabpot.cluster (format integer NOT NULL, secret bytea NOT NULL)",
        """INSERT INTO crabpot.cluster
            VALUES (0, uuid_send(gen_random_uuid()) || uuid_send(gen_random_uuid()))""",
        """CREATE TABLE crabpot.nodes (
            id bigint PRIMARY KEY,
            address text NOT NULL,
            seen timestamptz NOT NULL,
            steady_since timestamptz NOT NULL)""",
        # Each taking of a room draws a new `claim`, and a write must name the present one.
        # Nothing that a commit changes has an index, and pages keep room for the new versions.
        """CREATE TABLE crabpot.rooms (
            code text PRIMARY KEY,
            owner bigint,
            claim bigint NOT NULL,
            length integer NOT NULL,
            touched timestamptz NOT NULL) WITH (fillfactor = 50)""",
        """CREATE TABLE crabpot.appends (
            code text REFERENCES crabpot.rooms ON DELETE CASCADE,
            position integer,
            sealed bytea NOT NULL,
            PRIMARY KEY (code, position))""",
        """CREATE TABLE crabpot.records (
            id text PRIMARY KEY,
            made timestamptz NOT NULL,
            sealed bytea NOT NULL)""",
        "CREATE INDEX records_by_age ON crabpot.records (made)",
    ),
    (
        "ALTER TABLE crabpot.appends RENAME sealed TO packed",
        "ALTER TABLE crabpot.records RENAME sealed TO packed",
        "ALTER TABLE crabpot.rooms ADD used boolean NOT NULL DEFAULT false",
        "UPDATE crabpot.rooms SET used = true WHERE length > 1",
        """CREATE TABLE crabpot.expired (
            code text PRIMARY KEY,
            used boolean NOT NULL,
            at timestamptz NOT NULL)""",
    ),
]


def statements_after(found: int, steps: Sequence[Step], name: str) -> list[str]:
    """What brings a store of format `found` up to date."""
    if found > len(steps):
        raise Unusable(
            f"The store {name} has format {found}, from a newer crabpot; this one reads up to "
            f"format {len(steps)}. Upgrade crabpot, or give another --store. Nothing was changed."
        )
    return [statement for step in steps[found:] for statement in step]
