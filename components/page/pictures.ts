// The pictures that a page's games show, each fetched and decoded once.
const decoded = new Map<string, HTMLImageElement>();

/** False if it cannot be shown. */
export async function loadPicture(address: string): Promise<boolean> {
  const picture = Object.assign(new Image(), { alt: '', draggable: false, src: address });
  // A browser may decline to decode a large picture ahead of time, and still show it.
  const shows = await picture.decode().then(
    () => true,
    () => !!picture.naturalWidth,
  );
  if (shows) decoded.set(address, picture);
  return shows;
}

/** For a canvas to draw. It is shared, so it never goes in the page. */
export const decodedPicture = (address: string): HTMLImageElement | undefined =>
  decoded.get(address);

/** A copy that is ready to be drawn, if the picture has loaded. */
export const pictureAt = (address: string): HTMLImageElement | undefined =>
  decoded.get(address)?.cloneNode() as HTMLImageElement | undefined;
