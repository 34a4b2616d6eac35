import "./lobby.css";
import type { ComponentChildren } from "preact";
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
import { Section } from "../../parts/Section";
import { Sheet } from "../../parts/Sheet";
import { Tabs, useRoomy } from "../../parts/Tabs";
import { PlanButton } from "../../party/PlanButton";
import { useParty } from "../../party/useParty";
import { RoomSettings, useSettings } from "../../settings/RoomSettings";
import { cue } from "../../sound/cue";
import { t } from "../../text";
import { isHost, playerWith, sittersOf, watchersOf } from "../../view/players";
import { isNearTv } from "../../view/seats";
import { useComings } from "./comings";
import { Next } from "./Next";
import { Teams } from "./Teams";

interface Props extends InRoom {
  /** What a TV shows in the place of the settings. */
  demonstration: ComponentChildren;
  /** Opens the tutorial. */
  learn: () => void;
}

export function Lobby({ view, ask, demonstration, learn }: Props) {
  const [settings, change] = useSettings({ view, ask });
  const roomy = useRoomy();
  const party = useParty(view);
  const me = playerWith(view, view.you);
  const comings = useComings(view);
  const count = view.players.length;
  const counted = useRef(count);
  useEffect(() => {
    if (count > counted.current) cue("join");
    counted.current = count;
  }, [count]);

  const invite = (
    <>
      <Invite view={view}>
        <PlanButton view={view} ask={ask} />
      </Invite>
      {!roomy && view.tables.length === 0 && <Arrivals view={view} />}
    </>
  );
  const roomSettings = <RoomSettings {...{ settings, change, view, ask }} />;
  const panes = [
    { name: "invite", label: t("lobby.invite"), content: invite },
    {
      name: "teams",
      label: t("lobby.teams", { count: count - watchersOf(view).length }),
      content: <Teams view={view} ask={ask} />,
    },
    me
      ? { name: "settings", label: t("common.settings"), content: roomSettings }
      : { name: "demonstration", label: t("lobby.howToPlay"), content: demonstration },
  ];

  return (
    <Section
      class={`section framed tabbed lobby ${me ? "" : "on-tv"}`}
      title={t("lobby.lobby")}
      phase="lobby"
    >
      <header class="topbar">
        <h1>
          <Logo />
          <span class="visually-hidden">{t("lobby.lobby")}</span>
        </h1>
        {party && (
          <party.Occasion code={view.code} plan={view.settings} guest={!!me && !isHost(view)} />
        )}
        {me && <Me {...{ view, ask, me }} />}
        <Menu view={view} ask={ask} />
      </header>
      <Tabs
        sideBySide={roomy}
        panes={panes}
        first={!me || (isHost(view) && count === 1 && !isNearTv(view)) ? "invite" : "teams"}
      />
      <div class="visually-hidden" role="log">
        <p key={comings.key}>{comings.words}</p>
      </div>
      <Next {...{ view, ask, learn }} />
    </Section>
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
            worn={sittersOf(view)
              .filter((each) => each !== me)
              .map(({ avatar }) => avatar)}
            action={t("common.save")}
            onSubmit={save}
          />
        </Sheet>
      )}
    </>
  );
}
