import type { Translation } from "../catalogue";
import type english from "../en/tutorial";

export default {} satisfies Translation<typeof english>;
