// What the buttons of a keyboard and of a gamepad do alike.
import type { Context } from './feature.js';

/** Presses the command that has a key. False if there is none. */
export function pressCommand({ state, offered }: Context, key: string, repeat = false): boolean {
  const command = offered('commands').find((each) => each?.keys?.includes(key));
  // Nothing happens to the game behind a sheet.
  const reachable = !state.sheet || command?.place === 'menu';
  if (command && reachable && (!repeat || command.repeats)) command.press();
  return !!command;
}

/** Closes a sheet, or stops the clock. False if there is neither. */
export function pressEscape({ state, ask }: Context): boolean {
  if (state.sheet) ask.closeSheet();
  else if (state.shown.ticking) ask.pause();
  else return false;
  return true;
}

/** Presses the card's main button. False if there is none. */
export function pressEnter({ state, ask, offered }: Context): boolean {
  const main = !state.sheet && offered('card').find(Boolean)?.buttons[0];
  if (!main) return false;
  main.press();
  ask.engage();
  return true;
}

export function pressSpace(context: Context): void {
  const { state, ask } = context;
  const { running, world, rules } = state.own;
  const action = !rules.controls.pick && rules.controls.buttons?.[0];
  // A game's own button is being hammered as it ends, so there Space never dismisses the ending.
  if (action && !state.watched && (running || world.over)) ask.play(action);
  else if (!pressCommand(context, 'Space')) pressEnter(context);
}
