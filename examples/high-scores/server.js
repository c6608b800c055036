// Serves the example on this computer only. PORT and SCORES_FILE change its defaults.
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import { highScores } from './handler.js';

const { PORT = 8080, SCORES_FILE = fileURLToPath(new URL('scores.json', import.meta.url)) } =
  process.env;

function file(specifier, type) {
  const body = readFileSync(new URL(import.meta.resolve(specifier)));
  return (_, response) =>
    response.writeHead(200, { 'content-type': `${type}; charset=utf-8` }).end(body);
}

const routes = new Map([
  ['/', file('./index.html', 'text/html')],
  ['/page.js', file('./page.js', 'text/javascript')],
  ['/game-2048.js', file('arcade-elements/dist/game-2048.js', 'text/javascript')],
  ['/scores', highScores({ game: 'game-2048', options: { size: 4 }, file: SCORES_FILE })],
]);

const server = createServer((request, response) => {
  const route = routes.get(request.url.split('?')[0]);
  if (route) route(request, response);
  else response.writeHead(404).end();
});

server.listen(PORT, '127.0.0.1', () => console.log(`http://127.0.0.1:${server.address().port}/`));
