/**
 * Runs the lessons. It keeps a record, and the server's referee judges every move in it.
 * A mistake is played out, so that its price is seen, and is then left out of the record.
 */

import { type Command, GESTURE_MS, type Move, type Playback, type View } from "../../messages";
import type { Spot } from "../../play/ui/Table";
import { OfflineTable } from "../../playback/offline";
import { playBack, Unplayable } from "../../playback/playback";
import { drawable, newsOf, type Scene, scenesOf, verdictIn, viewOf } from "../../playback/scenes";
import { t } from "../../text";
import { type Course, LEARNER, type Lesson, type Saying, type Turn } from "./lessons";

const BEAT_MS = GESTURE_MS + 300;
const READING_MS = 3800;
const NAG_MS = 2800;
// Slow enough to read the coach while it rises.
const TIDE_MS = 8000;

export interface Board {
  view: View | null;
  lesson: number;
  saying: Saying;
  spots: Spot[];
  /** What the tutor waits for. Nothing, while the other crabs move. */
  awaits: "start" | "move" | "retry" | "farewell" | null;
}

export const FIRST_BOARD: Board = {
  view: null,
  lesson: 0,
  saying: "swap",
  spots: [],
  awaits: "start",
};

/** The tide's has no `id`. */
type Attempt = { move: Move; id?: string };
/** The record with some moves added, and the scenes that they make. */
type Trial = { moves: object[]; playback: Playback; scenes: Scene[] };

export class Tutor {
  readonly table = new OfflineTable(undefined, (command, id) => this.receive(command, id));
  private board = FIRST_BOARD;
  private moves: object[] = [];
  /** The scenes of `moves` that have been shown. */
  private scenes: Scene[] = [];
  private attempt?: (attempt: Attempt) => void;
  private pressed?: () => void;
  private nagging?: ReturnType<typeof setInterval>;
  private stopped = false;

  constructor(
    private readonly course: Course,
    private readonly draw: (board: Board) => void,
  ) {}

  async run(): Promise<void> {
    const { lessons } = this.course;
    await this.button("start");
    await this.perform(await this.trial([]));
    for (const [index, lesson] of lessons.entries()) {
      await this.leadIn(lesson, index);
      await this.practise(lesson);
      if (!lesson.tip) continue;
      this.write({ saying: lesson.tip });
      await this.wait(READING_MS * 1.5);
    }
    this.write({ lesson: lessons.length, awaits: "farewell" });
  }

  /** The learner has pressed the coach's button. */
  press(): void {
    this.pressed?.();
  }

  stop(): void {
    this.stopped = true;
    clearInterval(this.nagging);
  }

  private async leadIn({ lead, moves, holdsCall }: Lesson, lesson: number) {
    this.write({ lesson, ...(lead && { saying: lead }) });
    if (!moves) return;
    const [trial] = await Promise.all([this.trial(moves), lead && this.wait(READING_MS / 2)]);
    // The referee settles a call that is still open when the moves run out.
    if (holdsCall) trial.scenes.pop();
    await this.perform(trial);
  }

  private async practise(lesson: Lesson) {
    let remark: Saying | undefined;
    for (;;) {
      const { move, id } = await this.ask(lesson, remark);
      remark = undefined;
      const trial = await this.trial([[LEARNER, move]]);
      const [{ frame }] = trial.scenes as [Scene];
      if (frame.refused) {
        this.table.tell({ is: "refused", why: frame.refused, detail: null, id });
      } else if (lesson.passes(move, frame)) {
        await this.perform(trial, id, lesson.reply ? undefined : lesson.praise);
        if (move.do === "gesture") await this.wait(BEAT_MS);
        if (lesson.reply)
          await this.perform(await this.trial(lesson.reply), undefined, lesson.praise);
        return;
      } else if (move.do === "gesture") {
        this.fidget(move);
        remark = frame.signal ? "early" : "decoy";
      } else {
        await this.forgive(lesson, trial, id);
      }
    }
  }

  private async forgive(lesson: Lesson, trial: Trial, id?: string) {
    const { moves, scenes, board } = this;
    const verdict = verdictIn((trial.scenes.at(-1) as Scene).frame);
    const right = verdict?.findings.every((finding) => finding.right);
    const saying = right ? (lesson.hasty ?? "lucky") : verdict ? "wrong" : "slip";
    await this.perform(trial, id, saying);
    if (!verdict) await this.wait(READING_MS);
    [this.moves, this.scenes] = [moves, scenes];
    this.show(board.view as View);
  }

