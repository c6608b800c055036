/** Gives a function that tells the page's author of a mistake, once for each message. */
export function warner(tag: string): (message: string) => void {
  const said = new Set<string>();
  return (message) => {
    if (!said.has(message)) console.warn(`<${tag}> ${message}`);
    said.add(message);
  };
}
