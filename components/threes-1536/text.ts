export const text = {
  'threes.title': 'Threes',
  'threes.rules':
    'Every move shifts the cards by one place, and the next card slides in behind them. A 1 and a 2 make 3. From 3 up, only twins merge. Each card is worth three times the one before it. The game ends when nothing can move.',
  'threes.keys':
    'Move with the arrow keys or WASD, or drag the board to see a move before you let go.',
  'threes.touch': 'Swipe on the board, or drag slowly to see a move before you let go.',
  'threes.others': 'others',
  'threes.next': 'Next',
  'threes.highest': 'New highest card: {card}!',
  'threes.coming': 'Next: {cards}.',
};
