/** A party as an iCalendar file (RFC 5545). */

const LINE_OCTETS = 75;

export interface Appointment {
  title: string;
  /** Unix seconds. */
  startsAt: number;
  link: string;
  description: string;
}

const utc = (ms: number) => new Date(ms).toISOString().replace(/[-:]|\.\d+/g, "");

const text = (words: string) => words.replace(/[\\;,]/g, "\\$&").replace(/\r\n?|\n/g, "\\n");

/** A long line goes on after a line break and a space, but never in the middle of a character. */
function fold(line: string): string {
  let folded = "";
  let octets = 0;
  for (const character of line) {
    const { length } = new TextEncoder().encode(character);
    if (octets + length > LINE_OCTETS) {
      folded += "\r\n ";
      octets = 1;
    }
    folded += character;
    octets += length;
  }
  return folded;
}

export function calendarFile({ title, startsAt, link, description }: Appointment): string {
  const lines = [
    "BEGIN:VCALENDAR",
    "VERSION:2.0",
    "PRODID:-//crabpot//EN",
    "BEGIN:VEVENT",
    // A weekly group has one link, and next week's party must not replace this week's.
    `UID:${text(`${startsAt}@${link}`)}`,
    `DTSTAMP:${utc(Date.now())}`,
    `DTSTART:${utc(startsAt * 1000)}`,
    "DURATION:PT1H",
    `SUMMARY:${text(title)}`,
    `DESCRIPTION:${text(description)}`,
    `LOCATION:${text(link)}`,
    `URL:${link}`,
    "END:VEVENT",
    "END:VCALENDAR",
  ];
  return lines.map((line) => `${fold(line)}\r\n`).join("");
}
