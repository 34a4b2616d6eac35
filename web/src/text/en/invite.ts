export default {
  qr: "QR code of the link to this room",
  copyLink: "Copy link",
  copied: "Link copied.",
  notCopied: "This browser won’t copy. Select the link instead.",
  openTv: "TV view",
  codeHidden: "The code is hidden. Share the link in private.",
  roomLocked: "Locked: nobody new can join.",
  onlyHere: "This link works on this computer only.",
  otherAddress: "Phones can’t connect? Try:",
  "tunnel.starting": "Opening the public link… This one works at home only.",
  "tunnel.slow": "The public link is slow to open. This one works at home only.",
  "tunnel.dropped": "The public link is down. Reopening it…",
  "tunnel.moved": "The public link has changed. Send it to your friends again.",
  hostKey: "Host key",
  wrongKey: "That isn’t the key.",
  elsewhere: "Invite friends elsewhere",
  carrier: "{carrier} will carry the game to your friends, and can see all of it.",
  noCarrier:
    "This needs a program that this computer lacks. Install cloudflared or OpenSSH, and start crabpot again.",
  share: "Open a public link",
  unshare: "Close the public link",
  "unshare.question": "Everybody who came by that link is cut off. Players at home go on.",
  phoneSeen: "A phone has reached this computer.",
  "noPhone.windows":
    "No phone gets in? In Windows, set this Wi-Fi to “Private” and let crabpot through the firewall. Or use a public link.",
  "noPhone.macos":
    "No phone gets in? Allow crabpot in System Settings, Network, Firewall, and keep off guest Wi-Fi. Or use a public link.",
  "noPhone.linux":
    "No phone gets in? Open the link’s port in the firewall, and keep off guest Wi-Fi. Or use a public link.",
  "noPhone.wsl":
    "No phone gets in? WSL hides this server. Start crabpot in Windows itself, or use a public link.",
  ownerPage: "This server",
  "tunnel.refused": "The public link was refused. Trying again…",
  askForLink: "The link may have changed. Ask your host: your seat is kept.",
  useKey: "Continue",
} as const;
