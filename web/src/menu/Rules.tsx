import { CardBack } from "../art/CardBack";
import { CardFace } from "../art/CardFace";
import { Crab } from "../art/Crab";
import { GestureIcon } from "../art/GestureIcon";
import { License } from "../art/License";
import { Pot } from "../art/Pot";
import { Token } from "../art/Token";
import { IMITATION_CRAB, type View } from "../messages";
import { t } from "../text";

const PICTURES = {
  collect: () => <CardFace kind={1} />,
  signal: () => <GestureIcon gesture="wink" />,
  call: () => <Token />,
  steal: () => <Crab avatar={3} mood="smug" />,
  turns: () => <License />,
  ocean: () => <CardBack />,
  double: () => <Crab avatar={6} mood="happy" />,
  end: () => <Pot tokens={3} />,
  wild: () => <CardFace kind={IMITATION_CRAB} />,
};
type Rule = keyof typeof PICTURES;
const ALL = Object.keys(PICTURES) as Rule[];

function RuleList({ rules, class: kind }: { rules: Rule[]; class: string }) {
  return (
    <ol class={kind}>
      {rules.map((rule) => (
        <li key={rule}>
          {PICTURES[rule]()}
          <p>
            <b>{t(`shell.rule.${rule}`)}</b> {t(`shell.rule.${rule}.how`)}
          </p>
        </li>
      ))}
    </ol>
  );
}

export function Rules({ view }: { view: View }) {
  return (
    <RuleList class="rules" rules={ALL.filter((rule) => rule !== "wild" || view.settings.wild)} />
  );
}

/** For a big screen to show during the huddle. */
export function RulesInBrief() {
  return <RuleList class="rules brief pool" rules={ALL.slice(0, 4)} />;
}
