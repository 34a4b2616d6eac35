import { useState } from "preact/hooks";
import { t } from "../text";
import { Button } from "./controls";
import { Sheet } from "./Sheet";

interface Props {
  action: string;
  question: string;
  onYes: () => void;
}

export function Question({ action, question, onYes, close }: Props & { close: () => void }) {
  function yes() {
    close();
    onYes();
  }
  return (
    <Sheet title={action} onClose={close}>
      <p>{question}</p>
      <div class="row even">
        <Button onClick={close}>{t("common.cancel")}</Button>
        <Button look="danger" onClick={yes}>
          {action}
        </Button>
      </div>
    </Sheet>
  );
}

/** A button for what cannot be undone: it asks first. */
export function Confirm(props: Props) {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Button look="quiet" aria-haspopup="dialog" onClick={() => setAsking(true)}>
        {props.action}
      </Button>
      {asking && <Question {...props} close={() => setAsking(false)} />}
    </>
  );
}
