import type { InRoom } from "../net/ask";
import { Button } from "../parts/controls";
import { useOpening } from "../parts/onDemand";
import { t } from "../text";
import { isHost } from "../view/players";

export function PlanButton({ view, ask }: InRoom) {
  const [party, setOpen] = useOpening(() => import("./parts"), "party");
  if (!isHost(view)) return null;
  return (
    <>
      <Button look="quiet" icon="calendar" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {t("invite.plan")}
      </Button>
      {party && <party.Plan view={view} ask={ask} close={() => setOpen(false)} />}
    </>
  );
}
