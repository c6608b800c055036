// The route by which `<arcade-prize>` trades a win for a code.
import type { z } from '@hono/zod-openapi';
import type { Award } from '../../../../components/prize/protocol.js';
import { award, checkCodesLeft, claimAgain, findHeld } from '../database/claims.js';
import { findPrize } from '../database/prizes.js';
import { allowancesOf } from '../limits.js';
import { readEmail } from '../prizes/email.js';
import { checkOpen, readPrizeName } from '../prizes/prize.js';
import { refuse } from '../../../referee/refusal.js';
import { entrantOf, guestWith } from './callers.js';
import type { App, Exchange, Services } from './context.js';
import * as shapes from './schemas.js';
import { body, json, refusals } from './schemas.js';

async function answer(
  exchange: Exchange,
  { recording, guest, ...claim }: z.infer<typeof shapes.Claim>,
  services: Services,
): Promise<Award> {
  const { database, replays, settings } = services;
  const { player, member } = await entrantOf(exchange, services);
  const claimant = { player: member && guest ? guestWith(guest) : player, member };
  const prize = await findPrize(database.queries, readPrizeName(claim.prize));
  const { name, consent } = prize;
  // A code stays its holder's when the prize has ended or run out.
  const isHeld = await findHeld(database.queries, name, claimant);
  const held = isHeld && (await claimAgain(database, name, claimant));
  if (held) return { code: held, consent: null };

  const [client, now] = [exchange.get('client'), services.now()];
  checkOpen(prize, now);
  const hasAgreed = claim.email !== undefined && (claim.consent ?? consent) === consent;
  const email = consent !== null && hasAgreed ? readEmail(claim.email!) : undefined;
  if (!recording) refuse('recording', 'A claim needs the recording of a win.');
  const print = await replays.run(client, 'win', { recording, prize }, now);
  if (consent !== null && !email) {
    await checkCodesLeft(database.queries, prize);
    return { code: null, consent };
  }
  const allowances = allowancesOf(client, settings);
  const code = await award(database, name, { ...claimant, email, print, now, allowances });
  return { code, consent: null };
}

export function addClaimRoute(app: App, services: Services): void {
  app.openapi(
    {
      method: 'post',
      path: '/v1/claims',
      summary: 'Trade a win for a prize’s code',
      description: 'Asking again gives the same code, so a client may always retry.',
      security: [{ player: [] }],
      request: body(shapes.Claim),
      responses: {
        200: json('The code, or that an e-mail address is needed.', shapes.Award),
        ...refusals(
          ...(['token', 'member', 'members', 'banned', 'network', 'prize', 'missing'] as const),
          ...(['unopened', 'ended', 'gone', 'email', 'rules', 'taken', 'size', 'list'] as const),
          ...(['recording', 'day', 'steps', 'early', 'time', 'newer', 'queue'] as const),
        ),
      },
    },
    async (exchange) =>
      exchange.json(await answer(exchange, exchange.req.valid('json'), services), 200),
  );
}
