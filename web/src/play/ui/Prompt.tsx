/** The line that says what to do, and the one place where a costly choice is confirmed. */

import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { Button } from "../../parts/controls";
import { Fit } from "../../parts/Fit";
import { NoticePlace, useNotices } from "../../parts/NoticeBar";
import { cue } from "../../sound/cue";
import { t } from "../../text";
import { isClaiming, isOurs, teamOf } from "../../view/seats";
import { isClaimFull } from "../state/intents";
import { secondsUntil } from "../state/state";
import type { Live } from "../state/usePlay";
import { practiceStep } from "../words/hints";
import { prompt } from "../words/prompt";
import { useBorrowedFocus } from "./useBorrowedFocus";

function Countdown({ seconds }: { seconds: number }) {
  useEffect(() => void (seconds > 0 && cue("tick")), [seconds]);
  return (
    <span key={seconds} class="countdown shout">
      {seconds || t("play.call")}
    </span>
  );
}

interface Props {
  live: Live;
  hints: boolean;
  /** The player has just signalled their set. */
  signalled: boolean;
  now: number;
  guessing: ComponentChildren;
}

export function Prompt({ live, hints, signalled, now, guessing }: Props) {
  const { play, act } = live;
  const { view, aim } = play;
  const claiming = isClaiming(view) && play.sources.length > 0;
  const confirmable = aim ?? (claiming && isClaimFull(play));
  const confirm = useBorrowedFocus<HTMLButtonElement>(confirmable);
  const calls = aim && isOurs(view, teamOf(aim));
  const wait = aim ? secondsUntil(calls ? play.mayCallAt : play.mayAccuseAt, now) : 0;
  const verb = aim ? t(calls ? "play.call" : "play.accuse") : t("play.take");
  const countdown = view.pause === "countdown" && !aim && play.timer;
  const own = prompt(play, now, hints, signalled);
  const [first = own, ...others] = useNotices([own]);
  // A notice that has given way stays within reach, but not beside a duty's own buttons.
  const waiting = first === own && own.rank !== "duty" && others.find(({ open }) => open);
  return (
    <div class="prompt" data-rank={first.rank} data-notice={own.about} data-aiming={!!aim}>
      <NoticePlace notice={first === own ? undefined : first} fitted />
      {first === own &&
        (countdown ? (
          <Countdown seconds={secondsUntil(countdown.endsAt, now)} />
        ) : (
          <p id="prompt">
            <Fit text={own.words} />
          </p>
        ))}
      {view.practice && (
        <p class="visually-hidden" role="status">
          {!view.pause && practiceStep(play, signalled).words}
        </p>
      )}
      {waiting && (
        <Button
          look="round sunny"
          aria-label={waiting.words}
          aria-haspopup="dialog"
          onClick={waiting.open}
        >
          !
        </Button>
      )}
      {guessing}
      {(aim || claiming) && (
        <Button
          look="round"
          icon="close"
          data-act="cancel"
          aria-label={t(aim ? "common.cancel" : "play.startOver")}
          onClick={() => act({ to: "cancel" })}
        />
      )}
      {confirmable && (
        <button
          ref={confirm}
          type="button"
          class={`button confirm ${aim ? "primary" : "go"}`}
          data-act="confirm"
          aria-describedby="prompt"
          aria-disabled={wait > 0}
          onClick={() => act({ to: "confirm" })}
        >
          <Fit text={wait ? t("play.wait", { count: wait }) : verb} />
        </button>
      )}
    </div>
  );
}
