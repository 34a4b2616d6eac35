import { useId, useLayoutEffect, useState } from "preact/hooks";
import { promptForKeyWith } from "../net/hostKey";
import { t } from "../text";
import { Button } from "./controls";
import { Sheet } from "./Sheet";

interface Asking {
  wasWrong: boolean;
  answer: (key: string | null) => void;
}

/** Appears when a server wants its host key. */
export function HostKeyPrompt() {
  const [asking, setAsking] = useState<Asking | null>(null);
  const faultId = useId();
  useLayoutEffect(() => {
    promptForKeyWith((wasWrong) => new Promise((answer) => setAsking({ wasWrong, answer })));
  }, []);
  if (!asking) return null;

  function finish(key: string | null) {
    setAsking(null);
    asking?.answer(key);
  }

  return (
    <Sheet title={t("trouble.host_key")} onClose={() => finish(null)}>
      <form
        class="stack"
        onSubmit={(event) => {
          event.preventDefault();
          finish(event.currentTarget.querySelector("input")?.value ?? null);
        }}
      >
        <p>{t("trouble.host_key.advice")}</p>
        {/* It has no name, so that no form can put it into an address. */}
        <input
          class="field"
          type="password"
          required
          autofocus
          placeholder={t("invite.hostKey")}
          aria-label={t("invite.hostKey")}
          aria-invalid={asking.wasWrong}
          aria-describedby={faultId}
          enterkeyhint="go"
        />
        <p id={faultId} class="fault" role="alert">
          {asking.wasWrong && t("invite.wrongKey")}
        </p>
        <Button type="submit" look="primary">
          {t("invite.useKey")}
        </Button>
      </form>
    </Sheet>
  );
}
