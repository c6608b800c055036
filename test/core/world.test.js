import assert from 'node:assert/strict';
import { test } from 'node:test';
import { create, destroy, query } from '../../components/core/world.js';

test('a query gives the entities with every component, in id order, and ids are not reused', () => {
  const world = { entities: [], nextId: 1 };
  const [first] = [{ a: 1 }, { a: 0, b: false }, { b: 1 }, { a: 1, b: 1 }].map((components) =>
    create(world, components),
  );
  destroy(world, first);
  create(world, { a: 1 });
  const ids = (...keys) => query(world, ...keys).map(({ id }) => id);
  assert.deepEqual(
    [ids(), ids('a'), ids('a', 'b'), ids('c')],
    [[2, 3, 4, 5], [2, 4, 5], [2, 4], []],
  );
});

test('an entity can be destroyed while a query is being walked', () => {
  const world = { entities: [], nextId: 1 };
  for (const a of [1, 2, 3, 4]) create(world, { a });
  for (const entity of query(world, 'a')) destroy(world, entity);
  assert.deepEqual(world.entities, []);
});
