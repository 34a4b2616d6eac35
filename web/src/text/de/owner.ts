import type { Translation } from "../catalogue";
import type english from "../en/owner";

export default {
  addresses: "Adressen",
  noAddress: "Kein anderes Gerät im Netz erreicht diesen Server.",
  publicLink: "Öffentlicher Link",
  "link.off": "Er ist aus.",
  "link.starting": "Er entsteht …",
  "link.slow": "Er braucht länger.",
  "link.refused": "Er wurde abgelehnt. Neuer Versuch …",
  "link.open": "Er ist offen.",
  "link.dropped": "Er ist unterbrochen. Neuer Versuch …",
  rooms: "Räume",
  noRooms: "Es gibt keine Räume.",
  devices: { one: "{count} Gerät", other: "{count} Geräte" },
  empty: "niemand ist da",
  close: "{code} schließen",
  "close.question":
    "Sein Spiel endet für immer, und alle erfahren es. Aufzeichnungen fertiger Spiele bleiben.",
  backup: "Sicherung speichern",
  "backup.advice": "Eine Sicherung enthält alle Räume und Karten. Behalte sie für dich.",
  stop: "crabpot beenden",
  "stop.advice": "Diesen Tab zu schließen beendet crabpot nicht.",
  "stop.question": "Alle Spiele pausieren und gehen beim nächsten Start weiter.",
  stopped: "crabpot ist beendet",
  "stopped.advice": "Du kannst diesen Tab schließen. Die Spiele gehen beim nächsten Start weiter.",
} satisfies Translation<typeof english>;
