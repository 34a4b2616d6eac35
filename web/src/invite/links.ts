/** Links that another device can open, and how they are passed on. */

import { useEffect, useState } from "preact/hooks";
import { shownWindow } from "../browser/floating";
import { baseUrl } from "../browser/route";
import { Shared, useShared } from "../browser/shared";
import { recall, remember } from "../browser/storage";
import type { Addresses } from "../net/answers";
import { serverAddresses } from "../net/api";
import { toast } from "../parts/NoticeBar";
import { t } from "../text";

export const LOOPBACK = /^https?:\/\/(localhost|127\.[\d.]+|\[::1\]|0\.0\.0\.0)[:/]/;
/** A tunnel can open, drop and come back elsewhere, and a phone can arrive. */
const CHECK_MS = 2000;
const lastKnown = new Shared<Addresses | null>(null);

export async function refreshAddresses(): Promise<void> {
  const answer = await serverAddresses();
  const known = answer.failure ? (lastKnown.value ?? { addresses: [] }) : answer;
  if (JSON.stringify(known) !== JSON.stringify(lastKnown.value)) lastKnown.set(known);
}

function useServed() {
  const served = useShared(lastKnown);
  const changing = !!(served?.tunnel || served?.own_machine);
  useEffect(() => void refreshAddresses(), []);
  useEffect(() => {
    const timer = changing ? setInterval(refreshAddresses, CHECK_MS) : undefined;
    return () => clearInterval(timer);
  }, [changing]);
  return served;
}

/** The host's page may be open at localhost, which no phone can reach. The server knows better. */
export function useAddress() {
  const served = useServed();
  const offered = !served ? [] : served.addresses.length ? served.addresses : [baseUrl()];
  // Last week's pick among the home's addresses must not hide today's public link.
  const shelf = served?.tunnel ? `address.${offered[0]}` : "address";
  const [, redraw] = useState({});
  useEffect(() => {
    // A TV in another tab follows the host's pick.
    const follow = () => redraw({});
    addEventListener("storage", follow);
    return () => removeEventListener("storage", follow);
  }, []);

  function pick(address: string) {
    remember(shelf, address);
    redraw({});
  }
  const address = offered.find((each) => each === recall(shelf)) ?? offered[0];
  return { address, offered, pick, served };
}

/** Plain HTTP has no `navigator.clipboard`, but the old way still works there. */
export async function copy(text: string, near: HTMLElement): Promise<boolean> {
  const { navigator, document } = shownWindow();
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    const focused = document.activeElement as HTMLElement | null;
    const field = Object.assign(document.createElement("textarea"), {
      value: text,
      readOnly: true,
    });
    field.className = "visually-hidden";
    near.append(field); // outside an open dialog nothing can be selected
    field.select();
    field.setSelectionRange(0, text.length);
    const copied = document.execCommand("copy");
    field.remove();
    focused?.focus();
    return copied;
  }
}

export async function copyLink(link: string | undefined, near: HTMLElement | null): Promise<void> {
  const copied = link && near && (await copy(link, near));
  toast(t(copied ? "invite.copied" : "invite.notCopied"));
}

/** Through the device's own way of sharing, where it has one. */
export function shareLink(url: string | undefined, near: HTMLElement | null): Promise<void> {
  if (!url || !navigator.share) return copyLink(url, near);
  return navigator.share({ url }).catch(({ name }) => {
    if (name !== "AbortError") return copyLink(url, near);
  });
}

/** A free tunnel can come back under a new name, which this page has no way to learn. */
export const linkCanChange = (address = location.href) =>
  /\.(trycloudflare\.com|lhr\.life)$/.test(new URL(address).hostname);
