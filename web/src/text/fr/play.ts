import type { Translation } from "../catalogue";
import type english from "../en/play";

export default {} satisfies Translation<typeof english>;
