export * from './snake-game/define.js';
export * from './game-2048/define.js';
export * from './threes-1536/define.js';
export * from './south-park-run/define.js';
