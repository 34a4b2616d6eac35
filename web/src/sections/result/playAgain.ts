import type { Settings } from "../../messages";
import type { InRoom } from "../../net/ask";

/** Another game in this room, with other settings and the bots at their level. */
export async function playAgainWith({ view, ask }: InRoom, changes: Partial<Settings>) {
  const settings = { ...view.settings, ...changes };
  const taken = await Promise.all([
    ask({ do: "end" }),
    ask({ do: "configure", settings }),
    ask({ do: "set_level", level: settings.bots }),
  ]);
  if (taken.every(Boolean)) ask({ do: "start" });
}
