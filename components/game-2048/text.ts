export const text = {
  '2048.title': '2048',
  '2048.rules':
    'Every move slides all the tiles as far as they go. Two tiles with the same number merge into their sum, and a new tile appears. The game ends when nothing can move.',
  '2048.keys': 'Move with the arrow keys or WASD, or swipe on the board.',
  '2048.touch': 'Swipe on the board to move the tiles.',
};
