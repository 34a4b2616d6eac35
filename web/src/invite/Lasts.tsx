/** How long a link will work. */

import { useEffect, useState } from "preact/hooks";
import type { View } from "../messages";
import { findRoom } from "../net/api";
import { language, t } from "../text";
import { linkCanChange } from "./links";

/** In Unix seconds, if nobody uses the room from now on. */
export function useExpiry(code: string): number | undefined {
  const [expiry, setExpiry] = useState<number>();
  useEffect(() => {
    findRoom(code).then((room) => room.failure || setExpiry(room.expires_at));
  }, [code]);
  return expiry;
}

export function Lasts({ view, address }: { view: View; address: string | undefined }) {
  const expiry = useExpiry(view.code);
  if (address && linkCanChange(address)) return <p class="invite-note">{t("invite.fleeting")}</p>;
  const day = { day: "numeric", month: "long" } as const;
  const date = expiry && new Date(expiry * 1000).toLocaleDateString(language(), day);
  return <small class="soft">{date && t("invite.lasts", { date })}</small>;
}
