import type { Translation } from "../catalogue";
import type english from "../en/owner";

export default {
  addresses: "Direcciones",
  noAddress: "Ningún otro aparato de la red llega a este servidor.",
  publicLink: "Enlace público",
  "link.off": "Está apagado.",
  "link.starting": "Abriéndolo…",
  "link.slow": "Tarda en abrirse.",
  "link.refused": "Lo han rechazado. Reintentando…",
  "link.open": "Está abierto.",
  "link.dropped": "Se ha caído. Reabriéndolo…",
  rooms: "Salas",
  noRooms: "No hay salas.",
  devices: { one: "{count} aparato", other: "{count} aparatos" },
  empty: "no hay nadie",
  close: "Cerrar {code}",
  "close.question":
    "Su partida acaba para siempre y se avisa a todos. Las repeticiones de partidas acabadas se conservan.",
  backup: "Guardar una copia",
  "backup.advice": "La copia contiene todas las salas y cartas: no la compartas.",
  stop: "Detener crabpot",
  "stop.advice": "Cerrar esta pestaña no detiene crabpot.",
  "stop.question": "Todas las partidas se pausan y siguen en el próximo arranque.",
  stopped: "crabpot se ha detenido",
  "stopped.advice": "Puedes cerrar esta pestaña. Las partidas siguen en el próximo arranque.",
} satisfies Translation<typeof english>;
