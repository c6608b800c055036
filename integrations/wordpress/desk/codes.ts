// The one-time codes that this site keeps for a prize, for the block editor and the plugin's page.
import { readCodes } from '../../referee/codes.js';
import { __, _n, sprintf } from '../dates/i18n.js';

export interface Stock {
  left: number;
  claims: number;
}

interface Outcome extends Stock {
  added: number;
  repeated: number;
}

interface Call {
  path: string;
  method?: 'POST';
  data?: object;
}

declare const wp: { apiFetch<Answer>(call: Call): Promise<Answer> };

const ROUTE = '/arcade-elements/v1/desk/codes';

async function ask<Answer>(call: Call): Promise<Answer> {
  try {
    return await wp.apiFetch<Answer>(call);
  } catch (cause) {
    // The plugin's refusals have the first, and WordPress's the second.
    const { error, message } = Object(cause) as { error?: string; message?: string };
    const sentence = error || message || __('The site did not answer.', 'arcade-elements');
    throw new Error(sentence, { cause });
  }
}

/** `post` is the id of the post that is being edited, or 0. It rejects as `addCodes` does. */
export const countCodes = (prize: string, post: number): Promise<Stock> =>
  ask({ path: `${ROUTE}?prize=${encodeURIComponent(prize)}&post=${post}` });

/** Gives the outcome in words, or rejects with an `Error` whose message is fit to show. */
export async function addCodes(prize: string, post: number, text: string): Promise<string> {
  const data = { prize, post, codes: readCodes(text) };
  const { added, repeated, left } = await ask<Outcome>({ path: ROUTE, method: 'POST', data });
  const sentences = [
    sprintf(_n('%d code added.', '%d codes added.', added, 'arcade-elements'), added),
    repeated > 0 && sprintf(__('%d left out as repeated.', 'arcade-elements'), repeated),
    sprintf(__('%d left.', 'arcade-elements'), left),
  ];
  return sentences.filter(Boolean).join(' ');
}
