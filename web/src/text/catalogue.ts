/** The shape of a catalogue, and how one of its phrases is filled in. */

/** A phrase that depends on `{count}`. `Intl.PluralRules` picks the form. */
export type Plural = { one: string; other: string } & Partial<Record<Intl.LDMLPluralRule, string>>;
export type Phrase = string | Plural;
export type Catalogue = Record<string, Phrase>;
export type Values = Record<string, string | number>;

/** The names between braces in a phrase. */
export type Placeholders<L> = L extends { other: infer Form }
  ? "count" | Placeholders<Form>
  : L extends `${string}{${infer Name}}${infer Rest}`
    ? Name | Placeholders<Rest>
    : never;

export const PLACEHOLDER = /\{(\w+)\}/g;
const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
const DIRECTION_OVERRIDES = /[\u202a-\u202e]/g;

/** Keeps a right-to-left name from reordering the sentence around it. */
export function isolate(name: string): string {
  const plain = name.replace(DIRECTION_OVERRIDES, "");
  return RIGHT_TO_LEFT.test(plain) ? `\u2068${plain}\u2069` : plain;
}

// Making these costs more than all else in a phrase, and every swap fills a dozen phrases.
const grammars = new Map<string, [Intl.PluralRules, Intl.NumberFormat]>();

/** In one pass, so that a name such as `{count}` or `$1` appears as it was typed. */
export function fill(phrase: Phrase, values: Values, language: string): string {
  const grammar = grammars.get(language) ?? [
    new Intl.PluralRules(language),
    new Intl.NumberFormat(language),
  ];
  grammars.set(language, grammar);
  const [plurals, numbers] = grammar;
  const form =
    typeof phrase === "string"
      ? phrase
      : (phrase[plurals.select(Number(values.count))] ?? phrase.other);
  return form.replace(PLACEHOLDER, (placeholder, name: string) => {
    const value = values[name] ?? placeholder;
    return typeof value === "number" ? numbers.format(value) : isolate(value);
  });
}
