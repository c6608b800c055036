export const text = {
  'tiles.goal': 'Make {goal} to win.',
  'tiles.namedGoal': 'Your goal: {goal}.',
  'tiles.namedMade': 'Goal reached: {goal}.',
  'tiles.order': 'The tiles in order, and the numbers they stand for:',
  'tiles.made': 'You made {goal}.',
  'tiles.stuck': 'No moves left.',
  'tiles.noNew': 'In this game no new tiles come.',
  'tiles.blocks': 'Nothing can enter a striped cell.',
  'tiles.block': 'blocked',
  'tiles.merged': 'Merged {tiles}.',
  'tiles.new': 'New {value} in row {row}, column {column}.',
  'tiles.row': 'Row {row}: {cells}.',
};
