import { Icon } from "../art/Icon";
import { Button } from "../parts/controls";
import { Mute } from "../parts/Preferences";
import { t } from "../text";

/** In the place of a room's menu, on a table that is in no room. `leave` leads back to one. */
export function Corner({ leave }: { leave?: () => void }) {
  return (
    <>
      {leave ? (
        <Button look="round" icon="close" aria-label={t("tutorial.backToRoom")} onClick={leave} />
      ) : (
        <a class="button round" href="./" aria-label={t("common.toFront")}>
          <Icon name="home" />
        </a>
      )}
      <Mute />
    </>
  );
}
