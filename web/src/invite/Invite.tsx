/** The ways into a room: its code, its link and the link's QR code. */

import "./invite.css";
import { type ComponentChildren, Fragment } from "preact";
import { useRef } from "preact/hooks";
import { Icon } from "../art/Icon";
import { openTvTab } from "../browser/route";
import type { View } from "../messages";
import { qrUrl } from "../net/api";
import { Button, Select } from "../parts/controls";
import { t } from "../text";
import { mayStart } from "../view/players";
import { Lasts } from "./Lasts";
import { copyLink, refreshAddresses, useAddress } from "./links";
import { ReachLine } from "./Reach";
import { ShareButton } from "./Share";

/** A tunnel's name is long, and only its end says whose it is. */
const siteOf = (url: string) => new URL(url).hostname.replace(/^[^.]{12,}\.(?=.+\.)/, "");

function Qr({ link }: { link: string | undefined }) {
  return <div class="qr">{link && <img src={qrUrl(link)} alt={t("invite.qr")} />}</div>;
}

/** In two halves, to be read aloud. It is still one word to copy. */
function Code({ code }: { code: string }) {
  return (
    <p class="room-code" translate={false}>
      <span>{code.slice(0, 3)}</span>
      <span>{code.slice(3)}</span>
    </p>
  );
}

/** The `children` stand beside the line that says how long the link lasts. */
export function Invite({ view, children }: { view: View; children?: ComponentChildren }) {
  const { address, offered, pick, served } = useAddress();
  const panel = useRef<HTMLDivElement>(null);
  const link = address && address + view.code;

  return (
    <div ref={panel} class={`panel invite ${served?.tunnel || served?.home_only ? "noted" : ""}`}>
      {view.code_hidden ? (
        <>
          <div class="qr veiled">
            <Icon name="eye" />
          </div>
          <p class="invite-words">{t("invite.codeHidden")}</p>
        </>
      ) : (
        <>
          <Qr link={link} />
          <div class="invite-words">
            <small class="soft">{t("common.roomCode")}</small>
            <Code code={view.code} />
            <p class="room-link">
              {link?.split(/(?=:\d|\/\w+$|\.[a-z])/).map((part) => (
                <Fragment key={part}>
                  {part}
                  <wbr />
                </Fragment>
              ))}
            </p>
          </div>
        </>
      )}
      {view.locked && (
        <p class="invite-note">
          <Icon name="lock" /> {t("invite.roomLocked")}
        </p>
      )}
      <ReachLine {...{ view, address, served }} />
      {/* A TV's link is for copying only once it is public. */}
      {(view.you !== null || (view.may_start && served?.tunnel)) && (
        <div class="row even">
          <Button icon="link" onClick={() => copyLink(link, panel.current)}>
            {t("invite.copyLink")}
          </Button>
          {view.you !== null && (
            <Button icon="tv" onClick={() => openTvTab(view.code)}>
              {t("invite.openTv")}
            </Button>
          )}
        </div>
      )}
      {view.you !== null && (
        <div class="row spread invite-lasts">
          <Lasts view={view} address={address} />
          {children}
        </div>
      )}
      {mayStart(view) && served?.own_machine && (served.tunnel || served.home_only) && (
        <ShareButton
          on={!!served.tunnel}
          carriers={served.own_machine.carriers}
          onChange={refreshAddresses}
        />
      )}
      {offered.length > 1 && !view.code_hidden && (
        // biome-ignore lint/a11y/noLabelWithoutControl: Select is the control
        <label class="invite-address">
          <small>{t("invite.otherAddress")}</small>
          <Select values={offered} chosen={address} draw={siteOf} onPick={pick} />
        </label>
      )}
    </div>
  );
}

/** For latecomers, in a corner of the TV. */
export function CornerInvite({ view }: { view: View }) {
  const { address } = useAddress();
  return (
    <div class="corner-invite">
      <Qr link={address && address + view.code} />
      <Code code={view.code} />
    </div>
  );
}
