import { registerText } from 'arcade-elements/game-2048';
import 'arcade-elements/locales/de';

registerText('de', { start: 'Los!' });
