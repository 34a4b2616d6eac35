// Made by scripts/generate_messages.py from server/http/answers.py. Do not edit.

export interface RoomCode {
  code: string;
}

export interface FoundRoom {
  code: string;
  expires_at: number;
  record_days: number;
  room_days: number;
}

/** Where other devices can reach this server, best first. Empty if it does not know. */
export interface Addresses {
  addresses: string[];
  tunnel?: PublicLink;
  home_only?: boolean;
  own_machine?: OwnMachine;
}

export interface LocalKey {
  key: string;
}

/** The owner's page. */
export interface Overview {
  addresses: string[];
  sharing: Sharing;
  rooms: ListedRoom[];
  can_back_up: boolean;
}

export interface PublicLink {
  state: "off" | "starting" | "slow" | "refused" | "open" | "dropped";
  moved: boolean;
}

/** What only a page on the server's own machine is told. */
export interface OwnMachine {
  key_port: number;
  system: "windows" | "macos" | "wsl" | "linux";
  carriers: string[];
  phone_seen: boolean;
}

export interface Sharing {
  state: "off" | "starting" | "slow" | "refused" | "open" | "dropped";
  address: string | null;
  cause: string;
  carriers: string[];
}

export interface ListedRoom {
  code: string;
  connections: number | null;
  idle_seconds: number;
  node: string | null;
  people: string[];
  requests: Unvouched[];
}

/** Somebody asks to be `holder`, and nobody in their room can answer. */
export interface Unvouched {
  player: number;
  name: string;
  as_player: number;
  holder: string;
}
