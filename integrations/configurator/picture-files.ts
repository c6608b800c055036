/** Sharp on a phone's tile, and a few kilobytes as text. */
const SIDE_PX = 160;
const LARGEST_FILE = 30_000_000;

/** A picture from the author's computer, shrunk into an address that needs no hosting. */
export async function asAddress(file: File): Promise<string> {
  if (file.size > LARGEST_FILE) throw new Error(`${file.name} is over 30 MB.`);
  const picture = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  try {
    await picture.decode();
  } catch {
    throw new Error(`${file.name} is not a picture that this browser can read.`);
  } finally {
    URL.revokeObjectURL(picture.src);
  }
  const fit = SIDE_PX / Math.max(picture.width, picture.height);
  const scale = file.type === 'image/svg+xml' ? fit : Math.min(1, fit);
  const [width, height] = [picture.width, picture.height].map((side) => Math.ceil(side * scale));
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const pen = Object.assign(canvas.getContext('2d')!, { imageSmoothingQuality: 'high' });
  pen.drawImage(picture, 0, 0, width, height);
  return canvas.toDataURL('image/webp', 0.8);
}
