// One game beside all four: the entries must share their code, and define each tag once.
import 'arcade-elements/game-2048';
import 'arcade-elements';
import 'arcade-elements/locales/fr';
