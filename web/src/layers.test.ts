import { expect, test } from "vitest";

/** A folder imports only from the rows below its own. So no section imports another. */
const LAYERS = [
  ["main", "App"],
  ["room"],
  ["sections/*", "owner"],
  ["menu", "playback", "progress"],
  ["party"],
  ["invite", "settings", "play/ui"],
  ["play/input", "tv"],
  ["play/words", "play/effects"],
  ["play/state"],
  ["parts"],
  ["net", "view", "art", "sound"],
  ["text"],
  ["browser"],
  ["messages", "theme"],
];

const SOURCES = import.meta.glob<string>("./*/**/*.{ts,tsx}", {
  eager: true,
  query: "?raw",
  import: "default",
});

const folderOf = (path: string) => /^(?:sections\/|play\/)?\w+/.exec(path)?.[0] ?? path;
const depthOf = (folder: string) =>
  LAYERS.findIndex((row) => row.includes(folder.replace(/^sections\/.*/, "sections/*")));

function faults(path: string, source: string): string[] {
  const from = folderOf(path);
  if (depthOf(from) < 0) return [`${from} is in no layer`];
  return [...source.matchAll(/(?:from |import |import\()"(\.[^"]*)"/g)]
    .map(([, name = ""]) => folderOf(new URL(name, `file:///${path}`).pathname.slice(1)))
    .filter((to) => to !== from && depthOf(to) <= depthOf(from))
    .map((to) => `${path} imports ${to}`);
}

test("imports point down", () => {
  const built = Object.entries(SOURCES).filter(([path]) => !path.endsWith(".test.ts"));
  expect(built.length).toBeGreaterThan(LAYERS.length);
  expect(built.flatMap(([path, source]) => faults(path.slice(2), source))).toEqual([]);
});

test("the check finds a section that imports another, and an import that points up", () => {
  const source = 'import "../result/scores"; import { a } from "../../room/Room"; import "./b";';
  expect(faults("sections/lobby/Lobby.tsx", source)).toEqual([
    "sections/lobby/Lobby.tsx imports sections/result",
    "sections/lobby/Lobby.tsx imports room",
  ]);
});
