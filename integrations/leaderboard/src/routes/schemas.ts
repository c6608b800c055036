// The shapes that check requests, and from which the OpenAPI document is made.
import { z } from '@hono/zod-openapi';
import { PERIODS } from '../../../../components/leaderboard/protocol.js';
import { STATUSES, type Code } from '../../../referee/refusal.js';

interface Json<Schema> {
  description: string;
  content: { 'application/json': { schema: Schema } };
}

export const json = <Schema extends z.ZodType>(
  description: string,
  schema: Schema,
): Json<Schema> => ({
  description,
  content: { 'application/json': { schema } },
});

export const body = <Schema extends z.ZodType>(
  schema: Schema,
): { body: Json<Schema> & { required: true } } => ({
  body: { ...json('', schema), required: true },
});

const Refusal = z
  .object({
    code: z.enum(Object.keys(STATUSES)),
    error: z.string().describe('The cause, in English.'),
    opens: z.int().optional().describe('When an unopened prize opens, in milliseconds since 1970.'),
  })
  .openapi('Refusal');

/** The answers of a route that refuses for these causes, besides those that any may. */
export function refusals(...own: Code[]): object {
  const codes: Code[] = [...own, 'request', 'rate', 'unavailable'];
  const withStatus = (status: number): Code[] => codes.filter((code) => STATUSES[code] === status);
  return Object.fromEntries(
    codes
      .map((code) => STATUSES[code])
      .map((status) => [status, json(`Refused: ${withStatus(status).join(', ')}.`, Refusal)]),
  );
}

export const DONE = json('Done.', z.object({}));

const attribute = z.union([z.string().max(12_000), z.number()], 'Allowed: text or a number.');
const rank = z.int().nullable().describe('Null below the 10,000th place.');
const board = z.string().optional().describe('A name that keeps two lists of one game apart.');
const period = z.enum(PERIODS).default('all');
const day = z
  .string()
  .optional()
  .describe('The visitor’s date as YYYY-MM-DD. It counts only with timezone=local.');

export const LineNumber = z.object({ line: z.coerce.number().int().positive() });

export const Name = z.object({ name: z.string().describe('1 to 24 characters, in any script.') });

export const ListQuery = z.object({
  period,
  limit: z.coerce.number().int().min(1).max(100).default(10),
  day,
  board,
  seed: z.string().optional().describe('random, daily or a fixed seed.'),
  attempts: z.string().optional(),
  speed: z.string().optional(),
  timezone: z.string().optional(),
  _own: z.string().optional().describe('Add it with a token, to get past a CDN’s anonymous copy.'),
});

export const Post = z
  .object({
    name: Name.shape.name.optional().describe('A guest’s. A member has the site’s name for them.'),
    recording: z
      .string()
      .describe('Of a game that is won or over. It gives the game and its rules.'),
    seed: attribute
      .optional()
      .describe('random (the default), daily, or else the recording’s own.'),
    board,
    attempts: attribute.nullish(),
    speed: attribute.optional().describe('The slowest that a real-time game was played at.'),
    timezone: z.string().optional(),
    day,
    period: period.describe('The tab that the answer’s rank is for.'),
  })
  .openapi('Post');

export const Receipt = z
  .object({
    list: z.string().describe('The id of the list that the game is on.'),
    score: z.int().describe('What the replay gave.'),
    best: z.int().nullable().describe('The score of the player’s line, if they have one.'),
    rank,
    pastDay: z
      .string()
      .nullable()
      .describe('The date that a daily game counts for, if it is over.'),
  })
  .openapi('Receipt');

const Row = z
  .object({ line: z.int(), rank, name: z.string(), score: z.int(), watchable: z.boolean() })
  .openapi('Row');

export const Standings = z
  .object({
    list: z.string().describe('The list’s id, by which the owner knows it.'),
    grace: z.int().describe('The minutes after midnight in which yesterday’s daily game is taken.'),
    membersOnly: z.boolean().describe('The server takes no guest’s score.'),
    rows: z.array(Row),
    you: z.union([Row, z.null()]).describe('The line of the player whose token was sent.'),
  })
  .openapi('Standings');

export const Claim = z
  .object({
    prize: z.string().describe('Its name.'),
    recording: z.string().nullish().describe('Of a win. Whoever has a code already needs none.'),
    email: z.string().optional(),
    consent: z.string().optional().describe('The words that were shown with the e-mail field.'),
    guest: z.string().optional().describe('A member’s token from before they signed in.'),
  })
  .openapi('Claim');

export const Award = z
  .object({
    code: z.string().nullable().describe('Null if the win is good, but `email` is needed too.'),
    consent: z.string().nullable().describe('The owner’s words to show when asking for it.'),
  })
  .openapi('Award');
