import common from "./common";
import crabs from "./crabs";
import front from "./front";
import huddle from "./huddle";
import invite from "./invite";
import menu from "./menu";
import play from "./play";
import refused from "./refused";
import room from "./room";
import rules from "./rules";
import settings from "./settings";
import trouble from "./trouble";

export default {
  common,
  crabs,
  front,
  huddle,
  invite,
  menu,
  play,
  refused,
  room,
  rules,
  settings,
  trouble,
};
