/** The paths of the pages that saves and level ticks are kept under. */
export const storedPaths = (page) =>
  page.evaluate(() => [
    ...new Set(Object.keys(localStorage).flatMap((key) => /(?<=[ :])\/\S*(?=#)/.exec(key) ?? [])),
  ]);
