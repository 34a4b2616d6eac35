/** The page of whoever runs the server: its addresses, its public link and its rooms. */

import "./owner.css";
import { useEffect, useRef, useState } from "preact/hooks";
import { copyLink } from "../invite/links";
import { ShareButton } from "../invite/Share";
import type { ListedRoom, Overview, Sharing } from "../net/answers";
import { askAsOwner, type Failure, type Reply } from "../net/api";
import { Confirm } from "../parts/Confirm";
import { Button } from "../parts/controls";
import { toast } from "../parts/NoticeBar";
import { Section } from "../parts/Section";
import { Loading, Trouble } from "../parts/Trouble";
import { listOf, t } from "../text";

const REFRESH_MS = 2000;
const ROOMS_SHOWN = 50;
const BACKUP_MS = 120_000;

/** Whether it was done. If not, the owner is told why. */
function done<Body>(reply: Reply<Body>): reply is Body & { failure?: undefined } {
  if (reply.failure) toast(t(`trouble.${reply.failure}`));
  return !reply.failure;
}

async function saveBackup() {
  const reply = await askAsOwner<{ file: Blob }>("GET", "backup", BACKUP_MS);
  if (!done(reply)) return;
  const href = URL.createObjectURL(reply.file);
  const download = `crabpot-${new Date().toISOString().slice(0, 10)}.db`;
  Object.assign(document.createElement("a"), { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), BACKUP_MS);
}

export function Owner() {
  const [overview, setOverview] = useState<Overview>();
  const [failure, setFailure] = useState<Failure>();
  const [stopped, setStopped] = useState(false);
  const [changes, setChanges] = useState(0);
  const refresh = () => setChanges((count) => count + 1);
  useEffect(() => {
    if (stopped) return;
    let timer: ReturnType<typeof setTimeout> | undefined;
    let wanted = true;
    askAsOwner<Overview>("GET", "owner").then((reply) => {
      if (!wanted) return;
      setFailure(reply.failure);
      if (!reply.failure) setOverview(reply);
      if (reply.failure !== "host_key") timer = setTimeout(refresh, REFRESH_MS);
    });
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [changes, stopped]);

  if (stopped) {
    return (
      <Section key="stopped" class="section centred" title={t("owner.stopped")}>
        <div class="panel stack">
          <h1>{t("owner.stopped")}</h1>
          <p>{t("owner.stopped.advice")}</p>
        </div>
      </Section>
    );
  }
  if (failure) return <Trouble what={failure} retry={refresh} />;
  if (!overview) return <Loading />;
  const stop = async () => setStopped(done(await askAsOwner("POST", "stop")));

  return (
    <Section class="section owner" title={t("invite.ownerPage")}>
      <header class="row">
        <h1>{t("invite.ownerPage")}</h1>
        <a class="button" href="./">
          {t("common.toFront")}
        </a>
      </header>
      <Requests rooms={overview.rooms} onChange={refresh} />
      <section class="panel stack">
        <h2>{t("owner.addresses")}</h2>
        {overview.addresses.map((address) => (
          <Address key={address} address={address} />
        ))}
        {!overview.addresses.length && <p>{t("owner.noAddress")}</p>}
      </section>
      <PublicLink sharing={overview.sharing} onChange={refresh} />
      <Rooms rooms={overview.rooms} onChange={refresh} />
      <section class="panel stack">
        {overview.can_back_up && (
          <div class="row">
            <p>{t("owner.backup.advice")}</p>
            <Button icon="download" onClick={saveBackup}>
              {t("owner.backup")}
            </Button>
          </div>
        )}
        <div class="row">
          <p>{t("owner.stop.advice")}</p>
          <Confirm action={t("owner.stop")} question={t("owner.stop.question")} onYes={stop} />
        </div>
      </section>
    </Section>
  );
}

function Address({ address }: { address: string }) {
  const row = useRef<HTMLDivElement>(null);
  return (
    <div ref={row} class="row">
      <p class="address">{address}</p>
      <Button icon="link" onClick={() => copyLink(address, row.current)}>
        {t("invite.copyLink")}
      </Button>
    </div>
  );
}

function PublicLink({ sharing, onChange }: { sharing: Sharing; onChange: () => void }) {
  const { state, address, cause, carriers } = sharing;
  return (
    <section class="panel stack">
      <h2>{t("owner.publicLink")}</h2>
      {address && <Address address={address} />}
      <div class="row">
        <p role="status">
          {t(`owner.link.${state}`)} <small lang="en">{cause}</small>
        </p>
        <ShareButton on={state !== "off"} {...{ carriers, onChange }} />
      </div>
    </section>
  );
}

/** From people who are alone in their room, so that nobody there can confirm who they are. */
function Requests({ rooms, onChange }: { rooms: ListedRoom[]; onChange: () => void }) {
  const allow = (path: string) => askAsOwner("POST", path).then(done).then(onChange);
  const rows = rooms.flatMap(({ code, requests }) =>
    requests.map(({ player, as_player, name, holder }) => (
      <div key={`${code} ${player} ${as_player}`} class="row">
        <p>
          <b translate={false}>{code}</b> {t("room.asksToBe", { name, holder })}
        </p>
        <Confirm
          action={t("room.allow")}
          question={t("room.request.recover", { name, holder })}
          onYes={() => allow(`rooms/${code}/recover/${player}/${as_player}`)}
        />
      </div>
    )),
  );
  return rows.length ? <section class="panel stack">{rows.slice(0, ROOMS_SHOWN)}</section> : null;
}

function Rooms({ rooms, onChange }: { rooms: ListedRoom[]; onChange: () => void }) {
  const liveliest = [...rooms].sort(
    (a, b) => Number(!!b.connections) - Number(!!a.connections) || a.idle_seconds - b.idle_seconds,
  );
  const close = (code: string) => askAsOwner("DELETE", `rooms/${code}`).then(done).then(onChange);
  return (
    <section class="panel stack">
      <h2>{t("owner.rooms")}</h2>
      {!rooms.length && <p>{t("owner.noRooms")}</p>}
      {liveliest.slice(0, ROOMS_SHOWN).map(({ code, people, connections, node }) => (
        <div key={code} class="row">
          <p>
            <b translate={false}>{code}</b> {listOf(people)} ·{" "}
            <small class="soft">
              {node ??
                (connections ? t("owner.devices", { count: connections }) : t("owner.empty"))}
            </small>
          </p>
          <Confirm
            action={t("owner.close", { code })}
            question={t("owner.close.question")}
            onYes={() => close(code)}
          />
        </div>
      ))}
      {rooms.length > ROOMS_SHOWN && (
        <p>{t("common.more", { count: rooms.length - ROOMS_SHOWN })}</p>
      )}
    </section>
  );
}
