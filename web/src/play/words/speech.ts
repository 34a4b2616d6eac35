/** What a screen reader is told: what a sighted player takes in at a glance, in few words. */

import { gestureName, gestureSeen, shortCrabName } from "../../art/names";
import type { Announcement, Seat, Swapped } from "../../messages";
import { signalName } from "../../parts/SignalSteps";
import { t } from "../../text";
import { canGesture, isMoving, isPlaying, nameAt, teamsOf } from "../../view/seats";
import { teamTitle } from "../../view/teams";
import { spokenVerdict } from "../../view/verdict";
import type { Row } from "../state/cards";
import { isDown, type Play, shown, warningOf } from "../state/state";
import { explain, headline, stoppage } from "./prompt";

export interface Speech {
  words: string;
  /** It interrupts whatever is being read, and is gone a moment later. */
  urgent?: true;
}

const sentence = (...parts: (string | undefined | false)[]) => parts.filter(Boolean).join(" ");

/** In the order of the slots, which is the order of the keys. */
function cardsIn(play: Play, row: Row): string {
  const items = shown(play)[row].map(({ kind }) => shortCrabName(kind));
  const list = row === "hand" ? "play.sayHand" : "play.sayOcean";
  return items.length ? t(list, { items: items.join(", ") }) : "";
}

const oceanOf = ({ cards }: Play) => `${cards.ocean.map(({ kind }) => kind)}`;

const signalsOf = ({ view }: Play) =>
  canGesture(view) &&
  view.signals
    .map((signal) => `${t("play.signalLabel", { steps: signalName(signal) })}.`)
    .join(" ");

/** Remembers which Ocean its listener knows, so as never to read the same one twice. */
export class Narrator {
  private knownOcean = "";

  wholeTable(play: Play): string {
    const { view } = play;
    const purses = teamsOf(view).map((team) =>
      t("play.purse", { owner: teamTitle(view, team), count: view.tokens[team] ?? 0 }),
    );
    this.knownOcean = "";
    return sentence(
      headline(play),
      stoppage(play),
      this.oceanIfNew(play),
      cardsIn(play, "hand"),
      view.crabs && t("play.sayCrabs"),
      signalsOf(play),
      view.tie_break && t("play.doTieBreak"),
      [t("play.purse", { owner: t("play.pot"), count: view.pot }), ...purses].join(". "),
    );
  }

  /** What to say of a change. `news` is null if the player made it. */
  tell(before: Play, after: Play, news: Announcement | null, watched: Seat[]): Speech {
    const { view } = after;
    if (news?.is === "gestured") {
      // With one player watched, the name would only delay the word that matters.
      const name = watched.length > 1 && nameAt(view, news.seat);
      const words = name ? gestureSeen(news.gesture, name) : gestureName(news.gesture);
      return { words: watched.includes(news.seat) ? words : "", urgent: true };
    }
    if (view.call && !before.view.call && view.call.target === view.seat) {
      return {
        words: t("play.sayCallBack", { caller: nameAt(view, view.call.caller) }),
        urgent: true,
      };
    }
    if (news?.is === "hurry") return { words: isMoving(view) ? t("play.hurry") : "", urgent: true };
    if (news?.is === "judged") return { words: spokenVerdict(view, news.verdict) };
    if (news?.is === "swapped") return { words: this.swap(before, after, news, watched) };
    return { words: sentence(ownDoing(before, after), this.change(before, after, news)) };
  }

  private swap(before: Play, after: Play, { seat, give, take }: Swapped, watched: Seat[]): string {
    const { view } = after;
    const cards = { give: shortCrabName(give), take: shortCrabName(take) };
    if (!isMoving(view)) {
      // The other side's swaps would drown the gestures that the player listens for.
      const minded = !view.seat || watched.includes(seat);
      return minded ? t("play.sayTakes", { name: nameAt(view, seat), ...cards }) : "";
    }
    if (this.knownOcean === oceanOf(before)) this.knownOcean = oceanOf(after);
    if (seat !== view.seat) return t("play.saySwap", cards);
    // A Frenzy leaves no quiet in which to read a whole hand.
    return view.settings.sides ? cardsIn(after, "hand") : t("play.sayGot", cards);
  }

  private change(before: Play, after: Play, news: Announcement | null): string {
    const { view, notice } = after;
    const turn = turnOf(before, after, news);
    // A new Ocean is read when the player can take from it.
    const noticed = notice && notice !== before.notice && notice.is !== "new_ocean";
    const mayTake = view.seat ? isMoving(view) : !view.pause;
    const stops = view.pause !== before.view.pause && !view.verdict;
    const opens = !!view.claim && !before.view.claim;
    return sentence(
      turn,
      (stops || opens) && view.call?.target !== view.seat && stoppage(after),
      !!noticed && explain(view, notice),
      (!!turn || news?.is === "turned") && mayTake && this.oceanIfNew(after),
      news?.is === "view" && `${view.hand}` !== `${before.view.hand}` && cardsIn(after, "hand"),
      view.crabs && !before.view.crabs && t("play.sayCrabs"),
      // The room tells of signals that are `unread`.
      `${view.signals}` !== `${before.view.signals}` && !view.unread.length && signalsOf(after),
    );
  }

  private oceanIfNew(play: Play): string {
    const known = this.knownOcean;
    this.knownOcean = oceanOf(play);
    return known === this.knownOcean ? "" : cardsIn(play, "ocean");
  }
}

/** The headline, if it is news. Somebody who is waiting need not hear who it is that they wait for. */
function turnOf(before: Play, after: Play, news: Announcement | null): string | undefined {
  const { view } = after;
  const situation = headline(after);
  if (situation === headline(before)) return undefined;
  if (view.winner || !isPlaying(view)) return view.winner || !view.pause ? situation : undefined;
  // A last look is over before it could be told.
  if (view.pause || view.claim || warningOf(after)) return undefined;
  if (isMoving(view) && isDown(after)) return isDown(before) ? undefined : t("play.sayDown");
  // In a Frenzy the new Ocean says that play goes on.
  if (isMoving(view)) return view.settings.sides || news?.is !== "turned" ? situation : undefined;
  return isMoving(before.view) && !isDown(before) && before.deadline?.is !== "last_look"
    ? situation
    : undefined;
}

/** A key gives no sign of what it did. */
function ownDoing(before: Play, after: Play): string | undefined {
  const { view, picked, gestured, sources } = after;
  if (picked && picked !== before.picked) return shortCrabName(picked.kind);
  if (gestured && gestured !== before.gestured) {
    const meant = view.signals.some((signal) => `${signal}` === `${gestured.steps}`);
    return t(meant ? "play.saySignal" : "play.sayDecoy", { steps: signalName(gestured.steps) });
  }
  if (!view.claim || sources.length === before.sources.length) return undefined;
  const purse = sources.at(-1);
  return sentence(
    purse && `${purse === "pot" ? t("play.pot") : teamTitle(view, purse)}.`,
    stoppage(after),
  );
}
