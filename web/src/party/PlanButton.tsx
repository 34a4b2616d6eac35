import { useState } from "preact/hooks";
import type { InRoom } from "../net/ask";
import { Button } from "../parts/controls";
import { t } from "../text";
import { isHost } from "../view/players";
import { useParty } from "./useParty";

export function PlanButton({ view, ask }: InRoom) {
  const [open, setOpen] = useState(false);
  const party = useParty(view, open);
  if (!isHost(view)) return null;
  return (
    <>
      <Button look="quiet" icon="calendar" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {t("invite.plan")}
      </Button>
      {open && party && <party.Plan view={view} ask={ask} close={() => setOpen(false)} />}
    </>
  );
}
