/**
 * Applies `[pattern, replacement]` pairs to a dependency's source. A pattern that is not found
 * means that the dependency has changed, and stops the build rather than shipping it unedited.
 */
export function rewrite(name, source, edits) {
  return edits.reduce((text, [pattern, replacement]) => {
    const edited = text.replace(pattern, replacement);
    if (edited === text) throw new Error(`${name} has changed: it no longer has ${pattern}`);
    return edited;
  }, source);
}
