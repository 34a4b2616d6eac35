/** Document Picture-in-Picture: the room's sections move to a window that stays above the call. */

import { type ComponentChildren, createPortal } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Crab } from "../art/Crab";
import { Sea } from "../art/Sea";
import { floating } from "../browser/floating";
import { keepFocus } from "../browser/focus";
import type { InRoom } from "../net/ask";
import { Button } from "../parts/controls";
import { toast } from "../parts/NoticeBar";
import { language, t } from "../text";
import { playerWith } from "../view/players";

const SIZE = { width: 340, height: 460 };

/** Returns once they have loaded, since the table measures itself when it is first drawn. */
function copyStyles(to: Document): Promise<unknown> {
  const hrefsIn = (page: Document) =>
    Array.from(page.querySelectorAll<HTMLLinkElement>("link[rel=stylesheet]"), ({ href }) => href);
  const missing = hrefsIn(document).filter((href) => !hrefsIn(to).includes(href));
  const load = (href: string) =>
    new Promise((done) => {
      const link = { rel: "stylesheet", href, onload: done, onerror: done };
      to.head.append(Object.assign(to.createElement("link"), link));
    });
  return Promise.all(missing.map(load));
}

async function float(): Promise<void> {
  const small = await window.documentPictureInPicture.requestWindow(SIZE).catch(() => null);
  if (!small) return toast(t("party.float.refused"));
  // A section that is fetched later brings its own styles.
  const later = new MutationObserver(() => copyStyles(small.document));
  later.observe(document.head, { childList: true });
  small.addEventListener("pagehide", () => {
    later.disconnect();
    if (floating.value === small) floating.set(null);
  });
  await copyStyles(small.document);
  if (small.closed) return;
  small.document.title = "crabpot";
  floating.set(small.window);
  keepFocus();
}

export function FloatButton() {
  if (!window.documentPictureInPicture || floating.value) return null;
  const label = t("party.float");
  return <Button look="round" icon="float" aria-label={label} title={label} onClick={float} />;
}

type Props = InRoom & { into: Window; children: ComponentChildren };

export function Floating({ view, ask, into, children }: Props) {
  into.document.documentElement.lang = language();
  useLayoutEffect(() => {
    // A table that is drawn afresh needs the clocks as they stand now.
    ask({ do: "look" });
    return () => {
      if (floating.value === into) floating.set(null);
      into.close();
      ask({ do: "look" });
    };
  }, [into]);
  return (
    <>
      <main class="section centred">
        <Crab avatar={playerWith(view, view.you)?.avatar ?? 0} class="mascot" />
        <div class="panel stack">
          <h1>{t("party.floating")}</h1>
          <Button look="primary" onClick={() => floating.set(null)}>
            {t("party.float.back")}
          </Button>
        </div>
      </main>
      {createPortal(
        <>
          <Sea />
          {children}
        </>,
        into.document.body,
      )}
    </>
  );
}
