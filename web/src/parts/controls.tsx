/** The browser's own inputs, dressed: they come with their keyboard and their spoken names. */

import type { ButtonHTMLAttributes, ComponentChildren, ComponentProps } from "preact";
import { useId } from "preact/hooks";
import { Icon } from "../art/Icon";
import { disarm } from "../browser/strayInput";

type ButtonProps = Omit<ButtonHTMLAttributes, "class" | "icon"> & {
  /** The theme's classes: "primary big". */
  look?: string;
  icon?: ComponentProps<typeof Icon>["name"];
};

export function Button({ look = "", icon, children, ...rest }: ButtonProps) {
  return (
    <button type="button" class={`button ${look}`} {...rest}>
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

interface ChoiceProps<Value> {
  legend: string;
  class?: string;
  values: readonly Value[];
  chosen: Value | undefined;
  draw: (value: Value) => ComponentChildren;
  onPick: (value: Value) => void;
  /** Shown, but not to be picked. */
  barred?: (value: Value) => boolean;
}

/** One of a few. */
export function Choice<Value>(props: ChoiceProps<Value>) {
  const { legend, values, chosen, draw, onPick } = props;
  const name = useId();
  return (
    <fieldset class={`choice ${props.class ?? ""}`}>
      <legend>{legend}</legend>
      {values.map((value) => (
        <label
          key={value}
          class={value === chosen ? "option chosen" : "option"}
          data-barred={props.barred?.(value)}
        >
          <input
            type="radio"
            name={name}
            checked={value === chosen}
            disabled={props.barred?.(value)}
            onChange={() => onPick(value)}
          />
          {draw(value)}
        </label>
      ))}
    </fieldset>
  );
}

interface SettingProps {
  label: string;
  hint?: string;
  children: ComponentChildren;
}

export function Setting({ label, hint, children }: SettingProps) {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the control is the child
    <label class="setting">
      <span>
        <b>{label}</b> {hint && <small class="soft">{hint}</small>}
      </span>
      {children}
    </label>
  );
}

export function Switch({ on, onFlip }: { on: boolean; onFlip: (on: boolean) => void }) {
  function flip(event: Event) {
    disarm((event.currentTarget as Element).closest("label"));
    onFlip(!on);
  }
  return <input type="checkbox" class="switch" checked={on} onChange={flip} />;
}

type SelectProps<Value> = Omit<ChoiceProps<Value>, "legend" | "class" | "barred"> & {
  label?: string;
};

/** One of many. */
export function Select<Value>({ label, values, chosen, draw, onPick }: SelectProps<Value>) {
  return (
    <select
      class="field"
      aria-label={label}
      value={values.indexOf(chosen as Value)}
      onChange={(event) => onPick(values[event.currentTarget.selectedIndex] as Value)}
    >
      {values.map((value, index) => (
        <option key={value} value={index}>
          {draw(value)}
        </option>
      ))}
    </select>
  );
}
