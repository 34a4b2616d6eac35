/** Fails if a style sheet uses what the browsers in browsers.json lack, going by MDN's data. */

import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import postcss from "postcss";

const require = createRequire(import.meta.url);
const { css } = require("@mdn/browser-compat-data");
const PROMISED = Object.entries(require("./browsers.json"));

/** Polish, which a browser can ignore and lose nothing that a player needs. */
const OPTIONAL = [
  "forced-color-adjust",
  "overscroll-behavior",
  "text-size-adjust",
  "text-wrap",
  "user-select",
];
const UNITS = [
  [/\dcq(w|h|i|b|min|max)\b/, css.types.length.container_query_length_units],
  [/\d[dsl]v(w|h|i|b|min|max)\b/, css.types.length.viewport_percentage_units_dynamic],
  [/\dr?lh\b/, css.types.length.lh],
];

/** The build adds prefixes, so a prefixed feature counts. */
const has = (support, version) =>
  [support ?? []].flat().some(({ version_added: since, flags }) => {
    return since && !flags && Number.parseFloat(since.replace("≤", "")) <= version;
  });

const lacking = ({ __compat: { support } }) =>
  PROMISED.filter(([browser, version]) => !has(support[browser], version));

/** Each feature that a node uses, by its name, with MDN's entry if there is one. */
function featuresOf({ type, name, selector, prop, value }) {
  const words = (text, pattern) => Array.from(text.matchAll(pattern), (match) => match[1]);
  if (type === "atrule") return [[`@${name}`, css["at-rules"][name]]];
  if (type === "rule") return words(selector, /:([\w-]+)/g).map((w) => [`:${w}`, css.selectors[w]]);
  if (type !== "decl") return [];
  return [
    [prop, css.properties[prop]],
    [`${prop}: ${value}`, css.properties[prop]?.[value]],
    ...words(value, /([\w-]+)\(/g).map((w) => [`${w}()`, css.types[w] ?? css.types.color[w]]),
    ...UNITS.filter(([unit]) => unit.test(value)).map(([, entry]) => [value, entry]),
  ];
}

const isGuarded = (node) => !!node && (node.name === "supports" || isGuarded(node.parent));

for (const file of readdirSync("src", { recursive: true }).filter((f) => f.endsWith(".css"))) {
  postcss.parse(readFileSync(`src/${file}`, "utf8")).walk((node) => {
    if (isGuarded(node) || OPTIONAL.includes(node.prop)) return;
    for (const [feature, entry] of featuresOf(node)) {
      // One browser's own, such as -webkit-touch-callout.
      if (/^:?-/.test(feature)) continue;
      const browsers = entry?.__compat ? lacking(entry).map((each) => each.join(" ")) : [];
      if (browsers.length === 0) continue;
      console.error(`src/${file}:${node.source.start.line}: ${feature} is not in ${browsers}`);
      process.exitCode = 1;
    }
  });
}
