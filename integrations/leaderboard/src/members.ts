// A member of the owner's site, by the JWT that its sign-in made.
import { verify } from 'hono/jwt';
import { z } from 'zod';
import { digest } from '../../referee/digest.js';
import { fitName } from '../../referee/names.js';
import { refuse } from '../../referee/refusal.js';

export interface Member {
  /** The same on every device. No token has a space, so no guest can be this player. */
  player: string;
  sub: string;
  name: string;
}

const Payload = z.object({
  sub: z.union([z.string().regex(/^[^\p{Cc}\p{Cs}]{1,255}$/u), z.int().transform(String)]),
  name: z.string(),
  exp: z.number(),
  nbf: z.number().optional(),
});

/** The site's clock may be this far ahead of the server's. */
const FAST_CLOCK_S = 300;

export const isJwt = (bearer: string): boolean => bearer.includes('.');

export async function readMember(
  jwt: string,
  secret: string | undefined,
  now: number,
): Promise<Member> {
  if (!secret) refuse('member', 'The server knows no members: it needs --member-secret.');
  // Hono's own messages quote the JWT, and its checks of the time allow for no clock but its own.
  const signed = await verify(jwt, secret, {
    alg: 'HS256',
    exp: false,
    nbf: false,
    iat: false,
  }).catch(() =>
    refuse('member', 'The member’s JWT is not signed by HS256 with the server’s --member-secret.'),
  );
  const { data, error } = Payload.safeParse(signed);
  if (!data) refuse('member', `The member’s JWT has no usable "${error.issues[0].path.join()}".`);
  const { sub, name, exp, nbf = 0 } = data;
  if (exp * 1000 <= now) refuse('member', 'The member’s JWT has expired.');
  if ((nbf - FAST_CLOCK_S) * 1000 > now) refuse('member', 'The member’s JWT is not valid yet.');
  return { player: digest(`member ${sub}`, 24), sub, name: fitName(name) };
}
