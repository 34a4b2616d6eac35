import "./party.css";

export { Floating } from "./Floating";
export { showsAllTables } from "./givenTable";
export { Occasion } from "./Occasion";
export { Meanwhile } from "./OtherTables";
export { PartyNotices } from "./PartyNotices";
export { Plan } from "./Plan";
export { Scores } from "./Scores";
export { Split } from "./Split";
export { Tools } from "./Tools";
