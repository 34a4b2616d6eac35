import "./lobby.css";
import { useEffect, useRef, useState } from "preact/hooks";
import { Crab } from "../../art/Crab";
import { Logo } from "../../art/Logo";
import { type Identity, keepIdentity, myIdentity } from "../../browser/profile";
import { Invite } from "../../invite/Invite";
import { Menu } from "../../menu/Menu";
import type { Player, View } from "../../messages";
import type { InRoom } from "../../net/ask";
import { Button } from "../../parts/controls";
import { IdentityForm } from "../../parts/IdentityForm";
import { Name } from "../../parts/Person";
import { Screen } from "../../parts/Screen";
import { Sheet } from "../../parts/Sheet";
import { Tabs, useRoomy } from "../../parts/Tabs";
import { RoomSettings, useSettings, Whereabouts } from "../../settings/RoomSettings";
import { SlowTide } from "../../settings/SlowTide";
import { cue } from "../../sound/cue";
import { t } from "../../text";
import { gameOf } from "../../view/match";
import { isHost, nameOf, playerWith, someOf } from "../../view/players";
import { seatsOf } from "../../view/seats";
import { nextIn, whenYouPlay } from "../../view/turns";
import { useComings } from "./comings";
import { Teams } from "./Teams";

const MOST_NAMED = 5;

export function Lobby({ view, ask }: InRoom) {
  const [settings, change] = useSettings({ view, ask });
  const roomy = useRoomy();
  const me = playerWith(view, view.you);
  const host = playerWith(view, view.host);
  const bots = view.chairs?.missing.length;
  const unseated =
    me && !me.seat && (whenYouPlay(view) ?? t(view.chairs?.free ? "lobby.watching" : "lobby.full"));
  const coming = nextIn(view).map(nameOf);
  const comings = useComings(view);
  const count = view.players.length;
  const counted = useRef(count);
  useEffect(() => {
    if (count > counted.current) cue("join");
    counted.current = count;
  }, [count]);

  // The host must see this question at once, and on a phone only the invitation is on show.
  const whereabouts = change && <Whereabouts settings={settings} change={change} />;
  const invite = (
    <>
      <Invite view={view} />
      {!roomy && whereabouts}
      {!roomy && <Arrivals view={view} />}
    </>
  );
  const roomSettings = (
    <>
      {roomy && whereabouts}
      <RoomSettings
        inMatch={!!view.match?.played && !view.match.champions.length}
        settings={settings}
        change={change}
        own={<SlowTide view={view} ask={ask} />}
      />
    </>
  );
  const panes = [
    { name: "invite", label: t("lobby.invite"), content: invite },
    {
      name: "teams",
      label: t("lobby.teams", { count: seatsOf(view).length }),
      content: <Teams view={view} ask={ask} />,
    },
    { name: "settings", label: t("common.settings"), content: roomSettings },
  ];

  return (
    <Screen
      class={`screen framed tabbed lobby ${me ? "" : "on-tv"}`}
      title={t("lobby.lobby")}
      phase="lobby"
    >
      <header class="topbar">
        <h1>
          <Logo />
          <span class="visually-hidden">{t("lobby.lobby")}</span>
        </h1>
        {me && <Me {...{ view, ask, me }} />}
        <Menu view={view} ask={ask} />
      </header>
      <Tabs
        sideBySide={roomy}
        panes={panes}
        first={!me || (isHost(view) && count === 1) ? "invite" : "teams"}
      />
      <div class="visually-hidden" role="log">
        <p key={comings.key}>{comings.words}</p>
      </div>
      <footer class="next">
        {isHost(view) ? (
          <>
            <p role="status">
              {unseated || (bots ? t("lobby.botsFill", { count: bots }) : t("lobby.allSeated"))}
            </p>
            <Button look="primary big" onClick={() => ask({ do: "start" })}>
              {gameOf(view) ?? t("common.start")}
            </Button>
          </>
        ) : (
          <p class="waiting" role="status">
            {unseated ||
              (host ? t("lobby.waitStart", { name: host.name }) : t("lobby.waitPlayers"))}
          </p>
        )}
        {roomy && !isHost(view) && coming.length > 0 && (
          <p class="waiting">{t("lobby.nextIn", { names: someOf(coming, MOST_NAMED) })}</p>
        )}
      </footer>
    </Screen>
  );
}

/** Each newcomer pops up under the QR code. */
function Arrivals({ view }: { view: View }) {
  return (
    <div class="arrivals">
      {view.players
        .filter(({ seat }) => seat)
        .map(({ id, avatar }) => (
          <Crab key={id} avatar={avatar} gesture="wave" class="pop" />
        ))}
    </div>
  );
}

/** A host comes straight from the front page, so this is where they are asked their name. */
function Me({ view, ask, me }: InRoom & { me: Player }) {
  const [editing, setEditing] = useState(false);
  const named = myIdentity().name !== "";

  async function save(identity: Identity) {
    if (!(await ask({ do: "profile", ...identity }))) return;
    keepIdentity(identity);
    setEditing(false);
  }

  return (
    <>
      <Button
        look={named ? "me" : "me sunny"}
        aria-haspopup="dialog"
        onClick={() => setEditing(true)}
      >
        <Crab avatar={me.avatar} />
        {named ? <Name of={me} /> : <span class="who long">{t("lobby.addName")}</span>}
        {named && <span class="visually-hidden">{t("lobby.editProfile")}</span>}
      </Button>
      {editing && (
        <Sheet title={t("lobby.editProfile")} onClose={() => setEditing(false)}>
          <IdentityForm
            initial={{ name: named ? me.name : "", avatar: me.avatar }}
            worn={view.players
              .filter((each) => each.seat && each !== me)
              .map(({ avatar }) => avatar)}
            action={t("common.save")}
            onSubmit={save}
          />
        </Sheet>
      )}
    </>
  );
}
