/** The key without which some servers make no room. It is kept here, and sent only in a header. */

import { recall, remember } from "../browser/storage";

/** Gives what was typed, or null if the player has no key. */
type Prompt = (wasWrong: boolean) => Promise<string | null>;

let prompt: Prompt = async () => null;

export function promptForKeyWith(given: Prompt): void {
  prompt = given;
}

/** Asks the player for the key for as long as the server does. */
export async function withHostKey<Answer extends { failure?: string; status?: number }>(
  send: (headers: Record<string, string>) => Promise<Answer>,
): Promise<Answer> {
  let key = recall("hostKey");
  for (let typed = false; ; typed = true) {
    // No key has other letters, and `fetch` would throw at them.
    const plain = key?.replace(/[^ -~]/g, "?");
    const answer = await send(plain ? { Authorization: `Bearer ${plain}` } : {});
    if (answer.failure !== "host_key") {
      if (typed && !answer.failure) remember("hostKey", key);
      return answer;
    }
    remember("hostKey", null);
    if (answer.status === 403) return answer; // this server has no key to ask for
    key = (await prompt(typed))?.trim() ?? null;
    if (key === null) return answer;
  }
}
