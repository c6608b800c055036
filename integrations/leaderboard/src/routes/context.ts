// What every group of routes is given.
import type { HttpBindings } from '@hono/node-server';
import type { OpenAPIHono } from '@hono/zod-openapi';
import type { Context } from 'hono';
import type { Logger } from 'pino';
import type { Rules } from '../../../../components/core/rules.js';
import type { Database } from '../database/tables.js';
import type { Replays } from '../replay/pool.js';
import type { Settings } from '../settings.js';

export interface Services {
  settings: Settings;
  games: readonly Rules[];
  database: Database;
  replays: Replays;
  log: Logger;
  now(): number;
}

export type App = OpenAPIHono<{ Bindings: HttpBindings }>;

export type Exchange = Context<{ Bindings: HttpBindings }>;

export const bearerOf = ({ env }: Exchange): string | undefined =>
  /^bearer +(.+)$/i.exec(env.incoming.headers.authorization ?? '')?.[1];
