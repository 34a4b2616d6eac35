import crabs from "./crabs";
import play from "./play";
import shell from "./shell";

export default { shell, play, crabs };
