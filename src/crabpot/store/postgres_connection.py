"""One connection to PostgreSQL that never hangs, and is made anew after any failure."""

import asyncio
import ssl
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import TYPE_CHECKING, Any

import asyncpg

from crabpot.store.contract import Damaged, StoreError, Unavailable, Unusable
from crabpot.store.postgres_url import Database

if TYPE_CHECKING:
    Connection = asyncpg.Connection[asyncpg.Record]
else:
    Connection = asyncpg.Connection

_SETTINGS = {"application_name": "crabpot"}
# The driver's own reason would quote the URL, and with it perhaps the password.
_UNREADABLE = (
    "The store's URL cannot be read. It looks like "
    "postgresql://user:password@host:5432/database, with odd characters %-escaped."
)


class Session:
    """Statements go one at a time, each its own transaction: a frozen node holds no lock."""

    def __init__(self, database: Database, patience_s: float, *, durable: bool = True) -> None:
        self._database = database
        self._patience_s = patience_s
        self._durable = durable
        self._connection: Connection | None = None
        self._turn = asyncio.Lock()
        self._closed = False

    async def rows(self, query: str, *values: object) -> list[Any]:
        async with self.connection() as connection:
            return await connection.fetch(query, *values)

    @asynccontextmanager
    async def connection(self) -> AsyncIterator[Connection]:
        try:
            async with asyncio.timeout(self._patience_s) as patience, self._turn:
                # Afresh, or in a long queue each would get its turn only to break the connection.
                patience.reschedule(asyncio.get_running_loop().time() + self._patience_s)
                try:
                    if self._connection is None or self._connection.is_closed():
                        await self._connect()
                    assert self._connection
                    yield self._connection
                except BaseException:
                    self._hang_up()
                    raise
        except (
            OSError,
            asyncpg.PostgresError,
            asyncpg.InterfaceError,
            asyncpg.InternalClientError,
        ) as error:
            raise _explain(error) from None

    def close(self) -> None:
        self._closed = True
        self._hang_up()

    def _hang_up(self) -> None:
        if self._connection:
            self._connection.terminate()
            self._connection = None

    async def _connect(self) -> None:
        if self._closed:
            raise Unavailable("The store is closed.")
        try:
            url, tls = self._database
            self._connection = await asyncpg.connect(url, ssl=tls, server_settings=_SETTINGS)
        except ssl.SSLCertVerificationError as error:
            raise Unavailable(
                f"The database's certificate is not trusted ({error.verify_message}). If its host "
                "gives out a root certificate, name that file in the URL with sslrootcert=FILE."
            ) from None
        except asyncpg.ClientConfigurationError as error:
            if str(error).startswith("`"):  # about one option, and quoting nothing of the URL
                raise Unusable(f"An option in the store's URL is wrong: {error}.") from None
            raise Unusable(_UNREADABLE) from None
        except (ValueError, OverflowError):
            raise Unusable(_UNREADABLE) from None
        except (asyncpg.UndefinedObjectError, asyncpg.InvalidParameterValueError) as error:
            raise Unusable(f"The database refuses an option in the store's URL: {error}.") from None
        if not self._durable:
            await self._connection.execute("SET synchronous_commit = off")
        elif await self._connection.fetchval("SHOW synchronous_commit") == "off":
            await self._connection.execute("SET synchronous_commit = on")


def _explain(error: Exception) -> StoreError:
    match error:
        case TimeoutError():
            return Unavailable("The database does not answer.")
        case asyncpg.DiskFullError():
            return Unavailable("The database's disk is full. Free some space.")
        case asyncpg.DataCorruptedError() | asyncpg.IndexCorruptedError():
            return Damaged(f"The database is damaged: {error}.")
        case (
            asyncpg.InvalidAuthorizationSpecificationError()
            | asyncpg.InvalidCatalogNameError()
            | asyncpg.InsufficientPrivilegeError()
        ):
            return Unavailable(f"The database turned crabpot away: {error}.")
    return Unavailable(f"The database is away: {error}.")
