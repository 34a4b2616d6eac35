import type { Translation } from "../catalogue";
import type english from "../en/invite";

export default {
  qr: "Código QR del enlace a esta sala",
  copyLink: "Copiar",
  copied: "Enlace copiado.",
  notCopied: "Este navegador no copia. Selecciona el enlace.",
  openTv: "Vista TV",
  codeHidden: "El código está oculto. Comparte el enlace en privado.",
  roomLocked: "Cerrada: no puede entrar nadie más.",
  onlyHere: "Este enlace solo sirve en este ordenador.",
  otherAddress: "¿No conecta? Prueba:",
  "tunnel.starting": "Abriendo el enlace público… Este solo sirve en casa.",
  "tunnel.slow": "El enlace público tarda en abrirse. Este solo sirve en casa.",
  "tunnel.dropped": "El enlace público se ha caído. Reabriéndolo…",
  "tunnel.moved": "El enlace público ha cambiado. Vuelve a enviarlo.",
  hostKey: "Clave del servidor",
  wrongKey: "Esa no es la clave.",
  elsewhere: "Invitar a amigos lejanos",
  carrier: "{carrier} llevará la partida a tus amigos y podrá verla entera.",
  noCarrier:
    "A este ordenador le falta un programa. Instala cloudflared u OpenSSH y reinicia crabpot.",
  share: "Abrir un enlace público",
  unshare: "Cerrar el enlace público",
  "unshare.question": "Quien entró por ese enlace se desconecta. En casa se sigue jugando.",
  phoneSeen: "Un móvil ha llegado a este ordenador.",
  "noPhone.windows":
    "¿No entra ningún móvil? En Windows, marca la wifi como «Privada» y permite crabpot en el cortafuegos. O usa un enlace público.",
  "noPhone.macos":
    "¿No entra ningún móvil? Permite crabpot en Ajustes, Red, Firewall y evita la wifi de invitados. O usa un enlace público.",
  "noPhone.linux":
    "¿No entra ningún móvil? Abre el puerto del enlace en el cortafuegos y evita la wifi de invitados. O usa un enlace público.",
  "noPhone.wsl":
    "¿No entra ningún móvil? WSL oculta este servidor. Arranca crabpot en Windows o usa un enlace público.",
  ownerPage: "Este servidor",
  "tunnel.refused": "Han rechazado el enlace público. Reintentando…",
  askForLink: "Puede que el enlace haya cambiado. Pregunta: tu sitio se guarda.",
  useKey: "Continuar",
  lasts: "El enlace dura hasta el {date}, o más si se usa.",
  fleeting: "Esta dirección no durará. No la envíes días antes.",
  plan: "Programar",
} satisfies Translation<typeof english>;
