import { type Classed, Drawing, disc } from "./parts";

const SPEAKER = "M3 9h4l5-4v14l-5-4H3Z";
const STROKES = {
  menu: "M4 6h16M4 12h16M4 18h16",
  sliders: "M4 7h16M4 17h16M9 3v8M15 13v8",
  close: "M6 6l12 12M18 6L6 18",
  cross: "M5 5l14 14M19 5L5 19",
  check: "M4 13l5 6L20 6",
  plus: "M12 5v14M5 12h14",
  sound: `${SPEAKER}M16 9q2 3 0 6M19 6q4 6 0 12`,
  muted: `${SPEAKER}M16 9l6 6M22 9l-6 6`,
  music: `M9 18V5l11-2v13${disc(6, 18, 3)}${disc(17, 16, 3)}`,
  help: "M7 8c0-6 10-6 10 0c0 4-5 3-5 7M12 20v.1",
  play: "M7 4l13 8-13 8Z",
  pause: "M8 5v14M16 5v14",
  next: "M5 5l10 7-10 7ZM19 5v14",
  previous: "M19 5L9 12l10 7ZM5 5v14",
  skip: "M3 6l8 6-8 6ZM13 6l8 6-8 6Z",
  rewind: "M21 6l-8 6 8 6ZM11 6l-8 6 8 6Z",
  home: "M3 12l9-8 9 8M6 10v10h12V10",
  send: "M4 4l17 8-17 8 3-8ZM7 12h6",
  download: "M12 3v12M7 10l5 5 5-5M4 20h16",
  eye: `M2 12q10-14 20 0q-10 14-20 0Z${disc(12, 12, 2)}`,
  bot: "M4 8h16v12H4ZM12 8V3M9 13v2M15 13v2",
  crown: "M5 19L3 7l5 4 4-7 4 7 5-4-2 12Z",
  pencil: "M4 20l1-5L16 4l4 4L9 19ZM13 7l4 4",
  ladder: "M7 3v18M17 3v18M7 7h10M7 12h10M7 17h10",
  lock: "M5 11h14v10H5ZM8 11V7c0-5 8-5 8 0v4",
  tv: "M3 7h18v13H3ZM8 2l4 5 4-5",
  link: "M9 15l6-6M11 6c6-7 14 1 7 7M13 18c-6 7-14-1-7-7",
  hourglass: "M6 3h12M6 21h12M7.5 3c0 7 9 11 9 18M16.5 3c0 7-9 11-9 18",
  tide: "M2 7q2.5-4 5 0t5 0t5 0t5 0M2 13q2.5-4 5 0t5 0t5 0t5 0M2 19q2.5-4 5 0t5 0t5 0t5 0",
  tables: "M4 4h6v6H4ZM14 4h6v6h-6ZM4 14h6v6H4ZM14 14h6v6h-6Z",
  float: "M8 19H3V5h18v4M12 13h9v7h-9Z",
  calendar: "M4 6h16v14H4ZM4 11h16M8 3v4M16 3v4",
  away: "M19 15A8.5 8.5 0 1 1 10 4Q8 16 19 15Z",
};

export type IconName = keyof typeof STROKES;

/** As high as a letter, in the colour of the text. */
export function Icon(props: Classed & { name: IconName }) {
  return (
    <Drawing name="icon" box="0 0 24 24" class={props.class}>
      <path d={STROKES[props.name]} />
    </Drawing>
  );
}
