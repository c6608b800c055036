const SLICE_MS = 8;

/**
 * Runs long work without blocking the page. The first slice runs at once.
 * Gives undefined if the work stopped being wanted on the way.
 */
export async function inSlices<T>(
  work: Generator<void, T>,
  wanted: () => boolean,
): Promise<T | undefined> {
  do {
    for (const deadline = performance.now() + SLICE_MS; performance.now() < deadline;) {
      const { done, value } = work.next();
      if (done) return value;
    }
    await new Promise((resolve) => setTimeout(resolve));
  } while (wanted());
  return undefined;
}
