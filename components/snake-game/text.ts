export const text = {
  'snake.title': 'Snake',
  'snake.rules':
    'Steer the snake to the apples. Each one makes it longer and faster. Keep clear of walls, stones and bodies, your own included.',
  'snake.ownRules':
    'Steer the snake to the food. Each bite makes it longer and faster. Keep clear of walls, obstacles and bodies, your own included.',
  'snake.keys':
    'Steer with the arrow keys or WASD, or swipe on the board. With two players, player 1 has the arrow keys and player 2 has WASD.',
  'snake.touch': 'Swipe on the board to steer.',
  'snake.duel':
    'The first to crash loses, whatever the score. If nobody crashes, the longer snake wins.',
  'snake.crashed': 'Player {player} crashed.',
  'snake.bothCrashed': 'Both crashed.',
  'snake.lengths': 'Lengths: {first} and {second}.',
  'snake.goal': 'Grow to a length of {goal} to win.',
  'snake.fill': 'Fill the whole board to win.',
  'snake.clear': 'Eat everything on the board to win.',
  'snake.fillAim': 'Fill the board',
  'snake.clearAim': 'Eat everything',
  'snake.length': 'Length {length}',
  'snake.winner': 'Player {player} wins!',
  'snake.draw': 'A draw',
  'snake.at': 'Row {row}, column {column}.',
  'snake.foodAt': 'Apple in row {row}, column {column}.',
  'snake.ownFoodAt': 'Food in row {row}, column {column}.',
  'snake.heading': 'Heading: {direction}.',
  'snake.blocked': 'Blocked: {directions}.',
  'snake.head': 'head',
  'snake.body': 'body',
  'snake.food': 'apple',
  'snake.ownFood': 'food',
  'snake.obstacle': 'stone',
  'snake.ownObstacle': 'obstacle',
};
