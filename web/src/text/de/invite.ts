import type { Translation } from "../catalogue";
import type english from "../en/invite";

export default {
  qr: "QR-Code des Links zu diesem Raum",
  copyLink: "Kopieren",
  copied: "Link kopiert.",
  notCopied: "Dieser Browser kopiert nicht. Markiere den Link.",
  openTv: "TV-Ansicht",
  codeHidden: "Der Code ist verborgen. Teile den Link privat.",
  roomLocked: "Gesperrt: Niemand kommt mehr herein.",
  onlyHere: "Dieser Link geht nur auf diesem Computer.",
  otherAddress: "Kein Zugang? Versuche:",
  "tunnel.starting": "Der öffentliche Link entsteht … Dieser geht nur zu Hause.",
  "tunnel.slow": "Der öffentliche Link braucht länger. Dieser geht nur zu Hause.",
  "tunnel.dropped": "Der öffentliche Link ist unterbrochen. Neuer Versuch …",
  "tunnel.moved": "Der öffentliche Link ist neu. Schick ihn noch einmal herum.",
  hostKey: "Host-Schlüssel",
  wrongKey: "Das ist nicht der Schlüssel.",
  elsewhere: "Freunde anderswo einladen",
  carrier: "{carrier} überträgt das Spiel zu deinen Freunden und kann alles mitlesen.",
  noCarrier:
    "Dafür fehlt diesem Computer ein Programm. Installiere cloudflared oder OpenSSH und starte crabpot neu.",
  share: "Öffentlichen Link öffnen",
  unshare: "Öffentlichen Link schließen",
  "unshare.question": "Wer über diesen Link kam, wird getrennt. Zu Hause geht es weiter.",
  phoneSeen: "Ein Handy hat diesen Computer erreicht.",
  "noPhone.windows":
    "Kein Handy kommt rein? Stelle das WLAN in Windows auf „Privat“ und erlaube crabpot in der Firewall. Oder nimm einen öffentlichen Link.",
  "noPhone.macos":
    "Kein Handy kommt rein? Erlaube crabpot unter Systemeinstellungen, Netzwerk, Firewall und meide Gast-WLAN. Oder nimm einen öffentlichen Link.",
  "noPhone.linux":
    "Kein Handy kommt rein? Öffne den Port des Links in der Firewall und meide Gast-WLAN. Oder nimm einen öffentlichen Link.",
  "noPhone.wsl":
    "Kein Handy kommt rein? WSL verbirgt diesen Server. Starte crabpot direkt in Windows oder nimm einen öffentlichen Link.",
  ownerPage: "Dieser Server",
  "tunnel.refused": "Der öffentliche Link wurde abgelehnt. Neuer Versuch …",
  askForLink: "Vielleicht ist der Link neu. Frag nach: Dein Platz bleibt dir.",
  useKey: "Weiter",
  lasts: "Der Link gilt bis {date}, bei Nutzung länger.",
  fleeting: "Diese Adresse hält nicht. Nicht Tage vorher verschicken.",
  plan: "Planen",
} satisfies Translation<typeof english>;
