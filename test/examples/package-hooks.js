import { resolve as resolvePath } from 'node:path';
import { pathToFileURL } from 'node:url';
import { fromRoot } from '../../scripts/project.js';

const dist = process.env.ARCADE_DIST ?? fromRoot('dist');

export function resolve(specifier, context, next) {
  const path = /^arcade-elements\/(.+)/.exec(specifier)?.[1];
  if (!path) return next(specifier, context);
  const built = /^dist\/(.+)/.exec(path)?.[1];
  const file = built ? resolvePath(dist, built) : fromRoot('components', `${path}.ts`);
  return next(pathToFileURL(file).href, context);
}
