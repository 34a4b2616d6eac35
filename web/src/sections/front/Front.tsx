import "./front.css";
import { useEffect, useId, useState } from "preact/hooks";
import { Logo } from "../../art/Logo";
import { type Arrival, codeIn, goToRoom } from "../../browser/route";
import { LOOPBACK } from "../../invite/links";
import { Rules } from "../../menu/Rules";
import type { Settings } from "../../messages";
import { type Failure, findRoom, openRoom } from "../../net/api";
import { recentRoom } from "../../net/tokens";
import { Button } from "../../parts/controls";
import { useOpening } from "../../parts/onDemand";
import { LanguagePick } from "../../parts/Preferences";
import { Section } from "../../parts/Section";
import { Sheet } from "../../parts/Sheet";
import { Loading, Trouble } from "../../parts/Trouble";
import { keepSolo, lastSolo, type Solo, soloSettings } from "../../settings/solo";
import { t } from "../../text";
import { Seabed } from "./Seabed";
import { SoloOptions, soloInBrief } from "./SoloOptions";
import { Whereabouts } from "./Whereabouts";

/** Opens a room and goes there, or says why not. */
async function open(
  arrival: Arrival,
  settings: Partial<Settings>,
  replace = false,
): Promise<Failure | undefined> {
  const room = await openRoom(settings, arrival === "bots" || arrival === "ladder");
  if (room.failure) return room.failure;
  goToRoom(room.code, arrival, replace);
  // As every guest does, the host learns from this how long replays are kept.
  findRoom(room.code);
}

async function join(typed: string): Promise<Failure | undefined> {
  const code = codeIn(typed);
  if (!/[^.]/.test(code)) return "no_room";
  const room = await findRoom(code);
  if (!room.failure) goToRoom(room.code);
  return room.failure;
}

export function Front() {
  const [typed, setTyped] = useState("");
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState<Failure>();
  const [recent] = useState(recentRoom);
  const [solo, setSolo] = useState(lastSolo);
  const [sheet, setSheet] = useState<"solo" | "where" | "rules" | null>(null);
  const [progress, showProgress] = useOpening(() => import("./Progress"), "progress");
  function close() {
    setSheet(null);
    showProgress(false);
  }
  const faultId = useId();
  const soloId = useId();

  async function attempt(step: () => Promise<Failure | undefined>) {
    if (busy) return;
    setBusy(true);
    setFailure(undefined);
    setFailure(await step());
    setBusy(false);
  }

  function changeSolo(changes: Partial<Solo>) {
    keepSolo({ ...solo, ...changes });
    setSolo(lastSolo());
  }

  function play(arrival: Arrival, settings: Partial<Settings>) {
    close();
    attempt(() => open(arrival, settings));
  }
  const playAlone = () => play("bots", soloSettings(lastSolo()));

  return (
    <Section class={`section front ${recent || failure ? "crowded" : ""}`}>
      <header class="front-hero">
        <h1>
          <Logo />
          <span class="visually-hidden">crabpot</span>
        </h1>
        <p>{t("front.tagline")}</p>
        <Seabed />
      </header>

      <div class="front-doors stack" aria-busy={busy}>
        {recent && (
          <Button look="go" icon="play" onClick={() => goToRoom(recent)}>
            {t("front.backToGame")}
          </Button>
        )}
        <div class="row solo">
          <Button look="primary big" icon="bot" aria-describedby={soloId} onClick={playAlone}>
            <span>
              {t("front.playBots")}
              <small id={soloId} aria-hidden="true">
                {soloInBrief(solo)}
              </small>
            </span>
          </Button>
          <Button
            icon="sliders"
            aria-label={t("front.soloOptions")}
            aria-haspopup="dialog"
            onClick={() => setSheet("solo")}
          />
        </div>
        <div class="row solo">
          <Button
            look="sunny big"
            icon="crown"
            aria-haspopup="dialog"
            onClick={() => setSheet("where")}
          >
            {t("front.hostGame")}
          </Button>
          <Button
            look="to-ladder"
            icon="ladder"
            aria-label={t("front.progress")}
            aria-haspopup="dialog"
            onClick={() => showProgress(true)}
          >
            {t("front.ladder")}
          </Button>
        </div>
        <form
          class="row"
          onSubmit={(event) => {
            event.preventDefault();
            attempt(() => join(typed));
          }}
        >
          <input
            class="field code-field"
            value={typed}
            placeholder={t("common.roomCode")}
            aria-label={t("common.roomCode")}
            aria-invalid={failure === "no_room"}
            aria-describedby={faultId}
            autocapitalize="characters"
            autocomplete="off"
            enterkeyhint="go"
            spellcheck={false}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
          <Button type="submit">{t("common.join")}</Button>
        </form>
        <p id={faultId} class="fault" role="alert">
          {failure && `${t(`trouble.${failure}`)}. ${t(`trouble.${failure}.advice`)}`}
        </p>
        <nav class="row even">
          <a class="button quiet" href="./?learn">
            {t("common.learn")}
          </a>
          <Button look="quiet" aria-haspopup="dialog" onClick={() => setSheet("rules")}>
            {t("menu.rules")}
          </Button>
        </nav>
      </div>

      <footer class="front-foot">
        <small>{t("front.unofficial")}</small>
        {LOOPBACK.test(location.href) && (
          <a class="button" href="./?owner">
            {t("invite.ownerPage")}
          </a>
        )}
        <LanguagePick />
      </footer>
      {sheet === "solo" && (
        <SoloOptions solo={solo} change={changeSolo} play={playAlone} close={close} />
      )}
      {sheet === "where" && <Whereabouts play={play} close={close} />}
      {progress && <progress.Progress play={play} close={close} />}
      {sheet === "rules" && (
        <Sheet title={t("menu.rules")} onClose={close}>
          <Rules />
        </Sheet>
      )}
    </Section>
  );
}

/** `?bots`: straight into a game, as from the end of the tutorial. */
export function QuickStart() {
  const [failure, setFailure] = useState<Failure>();
  useEffect(() => {
    if (!failure) open("bots", soloSettings(lastSolo()), true).then(setFailure);
  }, [failure]);
  return failure ? <Trouble what={failure} retry={() => setFailure(undefined)} /> : <Loading />;
}
