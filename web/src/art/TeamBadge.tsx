import type { Team } from "../messages";
import { Lettering } from "./lettering";
import { type Classed, Drawing, disc, star } from "./parts";

const SHAPES: Record<Team, string> = {
  A: disc(0, 0, 17.5),
  B: "M-16-16h32v32h-32Z",
  C: "M0-19L19 16H-19Z",
  D: "M0-19L19 0L0 19L-19 0Z",
  E: star(0, 1.5, 20.5, 5, 0.62),
};

export function TeamBadge({ team, class: name }: Classed & { team: Team }) {
  return (
    <Drawing name="badge" box="-20 -20 40 40" class={name}>
      <path d={SHAPES[team]} data-team={team} />
      <Lettering
        text={team}
        y={team === "C" ? 4.5 : team === "E" ? 1.5 : 0}
        size={team < "C" ? 1.1 : 0.9}
      />
    </Drawing>
  );
}
