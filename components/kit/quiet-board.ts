import type { Feature } from '../contracts/feature.js';

const CONTROL = 'a, button, input, select, textarea, [tabindex]';

/**
 * Words that a view draws would be part of the board's name, and be read out again at each change.
 * A screen reader has `describe` and `announce` instead.
 */
export const quietBoard: Feature = ({ on, stage }) => {
  function hide(): void {
    for (const drawn of stage.board.querySelectorAll(':scope > :not([aria-hidden])'))
      drawn.ariaHidden = `${!drawn.matches(CONTROL) && !drawn.querySelector(CONTROL)}`;
  }

  on('drawn', hide);
};
