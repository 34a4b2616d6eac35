import { type ComponentChildren, createPortal } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { shownWindow } from "../browser/floating";
import { onBack } from "../browser/route";
import { disarm } from "../browser/strayInput";
import { t } from "../text";
import { Button } from "./controls";
import { NoticeBar } from "./NoticeBar";

interface Props {
  title: string;
  onClose: () => void;
  footer?: ComponentChildren;
  children: ComponentChildren;
}

/** A modal dialog, open for as long as it is drawn. */
export function Sheet({ title, onClose, footer, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  const { document } = shownWindow();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    disarm(element);
    const stop = onBack(() => element?.close());
    return () => {
      stop();
      element?.close(); // which gives the focus back
      disarm([...document.querySelectorAll("main, dialog[open]")].at(-1));
    };
  }, []);

  return createPortal(
    // biome-ignore lint/a11y/useKeyWithClickEvents: the click is on the backdrop; its key is Escape
    <dialog
      ref={dialog}
      class="sheet panel"
      aria-labelledby={id}
      // Closing is told late, by when another sheet may have taken this one's place.
      onClose={(event) => event.currentTarget.isConnected && onClose()}
      onClick={(event) => event.target === dialog.current && onClose()}
    >
      <div class="sheet-head">
        <h2 id={id}>{title}</h2>
        <Button look="round" icon="close" aria-label={t("common.close")} onClick={onClose} />
      </div>
      <NoticeBar inSheet />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div class="sheet-body stack" tabIndex={0}>
        {children}
      </div>
      {footer && <div class="sheet-foot row">{footer}</div>}
    </dialog>,
    document.body,
  );
}
