import type { Translation } from "../catalogue";
import type english from "../en/crabs";

export default {} satisfies Translation<typeof english>;
