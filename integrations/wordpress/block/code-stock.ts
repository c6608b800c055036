// How many codes each of this site's lists has, as far as the editor knows.
import { countCodes, type Stock } from '../desk/codes.js';
import { postId } from './post.js';
import { shared } from './shared.js';
import { element } from './wordpress.js';

export interface Count {
  stock?: Stock;
  /** Why the site would not tell. */
  refusal?: string;
}

/** A name that is being typed is not asked about at each letter. */
const PAUSE_MS = 400;

const counts = shared<Count>({});
const latest = new Map<string, Promise<Count>>();

export async function recount(name: string): Promise<void> {
  const key = name.toLowerCase();
  const asking = countCodes(name, postId()).then(
    (stock): Count => ({ stock }),
    ({ message }: Error): Count => ({ refusal: message }),
  );
  latest.set(key, asking);
  const count = await asking;
  // A slow answer from before codes were added must not replace the one from after.
  if (latest.get(key) === asking) counts.set(key, count);
}

/** Empty until the site has answered, and for no name. */
export function useCount(name: string): Count {
  element.useEffect(() => {
    const timer = setTimeout(() => name && recount(name), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [name]);
  return counts.use(name.toLowerCase());
}
