import { desk } from './catalog.js';
import { components, h, type Drawn } from './wordpress.js';

/** To the plugin's own page, in a new tab. Nothing for a user who may not open it. */
export const deskLink = (text: string): Drawn =>
  !!desk &&
  h(
    'p',
    { key: 'desk', style: { margin: '8px 0 0' } },
    h(components.ExternalLink, { href: desk }, text),
  );
