/** Taking a replay away: its file and, if the server has it, its link. */

import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { Icon } from "../../art/Icon";
import { shareLink, useAddress } from "../../invite/links";
import { Button } from "../../parts/controls";
import { t } from "../../text";

export function Keepsakes({ record, id }: { record: File; id: string | null }) {
  const { address } = useAddress();
  const row = useRef<HTMLDivElement>(null);
  const url = useMemo(() => URL.createObjectURL(record), [record]);
  useLayoutEffect(() => () => URL.revokeObjectURL(url), [url]);
  const link = address && `${address}?replay=${encodeURIComponent(id ?? "")}`;
  const [share, download] = [t("replay.share"), t("replay.download")];
  return (
    <div ref={row} class="replay-keepsakes">
      {id && (
        <Button
          look="round"
          icon="link"
          title={share}
          aria-label={share}
          onClick={() => shareLink(link, row.current)}
        />
      )}
      <a
        class="button round"
        href={url}
        download={record.name}
        title={download}
        aria-label={download}
      >
        <Icon name="download" />
      </a>
    </div>
  );
}
