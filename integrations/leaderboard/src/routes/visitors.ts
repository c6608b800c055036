// The routes by which the element changes a list, or watches one of its games.
import { z } from '@hono/zod-openapi';
import { readPlace } from '../database/places.js';
import { readRecording, removePlayer, rename } from '../database/players.js';
import { enter } from '../database/posts.js';
import { presentDay, spanOf } from '../../../referee/days.js';
import { allowancesOf } from '../limits.js';
import { readName } from '../../../referee/names.js';
import { refuse } from '../../../referee/refusal.js';
import { callerOf, entrantOf } from './callers.js';
import type { App, Services } from './context.js';
import * as shapes from './schemas.js';
import { body, DONE, json, refusals } from './schemas.js';

const security = [{ player: [] }];

export function addVisitorRoutes(app: App, services: Services): void {
  const { database, replays, settings, now } = services;
  const { queries } = database;

  app.openapi(
    {
      method: 'post',
      path: '/v1/scores',
      summary: 'Enter a game',
      description: 'Posting the same game again changes nothing, so a client may always retry.',
      security,
      request: body(shapes.Post),
      responses: {
        200: json('The game is stored.', shapes.Receipt),
        ...refusals(
          ...(['list', 'token', 'banned', 'taken', 'attempts', 'lists', 'size', 'name'] as const),
          ...(['member', 'members'] as const),
          ...(['abuse', 'recording', 'day', 'steps', 'early', 'time', 'newer', 'queue'] as const),
        ),
      },
    },
    async (exchange) => {
      const { player, member } = await entrantOf(exchange, services);
      const post = exchange.req.valid('json');
      const name = member?.name ?? readName(post.name ?? '', settings);
      const [client, posted] = [exchange.get('client'), now()];
      const verdict = await replays.run(client, 'score', post, posted);
      const allowances = allowancesOf(client, settings);
      await enter(database, { ...verdict, player, name, posted, allowances });
      const { list, day, score } = verdict;
      const own = await readPlace(
        queries,
        { list: list.id, span: spanOf(post.period, day) },
        player,
      );
      const receipt = { list: list.id, score, best: own?.score ?? null, rank: own?.rank ?? null };
      const pastDay = day < presentDay(list.zone, posted, post.day) ? day : null;
      return exchange.json({ ...receipt, pastDay }, 200);
    },
  );

  app.openapi(
    {
      method: 'get',
      path: '/v1/lines/{line}/recording',
      summary: 'The recording of a line',
      request: { params: shapes.LineNumber },
      responses: {
        200: json('The recording.', z.object({ recording: z.string() })),
        ...refusals('missing', 'sealed'),
      },
    },
    async (exchange) => {
      const { line } = exchange.req.valid('param');
      return exchange.json({ recording: await readRecording(queries, line, now()) }, 200);
    },
  );

  app.openapi(
    {
      method: 'put',
      path: '/v1/player',
      summary: 'Change the name on all of the player’s lines',
      security,
      request: body(shapes.Name),
      responses: { 200: DONE, ...refusals('token', 'member', 'size', 'name', 'abuse') },
    },
    async (exchange) => {
      const { player, member } = await callerOf(exchange, services);
      if (member) refuse('request', 'A member has the site’s name for them.');
      await rename(database, player, readName(exchange.req.valid('json').name, settings));
      return exchange.json({}, 200);
    },
  );

  app.openapi(
    {
      method: 'delete',
      path: '/v1/player',
      summary: 'Remove the player’s name, and their lines on every list',
      security,
      responses: { 200: DONE, ...refusals('token', 'member') },
    },
    async (exchange) => {
      await removePlayer(database, (await callerOf(exchange, services)).player);
      return exchange.json({}, 200);
    },
  );
}
