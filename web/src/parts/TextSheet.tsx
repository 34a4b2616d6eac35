import { useId, useState } from "preact/hooks";
import { t } from "../text";
import { Button } from "./controls";
import { Sheet } from "./Sheet";

interface Props {
  title: string;
  hint: string;
  initial: string;
  /** Tells whether the table took it. If not, the text stays to be mended. */
  save: (text: string) => Promise<boolean>;
  close: () => void;
}

/** Far more than the table takes. It counts letters, and says if they are too many. */
const MAX_TYPED = 500;

/** Asks for one line of text. */
export function TextSheet({ title, hint, initial, save, close }: Props) {
  const [text, setText] = useState(initial);
  const hintId = useId();
  async function submit(event: Event) {
    event.preventDefault();
    if (text === initial || (await save(text))) close();
  }
  return (
    <Sheet title={title} onClose={close}>
      <p id={hintId}>{hint}</p>
      <form class="row" onSubmit={submit}>
        <input
          class="field"
          dir="auto"
          value={text}
          aria-label={title}
          aria-describedby={hintId}
          maxLength={MAX_TYPED}
          autocomplete="off"
          autofocus
          enterkeyhint="done"
          onInput={(event) => setText(event.currentTarget.value)}
        />
        <Button type="submit" look="primary">
          {t("common.save")}
        </Button>
      </form>
    </Sheet>
  );
}
