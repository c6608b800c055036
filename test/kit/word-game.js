import { css, defineGame, element, isPicture } from '../../components/kit/index.js';
import { rules } from './word-rules.js';

export const DRAWING = {
  name: 'word',
  text: {
    'word.title': 'Words',
    'word.rules': 'Guess the word.',
    'word.keys': 'Type, and press Enter.',
    'word.erase': 'Erase',
    'word.guess': 'Guess',
    'word.unknown': '“{word}” is not in the list.',
  },
  styles: css`
    .word-rows {
      padding: 24px;
      font: 700 28px monospace;
      letter-spacing: 0.5em;
      white-space: pre;
    }
  `,
  describe: ({ resources }) => `Typed: ${resources.typed}.`,
  createView(stage) {
    const rows = element('word-rows', stage.board);
    return {
      show({ resources: { guesses, typed } }) {
        const medals = stage.settings.medals.map((face) =>
          isPicture(face) ? (stage.picture(face) ?? '') : face,
        );
        rows.replaceChildren(...medals, [...guesses, typed].join('\n'));
      },
    };
  },
};

export const WordGame = defineGame(rules, DRAWING);
