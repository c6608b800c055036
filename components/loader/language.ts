import { parentOf } from './elements.js';

/** By its first two letters, since the games take `pt-BR`, `pt_BR` and `PT` alike. */
export const languageOf = (element?: Element): string =>
  element
    ? (element.getAttribute('lang')?.slice(0, 2).toLowerCase() ?? languageOf(parentOf(element)))
    : '';
