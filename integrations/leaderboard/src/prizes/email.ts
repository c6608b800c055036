import { z } from 'zod';
import { tidy } from '../../../../components/core/text.js';
import { refuse } from '../../../referee/refusal.js';

const LONGEST = 254;

/** An address from whatever it was typed or pasted as, such as `Ada <ada@example.com>`. */
export function readEmail(typed: string): string {
  const unusable = (): never => refuse('email', 'That is not an e-mail address.');
  if (typed.length > 2 * LONGEST || /\p{M}{6}/u.test(typed)) unusable();
  const bare = /<([^<>]*)>/.exec(typed)?.[1] ?? typed;
  const email = tidy(bare.normalize('NFKC'))
    .replace(/^mailto:|[.,;]+$/gi, '')
    .replace(/ *@ */, '@')
    .replace(/@.*/, (domain) => domain.toLowerCase());
  const isWhole = /^[^\p{C}<>(),;:]+@([\p{L}\p{M}\p{N}-]+\.)+[\p{L}\p{M}\p{N}-]{2,}$/u.test(email);
  return isWhole && email.length <= LONGEST && z.regexes.unicodeEmail.test(email)
    ? email
    : unusable();
}

/** The same for all the spellings that reach one inbox. Its hash is stored, so it never changes. */
export function mailboxOf(email: string): string {
  const [user, domain] = email.toLowerCase().split('@');
  const untagged = user.replace(/(?<=.)\+.*/, '');
  return /^g(oogle)?mail\.com$/.test(domain)
    ? `${untagged.replaceAll('.', '')}@gmail.com`
    : `${untagged}@${domain}`;
}
