import type { defineRules } from './define-rules.js';

/** Infers types as `defineRules` does, but checks and adds nothing: see `own-game.ts`. */
export const ownRules = ((rules: object) => rules) as typeof defineRules;
