import "./ranking.css";
import { useEffect, useState } from "preact/hooks";
import { Crab } from "../../../art/Crab";
import type { Standing } from "../../../messages";
import { Button } from "../../../parts/controls";
import { Fit } from "../../../parts/Fit";
import { language, t } from "../../../text";
import { botName } from "../../../view/players";

/** Nobody is at hand to turn a TV's page. */
const TV_TURNS_AFTER_MS = 7000;

export const nameIn = ({ name, bot }: Standing) => (bot ? botName(name) : name);
export const scoreIn = ({ score }: Standing) => Math.round(score * 10) / 10;

interface Props {
  rows: Standing[];
  you: number | null;
  /** More rows than this are shown a page at a time, starting with the reader's. */
  most: number;
  /** The audience has points, but no games to win. */
  inMatch?: boolean;
}

export function Ranking({ rows, you, most, inMatch }: Props) {
  // The button that turns the page takes the room of two rows, and so does a note.
  const noteRows = rows.some(({ bonus }) => bonus > 0) ? 2 : 0;
  const room = most - noteRows;
  const size = rows.length > room ? room - 2 : room;
  const pages = Math.ceil(rows.length / size);
  const own = rows.findIndex(({ player }) => player === you);
  const [turns, setTurns] = useState(0);
  const from = ((Math.floor(Math.max(own, 0) / size) + turns) % pages) * size;
  const shown = rows.slice(from, from + size);
  const turn = () => setTurns((count) => count + 1);
  useEffect(() => {
    if (you !== null || pages < 2) return;
    const timer = setInterval(turn, TV_TURNS_AFTER_MS);
    return () => clearInterval(timer);
  }, [pages]);

  const height = Math.min(rows.length + noteRows, most);
  const best = Math.max(1, rows[0]?.score ?? 0);
  return (
    <>
      <ol
        class="ranking"
        style={{
          "--shown": Math.min(rows.length, size),
          "--rows": height,
          "--in-column": Math.ceil(Math.min(rows.length, size) / 2),
          "--half": Math.ceil(height / 2),
        }}
      >
        {shown.map((row) => (
          <Row key={row.player} row={row} own={row.player === you} {...{ best, inMatch }} />
        ))}
      </ol>
      {noteRows > 0 && <small class="soft bonus-note">{t("result.bonus.how")}</small>}
      {pages > 1 && (
        <Button look="quiet more-places" icon="next" onClick={turn}>
          {t("result.places", { from: from + 1, to: from + shown.length, all: rows.length })}
        </Button>
      )}
    </>
  );
}

/** A bar whose bright end is what the last game brought. */
function Row({
  row,
  own,
  best,
  inMatch,
}: {
  row: Standing;
  own: boolean;
  best: number;
  inMatch?: boolean;
}) {
  const { place, avatar, score, gained, wins, games, sat_out, bonus } = row;
  const bar = { "--had": (score - gained) / best, "--has": score / best };
  const record = [
    games > 0 && t("result.record", { wins, games }),
    bonus > 0 && t("result.bonus", { count: bonus }),
    sat_out > 0 && t("result.satOut", { count: sat_out }),
  ];
  const remark = inMatch && record.filter(Boolean).join(", ");
  return (
    <li class={own ? "own" : undefined} style={bar}>
      <span class="visually-hidden">
        {t("result.place", { place, name: nameIn(row), count: scoreIn(row), gained })} {remark}
      </span>
      <span class="ranked" aria-hidden="true">
        <b>{place}</b>
        <Crab avatar={avatar} mood={place === 1 && score ? "happy" : "calm"} />
        <Fit text={nameIn(row)} />
        {remark && <Fit class="record" text={remark} />}
        <small>{gained > 0 && `+${gained}`}</small>
        <b>{scoreIn(row).toLocaleString(language())}</b>
      </span>
    </li>
  );
}
