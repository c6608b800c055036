// `arcade-elements/kit`: all that a game needs. Whatever is here is permanent.
export { css, html } from 'lit';
export type { Outcome, Presentation, Say, Stage, View } from '../contracts/presentation.js';
export type { Value } from '../element/element.js';
export { element, figure } from '../frame/view-helpers.js';
export { registerText } from '../page/language.js';
export type { Note } from '../page/synthesiser.js';
export { defineGame } from './define-game.js';
export type { GameClass, GameElement } from './element-types.js';
export * from './rules.js';
