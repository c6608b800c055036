/** What only a game on a grid says, so that the others' scripts leave it out. */
export const text = {
  undo: 'Undo',
  undone: 'Move taken back.',
  padHelp: 'The arrow buttons do the same.',
  assistedHelp: 'Undo and hints mark a game as assisted, which keeps it from the best score.',
  moves: 'Moves left',
  movesHelp: 'Moves allowed: {moves}.',
  movesMade: 'Moves: {moves}',
  movesUp: 'Out of moves',
  time: 'Time left',
  timeHelp: 'Time allowed: {time}.',
  timeUp: 'Time’s up',
  player: 'Player {player}',
  empty: 'empty',
};
