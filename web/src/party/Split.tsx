/** Who is at which table. */

import type { ComponentChildren } from "preact";
import { Icon } from "../art/Icon";
import { TeamBadge } from "../art/TeamBadge";
import { copy } from "../invite/links";
import type { View } from "../messages";
import { Button } from "../parts/controls";
import { toast } from "../parts/NoticeBar";
import { listOf, t } from "../text";
import { isHost, membersOf, nameOf, ownTable, sittersOf } from "../view/players";
import { teamsOf } from "../view/seats";
import { everyTable } from "../view/tables";
import { teamTitle } from "../view/teams";

interface Props {
  view: View;
  /** In the lobby a table can be opened, to change its seats. */
  open?: (table: number) => void;
  children?: ComponentChildren;
}

export function Split({ view, open, children }: Props) {
  const tables = everyTable(view);
  const isOwn = ({ table }: View) => Number(table === ownTable(view));
  const ownFirst = [...tables].sort((a, b) => isOwn(b) - isOwn(a));
  return (
    <>
      <ul class="split" aria-label={t("party.tables")} style={{ "--tables": tables.length }}>
        {ownFirst.map((there) => (
          <SplitTable key={there.table} view={there} open={open} />
        ))}
      </ul>
      <div class="row even tools">
        {children}
        {isHost(view) && view.settings.video_call && <CopySplit tables={tables} />}
      </div>
    </>
  );
}

function SplitTable({ view, open }: Props) {
  const number = view.table;
  const own = number === ownTable(view);
  const name = t(own ? "party.yourTable" : "common.table", { number });
  const title = `${name} · ${t("party.players", { count: sittersOf(view).length })}`;
  return (
    <li data-own={own}>
      <b class="split-title">
        {open ? (
          <button type="button" aria-haspopup="dialog" onClick={() => open(number)}>
            {title}
            <Icon name="pencil" />
          </button>
        ) : (
          title
        )}
      </b>
      <p>
        {teamsOf(view).map((team) => (
          <span key={team}>
            <TeamBadge team={team} />
            <span class="visually-hidden">{teamTitle(view, team)}: </span>
            <span>{listOf(membersOf(view, team).map(nameOf))} </span>
          </span>
        ))}
      </p>
    </li>
  );
}

/** A line for each breakout room. */
function CopySplit({ tables }: { tables: View[] }) {
  const line = (there: View) => {
    const names = sittersOf(there).flatMap(({ name, level }) => (level ? [] : name));
    return `${t("common.table", { number: there.table })}: ${names.join(", ")}`;
  };
  async function copyAll({ currentTarget }: Event) {
    const near = (currentTarget as HTMLElement).parentElement as HTMLElement;
    const copied = await copy(tables.map(line).join("\n"), near);
    toast(t(copied ? "party.breakouts.copied" : "party.breakouts.notCopied"));
  }
  return (
    <Button look="sunny" onClick={copyAll}>
      {t("party.breakouts")}
    </Button>
  );
}
