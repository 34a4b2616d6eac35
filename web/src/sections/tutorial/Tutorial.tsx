/** The tutorial page: a coach, and the real table. */

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { CardFan } from "../../art/CardFan";
import { Crab, type Mood } from "../../art/Crab";
import { crabName } from "../../art/names";
import { go, onBack } from "../../browser/route";
import { remember } from "../../browser/storage";
import { disarm } from "../../browser/strayInput";
import { Button } from "../../parts/controls";
import { Fit } from "../../parts/Fit";
import { Table } from "../../play/ui/Table";
import { Corner } from "../../playback/Corner";
import { keepSolo, lastSolo } from "../../settings/solo";
import { cue } from "../../sound/cue";
import { t } from "../../text";
import {
  ASTRONAUT,
  AVATARS,
  CLASSIC,
  type Course,
  FRENZY,
  type Lesson,
  NAMES,
  PIRATE,
  type Saying,
} from "./lessons";
import { type Board, FIRST_BOARD, Tutor } from "./tutor";
import "./tutorial.css";

/** A player who learns while they wait in a room has a way back to it. */
type InLobby = { leave?: () => void };

const COACH = 0;
const MOODS: Partial<Record<Saying, Mood>> = {
  called: "happy",
  scored: "happy",
  claimed: "happy",
  stole: "smug",
  watchRival: "smug",
  both: "shocked",
  callBack: "shocked",
  wrong: "sad",
  slip: "shocked",
};

/** Buttons are named in the table's own words, so that the two cannot drift apart. */
const say = (saying: Saying) =>
  t(`tutorial.${saying}`, {
    ...NAMES,
    pirate: crabName(PIRATE),
    astronaut: crabName(ASTRONAUT),
    signal: t("play.signal"),
    call: t("play.callOf", { name: NAMES.partner }),
    accuse: t("play.accuse"),
    callBack: t("play.callBack"),
    double: t("play.double"),
  });

/** The button that the learner is to press takes the focus as it appears. */
function Onward({ saying, press }: { saying: Saying; press(): void }) {
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    button.current?.focus();
    disarm(button.current?.parentElement);
  }, []);
  return (
    <button
      ref={button}
      type="button"
      class="button primary big"
      aria-describedby="coach-words"
      onClick={press}
    >
      {say(saying)}
    </button>
  );
}

function Coach(props: InLobby & { board: Board; lessons: Lesson[] }) {
  const { board, lessons, leave } = props;
  const { lesson, saying } = board;
  const step = Math.min(lesson + 1, lessons.length);
  return (
    <section class="coach panel" aria-label={t("tutorial.step", { step, steps: lessons.length })}>
      <Crab class="coach-crab" avatar={COACH} mood={MOODS[saying]} />
      {/* What a live region holds from the start is not spoken, but what takes the focus is. */}
      <p class="coach-words" role="status" data-focus-home>
        <Fit key={saying} text={say(saying)} />
      </p>
      <div class="coach-progress" aria-hidden="true">
        {lessons.map(({ task }, index) => (
          <i key={task} data-reached={index <= lesson} />
        ))}
      </div>
      <div class="coach-corner">
        <Corner leave={leave} />
      </div>
    </section>
  );
}

/** The whole window, before the first lesson and after the last. */
function Poster(props: {
  title: Saying;
  saying: Saying;
  picture: ComponentChildren;
  children: ComponentChildren;
}) {
  return (
    <div class="poster">
      <div class="poster-picture">{props.picture}</div>
      <div class="panel">
        <h1>{say(props.title)}</h1>
        <p id="coach-words">{say(props.saying)}</p>
        <div class="poster-ways">{props.children}</div>
      </div>
    </div>
  );
}

function WayOut({ leave }: InLobby) {
  return leave ? (
    <Button look="quiet" onClick={leave}>
      {say("backToRoom")}
    </Button>
  ) : (
    <a class="button quiet" href="./">
      {t("common.toFront")}
    </a>
  );
}

function playWithBots({ deal }: Course) {
  if (deal.sides === false) keepSolo({ ...lastSolo(), sides: false });
  go("?bots");
}

function Class({ course, restart, leave }: InLobby & { course: Course; restart(): void }) {
  const [board, setBoard] = useState(FIRST_BOARD);
  const tutor = useMemo(() => new Tutor(course, setBoard), []);
  useLayoutEffect(() => {
    tutor.run();
    return () => tutor.stop();
  }, [tutor]);
  const { view, saying, spots, awaits } = board;
  useLayoutEffect(() => {
    if (awaits !== "farewell") return;
    cue("win");
    remember("learned", "yes");
  }, [awaits]);

  if (awaits === "farewell") {
    const team = [AVATARS.A1, AVATARS.A2].map((avatar) => (
      <Crab key={avatar} avatar={avatar} mood="happy" />
    ));
    return (
      <Poster key={awaits} title={course.passed} saying={course.farewell} picture={team}>
        {/* A huddle opens the lesson on Frenzy in a tab of its own, so that the seat is kept. */}
        {leave ? (
          <Onward saying="backToRoom" press={leave} />
        ) : window.opener ? (
          <Onward saying="backToGame" press={() => window.close()} />
        ) : (
          <Onward saying="playBots" press={() => playWithBots(course)} />
        )}
        {course === CLASSIC && !leave && (
          <a class="button" href="./?learn=frenzy">
            {say("frenzyTitle")}
          </a>
        )}
        <Button onClick={restart}>{say("restart")}</Button>
        {!leave && <WayOut />}
      </Poster>
    );
  }
  if (awaits === "retry") {
    return (
      <Poster
        key={awaits}
        title={course.title}
        saying="offline"
        picture={<Crab avatar={COACH} mood="sad" />}
      >
        <Onward saying="retry" press={() => tutor.press()} />
        <WayOut leave={leave} />
      </Poster>
    );
  }
  if (awaits === "start" || !view) {
    const set = <CardFan kinds={[PIRATE, PIRATE, PIRATE, PIRATE]} />;
    return (
      <Poster title={course.title} saying={course.welcome} picture={set}>
        <Onward saying="start" press={() => tutor.press()} />
        <WayOut leave={leave} />
      </Poster>
    );
  }
  return (
    <div class="tutorial" data-saying={saying} data-awaits={awaits}>
      <h1 class="visually-hidden">{say(course.title)}</h1>
      <Coach board={board} lessons={course.lessons} leave={leave} />
      <div class="tutorial-table">
        <Table connection={tutor.table} highlight={spots} />
      </div>
    </div>
  );
}

export function Tutorial({ frenzy, leave }: InLobby & { frenzy: boolean }) {
  useLayoutEffect(() => leave && onBack(leave), []);
  const [round, setRound] = useState(0);
  return (
    <Class
      key={round}
      course={frenzy ? FRENZY : CLASSIC}
      restart={() => setRound(round + 1)}
      leave={leave}
    />
  );
}
