import type { Translation } from "../catalogue";
import type english from "../en/owner";

export default {
  addresses: "Adresses",
  noAddress: "Aucun autre appareil du réseau n’atteint ce serveur.",
  publicLink: "Lien public",
  "link.off": "Il est fermé.",
  "link.starting": "Ouverture…",
  "link.slow": "Il tarde à s’ouvrir.",
  "link.refused": "Il a été refusé. Nouvel essai…",
  "link.open": "Il est ouvert.",
  "link.dropped": "Il est coupé. Réouverture…",
  rooms: "Salons",
  noRooms: "Il n’y a aucun salon.",
  devices: { one: "{count} appareil", other: "{count} appareils" },
  empty: "personne n’est là",
  close: "Fermer {code}",
  "close.question":
    "Sa partie s’arrête pour de bon et les joueurs sont prévenus. Les parties finies restent à revoir.",
  backup: "Enregistrer une copie",
  "backup.advice":
    "La copie contient tous les salons et toutes les mains\u00a0: garde-la pour toi.",
  stop: "Arrêter crabpot",
  "stop.advice": "Fermer cet onglet n’arrête pas crabpot.",
  "stop.question": "Toutes les parties sont en pause et reprennent au prochain démarrage.",
  stopped: "crabpot est arrêté",
  "stopped.advice": "Tu peux fermer cet onglet. Les parties reprennent au prochain démarrage.",
} satisfies Translation<typeof english>;
