/** What takes the middle of the table while play has stopped. The prompt has the words. */

import { CardFace } from "../../art/CardFace";
import { Icon } from "../../art/Icon";
import { Pot } from "../../art/Pot";
import { TeamBadge } from "../../art/TeamBadge";
import { measureBox } from "../../browser/measure";
import { disarm } from "../../browser/strayInput";
import type { Verdict } from "../../messages";
import { Button } from "../../parts/controls";
import { Fit } from "../../parts/Fit";
import { t } from "../../text";
import { isHost } from "../../view/players";
import { isClaiming } from "../../view/seats";
import { outcomeOf } from "../../view/verdict";
import { KEYS, sourcesOf } from "../input/keys";
import { isClaimFull, leftIn } from "../state/intents";
import type { Live } from "../state/usePlay";
import { Fuse } from "./Fuse";
import { purseLabel } from "./Purses";
import { useBorrowedFocus } from "./useBorrowedFocus";

function Judgement({ verdict }: { verdict: Verdict }) {
  const outcome = outcomeOf(verdict);
  const cards = verdict.findings.flatMap(({ hand }) => hand ?? []);
  return (
    <div ref={measureBox} class="drama" data-outcome={outcome} aria-hidden="true">
      <Fit class="shout" text={t(`play.${outcome}`)} />
      {cards.length > 0 && (
        <div class="evidence">
          {cards.map((kind, order) => (
            <span style={{ "--order": order }}>
              <CardFace kind={kind} />
            </span>
          ))}
        </div>
      )}
      {outcome === "wrong" && <Icon name="cross" class="emblem" />}
    </div>
  );
}

function ClaimPicker({ live }: { live: Live }) {
  const { play, act } = live;
  const first = useBorrowedFocus<HTMLButtonElement>();
  return (
    <section ref={measureBox} class="claim" aria-label={t("play.double")}>
      <Fit class="shout" text={t("play.double")} />
      <div class="sources">
        {sourcesOf(play).map((purse, place) => {
          const left = leftIn(play, purse);
          const taken = play.sources.filter((source) => source === purse).length;
          return (
            <button
              key={purse}
              ref={place === 0 ? first : undefined}
              type="button"
              class="button"
              data-source={purse}
              aria-label={purseLabel(play.view, purse, left)}
              aria-disabled={left === 0 || isClaimFull(play)}
              onClick={() => act({ to: "source", purse })}
            >
              {purse === "pot" ? <Pot /> : <TeamBadge team={purse} />}
              {left}
              {taken > 0 && <span key={taken} class="gain pop" data-gain={`−${taken}`} />}
              <span class="keycap" data-key={KEYS.source[place]} aria-hidden="true" />
            </button>
          );
        })}
      </div>
    </section>
  );
}

export function Drama({ live }: { live: Live }) {
  const { view, timer } = live.play;
  if (view.pause === "host" || view.pause === "away") {
    const hosting = view.pause === "host" && isHost(view);
    const resume = (click: Event) => {
      disarm((click.currentTarget as Element).closest(".middle"));
      live.act({ to: "unpause" });
    };
    return (
      <div ref={measureBox} class="drama" data-outcome="paused">
        <Fit class="shout" text={t("play.paused")} />
        {hosting ? (
          <Button look="go" icon="play" onClick={resume}>
            {t("common.resume")}
          </Button>
        ) : (
          <Icon name={view.pause === "host" ? "pause" : "away"} class="emblem" />
        )}
      </div>
    );
  }
  if (view.call) {
    return (
      <div key="call" ref={measureBox} class="drama" data-outcome="call" aria-hidden="true">
        <Fit class="shout" text={t("play.calling")} />
        <Fuse span={timer} />
      </div>
    );
  }
  if (isClaiming(view)) return <ClaimPicker live={live} />;
  return view.verdict && <Judgement key={outcomeOf(view.verdict)} verdict={view.verdict} />;
}
