/** What this device has played: the ladder, and its past games. Fetched on demand. */

import "./progress.css";
import { useEffect, useState } from "preact/hooks";
import { Crab } from "../../art/Crab";
import { Icon } from "../../art/Icon";
import type { Settings } from "../../messages";
import { Confirm } from "../../parts/Confirm";
import { Button, Choice } from "../../parts/controls";
import { Sheet } from "../../parts/Sheet";
import { Tabs } from "../../parts/Tabs";
import {
  beaten,
  forgetLadder,
  LADDER,
  nextRung,
  RUNGS,
  type Rung,
  rungSettings,
} from "../../progress/ladder";
import { forgetGames, type PastGame, pastGames } from "../../progress/pastGames";
import { language, listOf, t } from "../../text";
import { someOf } from "../../view/players";

const MOST_RIVALS = 4;
const FACES: Record<Rung, number> = {
  puddle: 7,
  shallows: 4,
  surf: 5,
  reef: 10,
  wreck: 3,
  abyss: 2,
};

interface Props {
  play: (arrival: "ladder" | "host", settings: Partial<Settings>) => void;
  close: () => void;
}

export function Progress({ play, close }: Props) {
  const [{ won, games }, setKept] = useState(() => ({ won: beaten(), games: pastGames() }));
  const [picked, pick] = useState<Rung>();
  const next = nextRung(won);
  const rung = picked ?? next ?? "abyss";
  // The climb starts at the bottom, which a short screen would not show.
  useEffect(
    () => void document.querySelector(".ladder .chosen")?.scrollIntoView({ block: "nearest" }),
    [],
  );

  function forget() {
    forgetGames();
    forgetLadder();
    pick(undefined);
    setKept({ won: [], games: [] });
  }

  const ladder = (
    <>
      <p>{t(next ? "progress.ladderHow" : "progress.summit")}</p>
      <Choice
        legend={t("progress.rungs", { won: won.length, rungs: RUNGS.length })}
        class="ladder"
        values={[...RUNGS].reverse()}
        chosen={rung}
        barred={(each) => each !== next && !won.includes(each)}
        onPick={pick}
        draw={(each) => <RungCard rung={each} won={won.includes(each)} open={each === next} />}
      />
    </>
  );
  const past = (
    <>
      <PastGames games={games} />
      <p class="soft">{t("progress.onlyHere")}</p>
      <a class="button quiet" href="./?replay">
        {t("front.replayFile")}
      </a>
      {games.length + won.length > 0 && (
        <Confirm
          action={t("progress.forget")}
          question={t("progress.forget.sure")}
          onYes={forget}
        />
      )}
    </>
  );
  const footer = (
    <>
      <Button onClick={() => play("host", rungSettings(rung))}>{t("progress.withFriend")}</Button>
      <Button look="primary" onClick={() => play("ladder", rungSettings(rung))}>
        {t("progress.alone")}
      </Button>
    </>
  );
  const panes = [
    { name: "ladder", label: t("front.ladder"), content: ladder },
    { name: "games", label: t("progress.games"), content: past },
  ];
  return (
    <Sheet title={t("front.progress")} onClose={close} footer={footer}>
      <Tabs panes={panes} />
    </Sheet>
  );
}

function RungCard({ rung, won, open }: { rung: Rung; won: boolean; open: boolean }) {
  const { bots, sides, wild } = LADDER[rung];
  const terms = [
    t(`common.level.${bots}`),
    !sides && t("settings.frenzy"),
    wild && t("settings.setting.wild"),
  ];
  return (
    <>
      <Crab avatar={FACES[rung]} mood={won ? "sad" : open ? "smug" : "asleep"} />
      <span>
        <b>{t(`progress.rung.${rung}`)}</b> <small>{terms.filter(Boolean).join(" · ")}</small>
      </span>
      <Icon name={won ? "check" : open ? "play" : "lock"} />
      {won && <span class="visually-hidden">{t("progress.won")}</span>}
    </>
  );
}

function PastGames({ games }: { games: PastGame[] }) {
  if (games.length === 0) return <p>{t("progress.noGames")}</p>;
  const wins = games.filter(({ won }) => won).length;
  return (
    <>
      <h3>{t("progress.tally", { wins, count: games.length })}</h3>
      <ol class="past-games">
        {games.map((game) => (
          <Past key={game.record} game={game} />
        ))}
      </ol>
    </>
  );
}

const dated = (at: number, time?: Intl.DateTimeFormatOptions) =>
  new Date(at).toLocaleString(language(), { day: "numeric", month: "short", ...time });

function Past({ game }: { game: PastGame }) {
  const { won, champion, tokens, partners, rivals, record, at, expires } = game;
  const expired = expires !== undefined && expires < Date.now();
  return (
    <li data-won={won}>
      <p>
        <b>
          {t(won ? "progress.won" : "progress.lost")} {tokens.join("–")}
        </b>{" "}
        {champion && <span class="chip">{t("progress.champion")}</span>}{" "}
        <small class="soft">{dated(at, { hour: "numeric", minute: "2-digit" })}</small>
        <small>
          {t("progress.cast", { partners: listOf(partners), rivals: someOf(rivals, MOST_RIVALS) })}
        </small>
      </p>
      {expired ? (
        <small class="soft">{t("progress.expired")}</small>
      ) : (
        <a class="button" href={`./?replay=${encodeURIComponent(record)}`}>
          {t("progress.replay")}{" "}
          {expires && <small>{t("progress.until", { date: dated(expires) })}</small>}
        </a>
      )}
    </li>
  );
}
