import type { Translation } from "../catalogue";
import type english from "../en/shell";

export default {} satisfies Translation<typeof english>;
