// Who a visitor's request is from: a guest by their browser's token, or a member by the site's JWT.
import { digest } from '../../../referee/digest.js';
import { isJwt, readMember, type Member } from '../members.js';
import { refuse, type Refusal } from '../../../referee/refusal.js';
import { bearerOf, type Exchange, type Services } from './context.js';

export interface Caller {
  player: string;
  member?: Member;
}

/** The token itself is never stored, so a copy of the database lets no one be a player. */
export function guestWith(token: string): string {
  if (/^[\w-]{20,200}$/.test(token)) return digest(token, 24);
  return refuse(
    'token',
    'Send "Authorization: Bearer" and a token of 20 to 200 letters or digits.',
  );
}

export async function callerOf(exchange: Exchange, services: Services): Promise<Caller> {
  const { settings, hint, now } = services;
  const bearer = bearerOf(exchange) ?? '';
  if (!isJwt(bearer)) return { player: guestWith(bearer) };
  const member = await readMember(bearer, settings.memberSecret, now()).catch((error: Refusal) => {
    // A list is still shown to such a member, so the owner would not notice.
    if (!error.message.includes('expired')) hint(error.message);
    throw error;
  });
  return { player: member.player, member };
}

/** For what `--members-only` keeps from guests. They can still read, and remove their scores. */
export async function entrantOf(exchange: Exchange, services: Services): Promise<Caller> {
  const caller = await callerOf(exchange, services);
  if (services.settings.membersOnly && !caller.member) {
    refuse('members', 'This is for the site’s members. Please sign in.');
  }
  return caller;
}
