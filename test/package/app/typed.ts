import { Game2048, registerText, type GameOverDetail } from 'arcade-elements';
import 'arcade-elements/snake-game';
import 'arcade-elements/locales/fr';
import {
  createGame,
  inspect,
  replay,
  type Claim,
  type EngineGame,
  type StateOf,
  type Tag,
} from 'arcade-elements/engine';

registerText('fr', { start: 'Allez' });
export const isFair = ({ assisted }: GameOverDetail): boolean => !assisted;

const tiles = document.createElement('game-2048');
tiles.size = 5;
tiles.size = 'large';
tiles.seed = null;
export const board: readonly (readonly number[])[] = tiles.state.board;
export const moved: boolean = tiles.input('left');
// @ts-expect-error There is no such action.
tiles.input('sideways');
// @ts-expect-error Only Snake has food.
export const food = tiles.state.food;

tiles.addEventListener('game-over', (event) => {
  const recording: string | null = event.detail.recording;
  // @ts-expect-error The score is a number.
  const score: string = event.detail.state.score;
  console.log(recording, score);
});
document.addEventListener('game-error', (event) => console.log(event.detail.message.length));

export const width: number | undefined = document.querySelector('snake-game')?.state.width;
export const next: readonly number[] = document.createElement('threes-1536').state.next;
export const yards: number = document.createElement('south-park-run').state.yardsLeft;

export const walls: 'solid' | 'wrap' = document.createElement('snake-game').options.walls;
export const goal: number = tiles.options.goal;
export const faces: readonly string[] = tiles.options.tileNames;
tiles.position = [
  [2, 2],
  [0, 4],
];
tiles.saveKey = 'mine';
tiles.sound = true;
// @ts-expect-error Only Snake has walls.
export const noWalls: string = tiles.options.walls;

export class Larger extends Game2048 {
  static styles = [Game2048.styles ?? []];
  override connectedCallback(): void {
    this.size = 5;
    super.connectedCallback();
  }
}
export const isTiles = (node: Node): node is Game2048 => node instanceof Game2048;
export const scores: number[] = ['a', 'b']
  .map((each) => replay(each))
  .map(({ state }) => state.score);

const game = createGame('snake-game', { size: 12 });
export const alive: boolean = game.state.snakes[0].alive;
export const checked: number = replay(game.recording).state.score;
export const anyGame: EngineGame = game;
export const claim: Claim = inspect(game.recording);
export function nudge<T extends Tag>(tag: T): [string, Readonly<StateOf<T>>, number] {
  const made: EngineGame<T> = createGame(tag);
  const hint = made.hint();
  if (hint) made.input(hint);
  return [made.game, made.state, made.state.score];
}
// @ts-expect-error There is no such game.
createGame('chess');
