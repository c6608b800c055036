import 'arcade-elements/game-2048';
import { createElement as h, useEffect, useState } from 'react';

export function App() {
  const [score, setScore] = useState(0);
  const [theme, setTheme] = useState('light');
  useEffect(() => setTheme('dark'), []);
  return h(
    'main',
    null,
    h('output', null, score),
    h(
      'game-2048',
      {
        position: '8 8 ./. . ./. . .',
        goal: 16,
        sound: false,
        theme,
        'ongame-score': (event) => setScore(event.detail.state.score),
      },
      'Turn on JavaScript to play 2048.',
    ),
  );
}
