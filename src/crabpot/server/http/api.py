"""The routes under `api/`."""

import asyncio
import gzip
import io
import re
from codecs import BOM_UTF8
from functools import lru_cache

import msgspec
import segno
from aiohttp import web

from crabpot.messages.settings import Settings
from crabpot.messages.wire import MAX_BRACKETS, MAX_FRAME_BYTES
from crabpot.server.addresses import network_urls, this_system
from crabpot.server.codes import is_solo
from crabpot.server.denial import Denied, json_response
from crabpot.server.http.access import Access
from crabpot.server.http.answers import Addresses, FoundRoom, OwnMachine, PublicLink, RoomCode
from crabpot.server.http.pages import accepts
from crabpot.server.http.playback_worker import (
    MAX_UPLOAD_BYTES,
    SHORT_RECORD_BYTES,
    Unplayable,
    play_back,
)
from crabpot.server.http.proxies import Proxies
from crabpot.server.http.throttle import Quota, Throttle
from crabpot.server.options import Options
from crabpot.server.rooms.registry import Registry
from crabpot.server.timers import now_ms
from crabpot.server.tunnel.tunnel import Tunnel
from crabpot.store.contract import Store, StoreError

BODY_TIMEOUT_MS = 30_000
MAX_LINK_LETTERS = 256
MAX_KEPT_QR_CODES = 64
MAX_WAITING_JOBS = 16
PLAYBACKS_AT_ONCE = 2
MAX_KEPT_PLAYBACKS = 16
PLAYBACK_KEPT_MS = 120_000
PHONE_SEEN_MS = 600_000

_LINK = re.compile(r"https?://\S+", re.IGNORECASE)
_RECORD_ID = re.compile(r"[\w-]{1,64}", re.ASCII)


class Api:
    def __init__(
        self,
        options: Options,
        store: Store,
        registry: Registry,
        throttle: Throttle,
        proxies: Proxies,
        access: Access,
        tunnel: Tunnel,
    ) -> None:
        self._options = options
        self._store = store
        self._registry = registry
        self._throttle = throttle
        self._proxies = proxies
        self._access = access
        self._tunnel = tunnel
        self._playbacks = _Queue(PLAYBACKS_AT_ONCE)
        self._short_jobs = _Queue(1)
        self._kept: dict[str, asyncio.Task[bytes | Exception]] = {}
        self._phone_seen_until = 0

    def routes(self) -> list[web.RouteDef]:
        return [
            web.post("/api/rooms", self._make_room),
            web.get("/api/rooms/{code:.+}", self._find_room),
            web.get("/api/addresses", self._addresses),
            web.get("/api/qr", self._qr_code),
            web.get("/api/records/{id}", self._record),
            web.get("/api/records/{id}/playback", self._stored_playback),
            web.post("/api/playback", self._playback),
        ]

    def note_page_load(self, request: web.Request) -> None:
        if self._proxies.is_other_device(request):
            self._phone_seen_until = now_ms() + PHONE_SEEN_MS

    async def _make_room(self, request: web.Request) -> web.Response:
        address = self._let_in(request)
        solo = self._access.needs_key_for_rooms(request) and await self._is_guest(request, address)
        if self._access.needs_key_for_rooms(request) and not solo:
            self._access.check_owner(request)
        self._throttle.spend(address, "rooms")
        settings = _read_settings(await _body(request, MAX_FRAME_BYTES))
        code = await self._registry.create(settings, solo=solo)
        self._throttle.remember(address, code)
        return json_response(RoomCode(code), 201)

    async def _is_guest(self, request: web.Request, address: str) -> bool:
        """Whether it shows `Guest CODE`. A seat's token would not do: leaving a room ends it."""
        scheme, _, typed = request.headers.get("Authorization", "").partition(" ")
        if scheme.lower() != "guest":
            return False
        try:
            code, _ = await self._throttle.look_up(request, address, typed, self._registry.look_up)
        except Denied as denial:
            if denial.why in ("no_room", "expired"):
                return False
            raise
        return not is_solo(code)

    async def _find_room(self, request: web.Request) -> web.Response:
        address, typed = self._let_in(request), request.match_info["code"]
        code, expires_at = await self._throttle.look_up(
            request, address, typed, self._registry.look_up
        )
        limits = self._options.limits
        response = json_response(FoundRoom(code, expires_at, limits.record_days, limits.room_days))
        self._throttle.give_ticket(response, address, code)
        return response

    async def _addresses(self, request: web.Request) -> web.Response:
        self._let_in(request)
        options, status = self._options, self._tunnel.status
        answer = Addresses([status.address] if status.address else [])
        if self._proxies.is_tunnelled(request):
            return json_response(answer)
        if status.state != "off":
            answer.tunnel = PublicLink(status.state, status.moved)
        if options.public_url:
            answer.addresses.append(options.public_url)
        if self._proxies.is_own_machine(request):
            phone_seen = now_ms() < self._phone_seen_until
            answer.own_machine = OwnMachine(
                self._access.key_port, this_system(), options.carriers(), phone_seen
            )
            if not options.public_url:
                answer.addresses += network_urls(options.host, options.port)
                if status.state == "off":
                    answer.home_only = True
        return json_response(answer)

    async def _qr_code(self, request: web.Request) -> web.Response:
        self._let_in(request, "chores")
        link = request.query.get("text", "")
        if len(link) > MAX_LINK_LETTERS or not _LINK.fullmatch(link) or not link.isprintable():
            wanted = f"an http or https link of at most {MAX_LINK_LETTERS} letters"
            raise Denied("bad_request", f"`text` must be {wanted}.")
        async with self._short_jobs:
            picture = await asyncio.to_thread(_draw_qr_code, link)
        headers = {"Cache-Control": "private, max-age=86400"}
        return web.Response(body=picture, content_type="image/svg+xml", headers=headers)

    async def _record(self, request: web.Request) -> web.Response:
        self._let_in(request, "chores")
        record_id = request.match_info["id"]
        record = await self._find_record(record_id)
        headers = {"Content-Disposition": f'attachment; filename="crabpot-{record_id}.json"'}
        return web.Response(body=record, content_type="application/json", headers=headers)

    async def _playback(self, request: web.Request) -> web.Response:
        short = (request.content_length or MAX_UPLOAD_BYTES) <= SHORT_RECORD_BYTES
        self._let_in(request, *(() if short else ("chores",)))
        record = await _body(request, MAX_UPLOAD_BYTES)
        async with self._short_jobs if short else self._playbacks:
            return await _packed_answer(request, await self._play_back(record))

    async def _stored_playback(self, request: web.Request) -> web.Response:
        """Made once for all who ask together, as every phone of a party does at the reveal."""
        record_id = request.match_info["id"]
        self._let_in(request, *(() if record_id in self._kept else ("chores",)))
        if record_id not in self._kept:
            self._kept[record_id] = asyncio.create_task(self._play_back_stored(record_id))
        packed = await asyncio.shield(self._kept[record_id])
        if isinstance(packed, Exception):
            raise packed
        return await _packed_answer(request, packed)

    async def _play_back_stored(self, record_id: str) -> bytes | Exception:
        """A no is returned: raised after its askers had left, it would be logged as a bug."""
        keep_ms = 0
        try:
            record = await self._find_record(record_id)
            async with self._playbacks:
                packed = await self._play_back(record)
            keep_ms = PLAYBACK_KEPT_MS if len(self._kept) <= MAX_KEPT_PLAYBACKS else 0
        except (Denied, StoreError) as no:
            return no
        finally:
            asyncio.get_running_loop().call_later(keep_ms / 1000, self._kept.pop, record_id)
        return packed

    async def _find_record(self, record_id: str) -> bytes:
        record = await self._store.record(record_id) if _RECORD_ID.fullmatch(record_id) else None
        if record is None:
            raise Denied("no_record", "No finished game has this link. It may have expired.")
        return record

    async def _play_back(self, record: bytes) -> bytes:
        try:
            return await play_back(record, self._options.limits.playback_ms)
        except Unplayable as error:
            raise Denied("bad_record", str(error)) from None

    def _let_in(self, request: web.Request, *quotas: Quota) -> str:
        """The asker's address, if it may ask."""
        self._proxies.check_origin(request)
        address = self._proxies.client_address(request)
        self._throttle.spend(address, "requests")
        for quota in quotas:
            self._throttle.spend(address, quota)
        return address


