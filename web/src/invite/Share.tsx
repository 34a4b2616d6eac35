/** Opens the public link, once the owner has read who will carry it, or closes it. */

import { useState } from "preact/hooks";
import { askAsOwner } from "../net/api";
import { Confirm } from "../parts/Confirm";
import { Button } from "../parts/controls";
import { toast } from "../parts/NoticeBar";
import { Sheet } from "../parts/Sheet";
import { language, t } from "../text";

interface Props {
  on: boolean;
  carriers: string[];
  onChange: () => void;
}

export function ShareButton({ on, carriers, onChange }: Props) {
  const [asking, setAsking] = useState(false);
  async function ask(method: "POST" | "DELETE") {
    setAsking(false);
    const { failure } = await askAsOwner(method, "share");
    if (failure) toast(t(`trouble.${failure}`));
    onChange();
  }
  if (on) {
    const [action, question] = [t("invite.unshare"), t("invite.unshare.question")];
    return <Confirm {...{ action, question }} onYes={() => ask("DELETE")} />;
  }
  const carrier = new Intl.ListFormat(language(), { type: "disjunction" }).format(carriers);
  return (
    <>
      <Button look="sunny" icon="send" aria-haspopup="dialog" onClick={() => setAsking(true)}>
        {t("invite.elsewhere")}
      </Button>
      {asking && (
        <Sheet title={t("invite.elsewhere")} onClose={() => setAsking(false)}>
          <p>{carrier ? t("invite.carrier", { carrier }) : t("invite.noCarrier")}</p>
          {carrier && (
            <Button look="primary" onClick={() => ask("POST")}>
              {t("invite.share")}
            </Button>
          )}
        </Sheet>
      )}
    </>
  );
}
