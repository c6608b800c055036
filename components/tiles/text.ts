export const text = {
  'tiles.goal': 'Make a {goal} to win.',
  'tiles.made': 'You made {goal}.',
  'tiles.stuck': 'No moves left.',
  'tiles.merged': 'Merged {tiles}.',
  'tiles.new': 'New {value} in row {row}, column {column}.',
  'tiles.row': 'Row {row}: {cells}.',
};
