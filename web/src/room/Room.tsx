/** From a typed code to a seat: find the room, ask for a name, keep the connection. */

import "./room.css";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { Logo } from "../art/Logo";
import { avatarName } from "../art/names";
import { type Identity, keepIdentity, myIdentity } from "../browser/profile";
import { type Arrival, go, goToRoom } from "../browser/route";
import type { Join, Refused } from "../messages";
import { findRoom, type Reply } from "../net/api";
import type { Status } from "../net/socket";
import { firstJoin, keepTvToken, tokenFor, tvTokenFor } from "../net/tokens";
import { usePeek } from "../net/usePeek";
import { useSocket } from "../net/useSocket";
import { Button } from "../parts/controls";
import { IdentityForm } from "../parts/IdentityForm";
import { arrived, useOnDemand } from "../parts/onDemand";
import { LanguagePick } from "../parts/Preferences";
import { Section } from "../parts/Section";
import { Loading, Trouble } from "../parts/Trouble";
import { t } from "../text";
import { Inside } from "./Inside";

export function Room({ typed, arrival }: { typed: string; arrival: Arrival }) {
  const known = (arrival !== "guest" && arrival !== "tv") || tokenFor(typed);
  const [room, setRoom] = useState<Reply<{ code: string }> | null>(known ? { code: typed } : null);
  useEffect(() => {
    if (!room) findRoom(typed).then(setRoom);
  }, [room]);

  if (!room) return <Loading />;
  if (!room.failure) return <Door code={room.code} arrival={arrival} />;
  const retry =
    room.failure === "no_room" || room.failure === "expired" ? undefined : () => setRoom(null);
  return <Trouble what={room.failure} retry={retry} />;
}

/** A screen in a player's browser is theirs: it goes if they are removed, and the host's passes the lock. */
function tvGreeting(code: string): Join {
  const token = tvTokenFor(code);
  if (token) return { do: "join", screen: true, token };
  return firstJoin(code, { screen: true, sponsor: tokenFor(code) });
}

/** Null if we have to ask who this is. */
function greetingFor(code: string, arrival: Arrival): Join | null {
  if (arrival === "tv") return tvGreeting(code);
  const token = tokenFor(code);
  if (token) return { do: "join", token };
  const { name, avatar } = myIdentity();
  return arrival === "guest" ? null : firstJoin(code, { name: name || avatarName(avatar), avatar });
}

function Door({ code, arrival }: { code: string; arrival: Arrival }) {
  const [greeting, setGreeting] = useState(() => greetingFor(code, arrival));
  const [refusal, setRefusal] = useState<Refused["why"]>();

  function knock(identity: Identity) {
    keepIdentity(identity);
    setGreeting(firstJoin(code, identity));
  }

  function showDoor(why?: Refused["why"]) {
    setRefusal(why);
    setGreeting(null);
  }

  function joinAsNewTv() {
    keepTvToken(code, null);
    setGreeting(tvGreeting(code));
  }

  if (greeting) {
    const startOver = greeting.screen ? joinAsNewTv : showDoor;
    return <Visit key={greeting.key} {...{ code, greeting, startOver, arrival }} />;
  }
  return <Welcome {...{ code, refusal, knock }} />;
}

interface WelcomeProps {
  code: string;
  refusal?: Refused["why"];
  knock: (identity: Identity) => void;
}

function Welcome({ code, refusal, knock }: WelcomeProps) {
  const plan = usePeek(code);
  const planned = !!(plan?.title || plan?.starts_at);
  const party = arrived(useOnDemand(() => import("../party/parts"), "party", planned));
  return (
    <Section class="section door" title={t("room.joinTitle")}>
      <header class="topbar">
        <button type="button" class="home" aria-label={t("common.toFront")} onClick={() => go("")}>
          <Logo />
        </button>
        <Button icon="tv" aria-label={t("room.beTv.label")} onClick={() => goToRoom(code, "tv")}>
          <span class="be-tv">{t("room.beTv")}</span>
        </Button>
        <LanguagePick />
      </header>
      {party && plan && <party.Occasion code={code} plan={plan} guest />}
      <div class="panel stack">
        <h1>{t("room.joinTitle")}</h1>
        <IdentityForm
          initial={myIdentity()}
          refusal={refusal}
          action={t("common.join")}
          onSubmit={knock}
        />
      </div>
    </Section>
  );
}

/** A device that was off the connection hears the same as one that was on it. */
function whyOut(status: Status) {
  if (status.is === "ended") return status.why;
  if (status.is !== "turned_away") return null;
  return status.cause === "kicked" ? "kicked" : status.cause === "replaced" ? "moved" : "refused";
}

interface VisitProps {
  code: string;
  greeting: Join;
  arrival: Arrival;
  /** As somebody new, or as a new screen. */
  startOver: (why?: Refused["why"]) => void;
}

function Visit({ code, greeting, arrival, startOver }: VisitProps) {
  const { connection, status, view } = useSocket(code, greeting);
  const out = whyOut(status);
  const refusal = status.is === "turned_away" ? status.why : undefined;
  // A screen has no seat to lose and nobody at hand, so it leaves its token to a copy of its tab.
  const startsOver = greeting.screen
    ? out === "replaced" || (refusal === "bad_token" && out !== "kicked")
    : out === "refused";
  useLayoutEffect(() => {
    if (startsOver) startOver(refusal);
    if (out === "left") go("", { replace: true });
  }, [status]);

  if (startsOver || out === "left") return <Loading />;
  if (out === "kicked" && greeting.screen) {
    return <Trouble what="screen_removed" retry={() => startOver()} />;
  }
  if (out === "refused") {
    const what = refusal === "locked" ? refusal : refusal === "full" ? "screens_full" : "too_fast";
    return <Trouble what={what} retry={() => startOver()} />;
  }
  if (out === "replaced" || out === "moved") {
    return (
      <Trouble what={out}>
        {out === "replaced" && (
          <Button look="primary big" onClick={() => connection.dial()}>
            {t("room.playHere")}
          </Button>
        )}
        <Button onClick={() => startOver()}>{t("room.joinAsAnother")}</Button>
      </Trouble>
    );
  }
  if (out) return <Trouble what={out} />;
  if (view) return <Inside {...{ view, status, arrival }} connection={connection} />;
  const what = status.is === "lost" && status.why;
  // Safari 26, and any Safari with Private Relay, can fail to open sockets where HTTP works.
  if (what === "no_upgrade" && navigator.vendor.startsWith("Apple"))
    return <Trouble what="safari" />;
  return what ? <Trouble what={what} /> : <Loading />;
}
