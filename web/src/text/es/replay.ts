import type { Translation } from "../catalogue";
import type english from "../en/replay";

export default {} satisfies Translation<typeof english>;
