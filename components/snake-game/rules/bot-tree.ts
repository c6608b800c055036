import { neighbour, OUTSIDE, type Field } from './world.js';

/** The direction clockwise round a block from each of its cells, in reading order. */
const CLOCKWISE = [1, 2, 0, 3];

/** The cell to enter next, or nothing if the body does not keep to the tree's rule. */
export type Tree = (body: number[], meals: number[]) => number | undefined;

/**
 * Splits a board with even sides into blocks of 2×2. From each cell a snake either turns clockwise
 * round its block, as the circuit does, or exits to the left of that. It exits only to a new block
 * or back the way it came, so its blocks form a tree, and going round that leads to its tail.
 */
export function treeOf(field: Field): Tree {
  const { width, height } = field.resources;
  const area = width * height;
  const byCell = (): Int16Array => new Int16Array(area);
  const blocks = byCell();
  const turns = byCell();
  const exits = byCell();
  for (let cell = 0; cell < area; cell++) {
    const x = cell % 2;
    const y = Math.floor(cell / width) % 2;
    const way = CLOCKWISE[y * 2 + x];
    blocks[cell] = cell - y * width - x;
    turns[cell] = neighbour(field, cell, way);
    exits[cell] = neighbour(field, cell, (way + 3) % 4);
  }

  /** A body and its longest way on to its tail, or nothing if it breaks the rule. */
  function lapOf(body: number[]): number[] {
    const lap = [...body];
    const used = byCell();
    const entered = byCell();
    for (let steps = 1; ; steps++) {
      const cell = lap[steps - 1];
      const turn = turns[cell];
      const exit = exits[cell];
      used[cell] = entered[blocks[cell]] = 1;
      const mustExit = used[turn] && turn !== lap[0];
      const longer = mustExit || (exit !== OUTSIDE && !entered[blocks[exit]]) ? exit : turn;
      const next = (lap[steps] ??= longer);
      if (next !== longer && next !== turn) return [];
      if (used[next]) return lap;
    }
  }

  /** A body and its shortest way on to a meal. The way may use what the tail has left by then. */
  function trailToFood(body: number[], meals: number[]): number[] | undefined {
    const head = body.at(-1)!;
    const cellFreeAt = byCell();
    const blockFreeAt = byCell();
    const reachedAt = byCell();
    const before = byCell();
    body.forEach((cell, index) => (cellFreeAt[cell] = blockFreeAt[blocks[cell]] = index));
    const queue = [head];
    for (let cell of queue) {
      if (meals.includes(cell)) {
        const path = [];
        for (; cell !== head; cell = before[cell]) path.unshift(cell);
        return [...body, ...path];
      }
      const now = reachedAt[cell];
      const turn = turns[cell];
      const exit = exits[cell];
      const mustExit = cellFreeAt[turn] > now;
      const mayExit = exit !== OUTSIDE && (mustExit || blockFreeAt[blocks[exit]] <= now);
      for (const next of [mayExit ? exit : turn, turn]) {
        if (reachedAt[next] || cellFreeAt[next] > now || next === head) continue;
        reachedAt[next] = now + 1;
        before[next] = cell;
        queue.push(next);
      }
    }
    return undefined;
  }

  return (body, meals) => {
    const { length } = body;
    const detour = lapOf(body)[length];
    if (detour !== exits[body.at(-1)!]) return detour;
    const trail = trailToFood(body, meals);
    // A lap that misses cells would make the next food a long wait, should it fall there.
    return trail && lapOf(trail.slice(-length - 1)).length > area ? trail[length] : detour;
  };
}
