import type { ComponentChildren } from "preact";
import { useCallback, useLayoutEffect, useState } from "preact/hooks";
import { t } from "../text";
import { Button } from "./controls";
import { post } from "./NoticeBar";
import type { Saying } from "./ranking";
import { Sheet } from "./Sheet";

type Props = Pick<Saying, "rank" | "words" | "picture" | "dismiss"> & {
  children?: ComponentChildren;
};

/** A notice that lasts for as long as it is drawn. A tap on it opens a sheet with the `children`. */
export function Notice({ children, ...notice }: Props) {
  const { words, picture, dismiss } = notice;
  const [open, setOpen] = useState(false);
  const [wordsRead, setWordsRead] = useState("");
  const markRead = useCallback(() => setWordsRead(words), [words]);
  useLayoutEffect(() => {
    if (!open)
      return post({ ...notice, read: wordsRead === words, markRead, open: () => setOpen(true) });
  });
  if (!open) return null;
  return (
    <Sheet title={words} onClose={() => setOpen(false)}>
      {picture}
      {children}
      {dismiss && (
        <Button look="primary" onClick={dismiss}>
          {t("room.dismiss")}
        </Button>
      )}
    </Sheet>
  );
}
