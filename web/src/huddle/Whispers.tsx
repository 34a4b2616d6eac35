import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { MAX_WHISPER_LETTERS } from "../messages";
import { Button } from "../parts/controls";
import { nameAt } from "../play/seats";
import type { InRoom } from "../room/ask";
import { t } from "../text";

/** The team's private messages. After the deal there are none. */
export function Whispers({ view, ask }: InRoom) {
  const [text, setText] = useState("");
  const log = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    log.current?.scrollTo(0, log.current.scrollHeight);
  }, [JSON.stringify(view.whispers)]);

  async function send(event: Event) {
    event.preventDefault();
    if (!text.trim()) return;
    setText("");
    if (!(await ask({ do: "whisper", text }))) setText((typed) => typed || text);
  }

  return (
    <div class="whispers">
      <div
        ref={log}
        role="log"
        aria-label={t("shell.whispers")}
        tabIndex={view.whispers.length ? 0 : undefined}
      >
        {view.whispers.map(({ seat, text }, index) => (
          <p key={index} class={seat === view.seat ? "whisper mine" : "whisper"}>
            <bdi class={seat === view.seat ? "visually-hidden" : "whisperer"}>
              {nameAt(view, seat)}
            </bdi>{" "}
            <bdi>{text}</bdi>
          </p>
        ))}
      </div>
      <form class="row" onSubmit={send}>
        <input
          class="field"
          dir="auto"
          value={text}
          placeholder={t("shell.whisper")}
          aria-label={t("shell.whisper")}
          maxLength={MAX_WHISPER_LETTERS}
          autocomplete="off"
          enterkeyhint="send"
          onInput={(event) => setText(event.currentTarget.value)}
        />
        <Button type="submit" look="round" icon="play" aria-label={t("shell.send")} />
      </form>
    </div>
  );
}