  /** A `remark` on the last try is said first, and holds nobody up. */
  private async ask({ task, spots, nag, tide }: Lesson, remark?: Saying): Promise<Attempt> {
    this.write({
      saying: remark ?? task,
      spots: spots(this.board.view?.hand ?? []),
      awaits: "move",
    });
    const remarking = remark && setTimeout(() => this.write({ saying: task }), READING_MS);
    if (nag && !this.stopped) {
      const [seat, gesture] = nag;
      this.nagging = setInterval(() => this.table.tell({ is: "gestured", seat, gesture }), NAG_MS);
    }
    if (tide)
      this.show({ ...(this.board.view as View), tide: { left_ms: TIDE_MS, total_ms: TIDE_MS } });
    const attempt = await new Promise<Attempt>((resolve) => {
      this.attempt = resolve;
      if (tide) this.wait(TIDE_MS).then(() => resolve({ move: { do: "done" } }));
    });
    this.attempt = undefined;
    clearInterval(this.nagging);
    clearTimeout(remarking);
    this.write({ spots: [], awaits: null });
    return attempt;
  }

  private receive(command: Command, id: string) {
    if (command.do === "reach") return;
    // All else that the table sends is a move.
    const move = command as Move;
    const { attempt } = this;
    this.attempt = undefined;
    if (attempt) attempt({ move, id });
    else if (move.do === "gesture") this.fidget(move);
    else this.table.tell({ is: "refused", why: "paused", detail: null, id });
  }

  private fidget(move: { gesture: string }) {
    const gesture = drawable(move.gesture);
    if (gesture) this.table.tell({ is: "gestured", seat: LEARNER, gesture });
  }

  /** The record's clock stands still while the learner thinks, so nobody is too slow. */
  private async trial(turns: readonly Turn[]): Promise<Trial> {
    const now = this.scenes.at(-1)?.frame.at ?? 0;
    const added = turns.map(([seat, move], index) => ({ at: now + index + 1, seat, ...move }));
    const moves = [...this.moves, ...added];
    const { deal } = this.course;
    const names = { ...deal.names, [LEARNER]: t("tutorial.learner") };
    for (;;) {
      try {
        const playback = await playBack(new Blob([JSON.stringify({ ...deal, names, moves })]));
        return { moves, playback, scenes: scenesOf(playback).slice(this.scenes.length) };
      } catch (fault) {
        if (!(fault instanceof Unplayable)) throw fault;
        await this.button("retry");
      }
    }
  }

  /** Acts a trial out and makes it the record. `saying` is said over its last scene. */
  private async perform({ moves, playback, scenes }: Trial, id?: string, saying?: Saying) {
    this.moves = moves;
    this.scenes = [...this.scenes, ...scenes];
    for (const [index, scene] of scenes.entries()) {
      if (index > 0 && scene.frame.move?.do !== "done") await this.wait(BEAT_MS);
      const [first = { is: "noted" as const }, ...rest] = newsOf(scene);
      const answer = index === 0 && id !== undefined ? { ...first, id } : first;
      const seen = viewOf(playback, scene, LEARNER);
      const view = { ...seen, settings: { ...seen.settings, tide: TIDE_MS } };
      this.table.tell(answer, ...rest);
      this.show(view);
      if (saying && index === scenes.length - 1) this.write({ saying });
      if (!verdictIn(scene.frame) || view.claim) continue;
      await this.wait(READING_MS);
      if (!view.winner) this.show({ ...view, pause: null, verdict: null });
    }
  }

  private async button(awaits: "start" | "retry") {
    this.write({ awaits });
    await new Promise<void>((resolve) => {
      this.pressed = resolve;
    });
    this.write({ awaits: null });
  }

  /** Never ends once the page has been left, and so neither does the lesson go on. */
  private wait(ms: number) {
    return new Promise<void>((resolve) => setTimeout(() => this.stopped || resolve(), ms));
  }

  private show(view: View) {
    this.table.tell(view);
    this.write({ view });
  }

  private write(changes: Partial<Board>) {
    this.board = { ...this.board, ...changes };
    this.draw(this.board);
  }
}
