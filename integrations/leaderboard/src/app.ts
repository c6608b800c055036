import { OpenAPIHono } from '@hono/zod-openapi';
import { version } from '../package.json';
import { Refusal } from '../../referee/refusal.js';
import { addClaimRoute } from './routes/claim.js';
import type { App, Services } from './routes/context.js';
import { answerError } from './routes/errors.js';
import { addGuards } from './routes/guards.js';
import { addHealthRoutes } from './routes/health.js';
import { addListRoute } from './routes/list.js';
import { guardOwnerRoutes } from './routes/owner/guard.js';
import { addModerationRoutes } from './routes/owner/moderation.js';
import { addPrizeRoutes } from './routes/owner/prizes.js';
import { addPages } from './routes/pages.js';
import { addVisitorRoutes } from './routes/visitors.js';

const TOKENS = {
  player:
    'Any 20 to 200 letters or digits, made up by the client. The token is the player. A member sends the site’s JWT instead.',
  owner: 'The server’s --admin-token.',
};

export function createApp(services: Services): App {
  const app: App = new OpenAPIHono({
    defaultHook(result) {
      if (!result.success) throw result.error;
    },
  });
  app.onError((error, exchange) => answerError(error, exchange, services.log));
  app.notFound((exchange) =>
    answerError(new Refusal('missing', 'There is no such route.'), exchange, services.log),
  );

  addHealthRoutes(app, services);
  addGuards(app, services);
  addListRoute(app, services);
  addVisitorRoutes(app, services);
  addClaimRoute(app, services);
  guardOwnerRoutes(app, services);
  addModerationRoutes(app, services);
  addPrizeRoutes(app, services);

  for (const [name, description] of Object.entries(TOKENS)) {
    const scheme = { type: 'http', scheme: 'bearer', description } as const;
    app.openAPIRegistry.registerComponent('securitySchemes', name, scheme);
  }
  app.doc31('/openapi.json', { openapi: '3.1.0', info: { title: 'arcade-leaderboard', version } });
  addPages(app);
  return app;
}
