/** A player's own moments of the game. Each opens the replay just before it. */

import "./review.css";
import { Icon } from "../../../art/Icon";
import { replayUrl } from "../../../browser/route";
import { toggling } from "../../../browser/strayInput";
import type { Lesson, Reveal, View } from "../../../messages";
import type { InRoom } from "../../../net/ask";
import { Button } from "../../../parts/controls";
import type { Easier } from "../../../progress/easier";
import { keepSolo, lastSolo } from "../../../settings/solo";
import { minutesAndSeconds, t } from "../../../text";
import { playAgainWith } from "../playAgain";
import { sentenceOf } from "./sentence";

function Moment({ view, reveal, lesson }: { view: View; reveal: Reveal; lesson: Lesson }) {
  return (
    <li>
      <a
        class={lesson === view.review?.merit ? "panel lesson merit" : "panel lesson"}
        href={replayUrl(reveal.record, lesson.at)}
        target="_blank"
        rel="noopener"
      >
        <span>{sentenceOf({ ...view, players: reveal.cast }, lesson)}</span>{" "}
        <small>
          <Icon name="play" />
          <span class="visually-hidden">{t("review.see")}</span> {minutesAndSeconds(lesson.at)}
        </small>
      </a>
    </li>
  );
}

function EasierBots({ view, ask, easier }: InRoom & { easier: Easier }) {
  function accept() {
    keepSolo({ ...lastSolo(), bots: easier.bots });
    playAgainWith({ view, ask }, easier);
  }
  return (
    <div class="pool row spread climb">
      <p>{t("review.twoLosses")}</p>
      <Button look="go" onClick={toggling(accept)}>
        {t(easier.relaxed ? "review.slower" : "review.easier")}
      </Button>
    </div>
  );
}

export const lessonsOf = ({ review }: View): Lesson[] =>
  [...(review?.slips ?? []), review?.merit].filter((lesson) => !!lesson);

export function Review({
  view,
  ask,
  reveal,
  easier,
}: InRoom & { reveal: Reveal; easier?: Easier }) {
  return (
    <div class="review stack filling">
      <ul class="stack">
        {lessonsOf(view).map((lesson) => (
          <Moment key={lesson.kind} {...{ view, reveal, lesson }} />
        ))}
      </ul>
      {easier && <EasierBots {...{ view, ask, easier }} />}
    </div>
  );
}