class _Queue:
    """Turns at slow work, for a bounded number of askers."""

    def __init__(self, at_once: int) -> None:
        self._turns = asyncio.Semaphore(at_once)
        self._waiting = 0

    async def __aenter__(self) -> None:
        if self._waiting >= MAX_WAITING_JOBS:
            raise Denied("busy", "The server has too much of this to do. Try again shortly.")
        self._waiting += 1
        try:
            await self._turns.acquire()
        finally:
            self._waiting -= 1

    async def __aexit__(self, *_: object) -> None:
        self._turns.release()


async def _packed_answer(request: web.Request, packed: bytes) -> web.Response:
    if accepts(request, "gzip"):
        headers = {"Content-Encoding": "gzip"}
        return web.Response(body=packed, content_type="application/json", headers=headers)
    plain = await asyncio.to_thread(gzip.decompress, packed)
    return web.Response(body=plain, content_type="application/json")


async def _body(request: web.Request, most_bytes: int) -> bytes:
    too_big = Denied("too_big", f"This route takes at most {most_bytes} bytes.")
    if (request.content_length or 0) > most_bytes:
        raise too_big
    if request.headers.get("Content-Encoding", "identity") != "identity":
        raise Denied("bad_request", "Send the body as it is, with no Content-Encoding.", 415)
    try:
        async with asyncio.timeout(BODY_TIMEOUT_MS / 1000):
            return await request.clone(client_max_size=most_bytes).read()
    except web.HTTPRequestEntityTooLarge:
        raise too_big from None
    except TimeoutError:
        raise Denied("bad_request", "The body did not come in time.", 408) from None
    except (web.RequestPayloadError, ConnectionError):
        raise Denied("bad_request", "The body broke off.") from None


def _read_settings(body: bytes) -> Settings:
    if body.count(b"[") + body.count(b"{") > MAX_BRACKETS:
        raise Denied("bad_settings", f"Settings have at most {MAX_BRACKETS} lists and objects.")
    try:
        return msgspec.json.decode(body.removeprefix(BOM_UTF8).strip() or b"{}", type=Settings)
    except (msgspec.DecodeError, UnicodeError) as error:
        raise Denied("bad_settings", f"Send a JSON object of settings: {error}") from None


@lru_cache(MAX_KEPT_QR_CODES)
def _draw_qr_code(link: str) -> bytes:
    picture = io.BytesIO()
    code = segno.make_qr(link, error="m")
    code.save(picture, kind="svg", light="#fff", omitsize=True, xmldecl=False)
    return picture.getvalue()
