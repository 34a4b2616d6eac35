import "./whispers.css";
import { useState } from "preact/hooks";
import { MAX_WHISPER_LETTERS } from "../../messages";
import type { InRoom } from "../../net/ask";
import { Button } from "../../parts/controls";
import { t } from "../../text";
import { nameAt, partnersOf } from "../../view/seats";

/** A field counts an emoji as up to eleven. The table counts letters, and says if they are too many. */
const MAX_TYPED = 4 * MAX_WHISPER_LETTERS;

/** The team's private messages. After the deal there are none. */
export function Whispers({ view, ask }: InRoom) {
  const [text, setText] = useState("");
  // With one partner it is plain who is speaking.
  const signed = partnersOf(view).length > 1;

  async function send(event: Event) {
    event.preventDefault();
    if (!text.trim()) return;
    setText("");
    if (!(await ask({ do: "whisper", text }))) setText((typed) => typed || text);
  }

  return (
    <div class="whispers">
      <div
        role="log"
        aria-label={t("huddle.whispers")}
        tabIndex={view.whispers.length ? 0 : undefined}
      >
        <div>
          {view.whispers.map(({ seat, text }, index) => (
            <p key={index} class={seat === view.seat ? "whisper mine" : "whisper"}>
              <bdi class={signed && seat !== view.seat ? "whisperer" : "visually-hidden"}>
                {nameAt(view, seat)}
              </bdi>{" "}
              <bdi>{text}</bdi>
            </p>
          ))}
        </div>
      </div>
      <form class="row" onSubmit={send}>
        <input
          class="field"
          dir="auto"
          value={text}
          placeholder={t("huddle.whisper")}
          aria-label={t("huddle.whisper")}
          maxLength={MAX_TYPED}
          autocomplete="off"
          enterkeyhint="send"
          onInput={(event) => setText(event.currentTarget.value)}
        />
        <Button type="submit" look="round" icon="send" aria-label={t("huddle.send")} />
      </form>
    </div>
  );
}
