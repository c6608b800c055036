// A prize's server on a loopback port, which gives a code for any won game and notes each claim.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { replay } from '../../components/engine.js';

const HEADERS = {
  'arcade-leaderboard': '1',
  'access-control-allow-origin': '*',
  'access-control-allow-headers': 'authorization, content-type',
  'access-control-expose-headers': 'arcade-leaderboard',
};

/** It lasts as long as the test `t`. A code is `CODE-` and the score, which tells the games apart. */
export async function startClaims(t, { needsEmail = false } = {}) {
  const claims = [];
  const server = createServer(async (request, response) => {
    const send = (status, body) => response.writeHead(status, HEADERS).end(JSON.stringify(body));
    if (request.method === 'OPTIONS') return send(200, {});
    if (request.url !== '/v1/claims') return send(200, { rows: [], you: null });
    const claim = await json(request);
    claims.push(claim);
    const state = claim.recording && replay(claim.recording).state;
    if (state?.status !== 'won') return send(422, { code: 'win', error: 'That is no win.' });
    if (needsEmail && !claim.email) return send(200, { code: null, consent: '' });
    return send(200, { code: `CODE-${state.score}`, consent: null });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  t.after(() => {
    server.close();
    server.closeAllConnections();
  });
  const host = `127.0.0.1:${server.address().port}`;
  const address = `http://${host}`;
  return {
    host,
    address,
    claims,
    /** As `beforeLoad`, it answers for the manual's server. */
    asExample: (page) =>
      page.route('https://scores.example.com/**', async (route) => {
        const url = route.request().url().replace('https://scores.example.com', address);
        await route.fulfill({ response: await route.fetch({ url }) });
      }),
  };
}

/** For a game that one press of the left arrow wins. `scope` is a page or a frame. */
export const winAtOnce = (scope) => scope.locator('[part~=board]:visible').press('ArrowLeft');

/** Plays a 2048 whose goal is low, and gives the code that its win should get. */
export async function winByCircling(game) {
  await game.locator('[part~=start]').click();
  return game.evaluate((element) => {
    for (let turn = 0; element.state.status !== 'won'; turn++) {
      if (element.state.status === 'lost') element.restart();
      element.input(['left', 'down', 'right', 'up'][turn % 4]);
    }
    return `CODE-${element.state.score}`;
  });
}

/** The code that the prize in a slot shows, once it does. */
export const codeIn = (scope, slot = 'won') =>
  scope.locator(`arcade-prize[slot=${slot}] [part~=code]:visible`).innerText();

/** The words of a prize that WordPress holds, once they show. */
export const wordsWon = (scope) => scope.locator('arcade-prize [part~=text]:visible').innerText();

/** The tags and words of what shows in a slot, from the top. */
export const shownIn = (scope, slot = 'won') =>
  scope
    .locator(`[slot=${slot}]:visible`)
    .evaluateAll((all) => all.map(({ localName, textContent }) => [localName, textContent]));
