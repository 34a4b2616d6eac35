import type { Kind, Seat } from "../../messages";
import type { Row } from "./cards";

export type Fixture = "call" | "signal" | "confirm" | "claim" | "license" | "pot";

/** A part of the table that a tutorial or a hint can point at. */
export type Spot = `${Row}:${Kind}` | `seat:${Seat}` | Fixture;
