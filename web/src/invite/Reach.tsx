/** What the host should know of who can reach the room: the tunnel, the firewall, the Wi-Fi. */

import { useEffect, useRef, useState } from "preact/hooks";
import type { View } from "../messages";
import type { Addresses, PublicLink } from "../net/answers";
import { Button } from "../parts/controls";
import { Notice } from "../parts/Notice";
import { t } from "../text";
import { copyLink, LOOPBACK, useAddress } from "./links";

/** Long enough for somebody to have scanned the code. */
const NOBODY_CAME_MS = 25_000;

function newsOf(tunnel: PublicLink | undefined) {
  if (!tunnel || tunnel.state === "off") return null;
  return tunnel.state === "open" ? (tunnel.moved ? "moved" : null) : tunnel.state;
}

interface Props {
  view: View;
  address: string | undefined;
  served: Addresses | null;
}

/** One line under the invitation: the most pressing. */
export function ReachLine({ view, address, served }: Props) {
  const [waited, setWaited] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setWaited(true), NOBODY_CAME_MS);
    return () => clearTimeout(timer);
  }, []);
  const news = newsOf(served?.tunnel);
  const onlyHere = LOOPBACK.test(address ?? "");
  const alone = view.phase === "lobby" && view.players.filter(({ bot }) => !bot).length < 2;
  const waiting = alone && served?.home_only ? served.own_machine : undefined;
  const warning = news
    ? t(`invite.tunnel.${news}`)
    : onlyHere
      ? t("invite.onlyHere")
      : waiting && waited && !waiting.phone_seen && t(`invite.noPhone.${waiting.system}`);
  const arrived = waiting?.phone_seen && <span class="soft">{t("invite.phoneSeen")}</span>;
  return (
    <p class="invite-note" role="status">
      {warning || arrived || null}
    </p>
  );
}

/** In a game the host looks at no invitation, and must still hear that friends are cut off. */
export function TunnelNotice({ view }: { view: View }) {
  const { served } = useAddress();
  const [dismissed, setDismissed] = useState<string>();
  const opened = useRef<string | undefined>(undefined);
  const state = served?.tunnel?.state;
  const address = state === "open" ? served?.addresses[0] : undefined;
  opened.current ??= address;
  useEffect(() => setDismissed((last) => (last === "dropped" ? undefined : last)), [state]);

  const moved = address !== undefined && address !== opened.current;
  const about = moved ? address : state === "dropped" && state;
  if (!about || about === dismissed) return null;
  return (
    <Notice
      rank="news"
      words={t(moved ? "invite.tunnel.moved" : "invite.tunnel.dropped")}
      dismiss={() => setDismissed(about)}
    >
      {moved && (
        <Button
          icon="link"
          onClick={(click) => copyLink(address + view.code, click.currentTarget.parentElement)}
        >
          {t("invite.copyLink")}
        </Button>
      )}
    </Notice>
  );
}
