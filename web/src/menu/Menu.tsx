/** One button on every section of a room. It opens on the rules, which are thus one tap away. */

import "./menu.css";
import { useState } from "preact/hooks";
import { go } from "../browser/route";
import { toggling } from "../browser/strayInput";
import { Invite } from "../invite/Invite";
import type { View } from "../messages";
import type { InRoom } from "../net/ask";
import { Confirm, Question } from "../parts/Confirm";
import { Button, Setting, Switch } from "../parts/controls";
import { LanguagePick, Mute } from "../parts/Preferences";
import { Sheet } from "../parts/Sheet";
import { Tabs } from "../parts/Tabs";
import { useParty } from "../party/useParty";
import { NewMatch } from "../settings/NewMatch";
import { SettingsList } from "../settings/RoomSettings";
import { SlowTide } from "../settings/SlowTide";
import { t } from "../text";
import { OnTv } from "../tv/OnTv";
import { realSignal } from "../view/ideas";
import { isHost, isUnderWay, ownTable } from "../view/players";
import { Players } from "./Players";
import { Rules } from "./Rules";

/** The host's game may be over while another table plays on. */
const isAnyUnderWay = (view: View) => isUnderWay(view) || view.tables_playing > 0;

export function Menu({ view, ask }: InRoom) {
  const [open, setOpen] = useState(false);
  const party = useParty(view);
  return (
    <>
      <Button
        look="round"
        icon="menu"
        aria-label={t("menu.menuAndRules")}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      />
      <OnTv part="SoundButton" view={view} />
      {party && <party.Tools view={view} ask={ask} />}
      {open && <OpenMenu view={view} ask={ask} close={() => setOpen(false)} />}
    </>
  );
}

function OpenMenu({ view, ask, close }: InRoom & { close: () => void }) {
  const paused = view.pause === "host";
  const watching = view.you !== null && !ownTable(view) && view.phase !== "lobby";
  const panes = [
    { name: "rules", label: t("menu.rules"), content: <Rules settings={view.settings} /> },
    { name: "players", label: t("menu.players"), content: <Players view={view} ask={ask} /> },
    { name: "room", label: t("menu.room"), content: <RoomControls view={view} ask={ask} /> },
  ];
  const footer = (
    <>
      <Mute />
      <LanguagePick />
      {isHost(view) && isAnyUnderWay(view) && (
        <Button
          look={paused ? "go" : "sunny"}
          icon={paused ? "play" : "pause"}
          onClick={toggling(
            async () => (await ask({ do: "pause", paused: !paused })) && paused && close(),
          )}
        >
          {t(paused ? "common.resume" : "menu.pause")}
        </Button>
      )}
    </>
  );
  return (
    <Sheet title={t("menu.menu")} onClose={close} footer={footer}>
      <div class="menu stack">
        <SignalReminder view={view} />
        <SlowTide view={view} ask={ask} />
        <Tabs panes={panes} first={watching ? "players" : "rules"} />
      </div>
    </Sheet>
  );
}

/** Folded away, since with real faces a rival may be looking at this screen. */
function SignalReminder({ view }: { view: View }) {
  if (!view.described || view.signals.length > 0 || !isUnderWay(view)) return null;
  return (
    <details class="folded">
      <summary>{t("menu.signal")}</summary>
      <bdi>{realSignal(view)}</bdi>
    </details>
  );
}

function RoomControls({ view, ask }: InRoom) {
  const hosting = isHost(view);
  const playing = view.seat && isUnderWay(view);
  const [untold, setUntold] = useState(false);
  const leave = async () => (view.you === null ? go("") : setUntold(!(await ask({ do: "leave" }))));
  return (
    <>
      <div class="row even">
        {hosting && view.phase === "over" && !isAnyUnderWay(view) && (
          <Button onClick={() => ask({ do: "end" })}>{t("menu.toLobby")}</Button>
        )}
        <NewMatch view={view} ask={ask} />
        {hosting && isAnyUnderWay(view) && (
          <Confirm
            action={t("menu.endGame")}
            question={t("menu.endGame.sure")}
            onYes={() => ask({ do: "end" })}
          />
        )}
        <Confirm
          action={t("menu.leave")}
          question={t(playing ? "menu.leave.playing" : "menu.leave.sure")}
          onYes={leave}
        />
        {untold && (
          <Question
            action={t("common.toFront")}
            question={t("menu.leave.untold")}
            onYes={() => go("")}
            close={() => setUntold(false)}
          />
        )}
        <SignOutOthers view={view} ask={ask} />
      </div>
      {hosting && (
        <>
          <Setting label={t("menu.lock")} hint={t("menu.lock.hint")}>
            <Switch on={view.locked} onFlip={(locked) => ask({ do: "lock", locked })} />
          </Setting>
          <Setting label={t("menu.hideCode")} hint={t("menu.hideCode.hint")}>
            <Switch on={view.code_hidden} onFlip={(hidden) => ask({ do: "hide_code", hidden })} />
          </Setting>
        </>
      )}
      {view.phase !== "lobby" && <Invite view={view} />}
      <h3>{t("common.settings")}</h3>
      <SettingsList settings={view.settings} />
    </>
  );
}

export function SignOutOthers({ view, ask }: InRoom) {
  if (view.devices === 0) return null;
  return (
    <Confirm
      action={t("menu.signOut")}
      question={t("menu.signOut.sure", { count: view.devices })}
      onYes={() => ask({ do: "forget_devices" })}
    />
  );
}
