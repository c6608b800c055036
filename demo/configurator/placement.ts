// What a snippet needs besides the game's attributes and its look.
import { isPicture } from '../../components/core/lists.js';
import { withScheme } from '../../components/core/look-kinds.js';
import { freeText, named, toggle } from '../../components/core/option-kinds.js';
import type { Option } from '../../components/core/options.js';
import { pixels } from '../look.js';

export const OWN_FOLDER = new URL('.', location.href).href;

export const isLocal = (address: string): boolean =>
  /^https?:\/\/(localhost|127\.[\d.]+|\[::1\])([:/]|$)/.test(address);

export const address: Option<string> = {
  default: OWN_FOLDER,
  allowed: 'the address of a folder, such as https://example.com/games/, /games/ or games/',
  read(_, typed) {
    // People paste the address of a file in the folder as often as the folder's own.
    const folder = withScheme(typed).replace(/(^|\/)[\w-]+\.(js|html)$/i, '$1') || '.';
    const usable = /^(https?:\/\/[^\s?#/\\][^\s?#\\]*|[^\s?#:\\]+)$/i.test(folder);
    return usable ? folder.replace(/\/?$/, '/') : undefined;
  },
};

export const loader = toggle(true);

const side = pixels(120, 2400);

export const size = { width: named(side, { '100%': '100%' }), height: side };

const logo: Option<string> = {
  default: '',
  allowed: 'a picture’s address',
  form: 'face',
  read: (_, typed) => (isPicture(typed) ? typed : undefined),
};

export const messages = { logo, start: freeText('', 1000), lost: freeText('', 1000) };
