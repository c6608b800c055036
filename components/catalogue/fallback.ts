import { registeredText } from '../page/language.js';
import type { Entry } from './entry.js';
import { titleOf, type Attributes } from './title.js';

/** Model-translated. They are no part of the games' text, since they show only without a script. */
const SENTENCES: Record<string, string> = {
  en: '{title} plays here in a browser with JavaScript.',
  ar: 'تعمل لعبة {title} هنا في متصفح يدعم JavaScript.',
  de: '{title} läuft hier in einem Browser mit JavaScript.',
  es: '{title} se juega aquí en un navegador con JavaScript.',
  fr: '{title} se joue ici dans un navigateur avec JavaScript.',
  ja: 'JavaScriptが有効なブラウザでは、ここで{title}を遊べます。',
  pt: '{title} pode ser jogado aqui em um navegador com JavaScript.',
  zh: '在启用 JavaScript 的浏览器中，可以在这里玩{title}。',
};

/** Model-translated too. */
const LIST_SENTENCES: Record<string, string> = {
  en: 'The leaderboard shows here in a browser with JavaScript.',
  ar: 'تظهر لوحة الصدارة هنا في متصفح يدعم JavaScript.',
  de: 'Die Bestenliste erscheint hier in einem Browser mit JavaScript.',
  es: 'La clasificación aparece aquí en un navegador con JavaScript.',
  fr: 'Le classement s’affiche ici dans un navigateur avec JavaScript.',
  ja: 'JavaScriptが有効なブラウザでは、ここにランキングが表示されます。',
  pt: 'A classificação aparece aqui em um navegador com JavaScript.',
  zh: '在启用 JavaScript 的浏览器中，这里会显示排行榜。',
};

export const titleIn = (game: Entry, attributes: Attributes, lang: string): string =>
  titleOf(game, attributes, registeredText(lang).at(-1));

/** What stands in a game's place where scripts do not run. */
export const fallbackSentence = (title: string, lang: string): string =>
  (SENTENCES[lang] ?? SENTENCES.en).replace('{title}', () => title);

export const listSentence = (lang: string): string => LIST_SENTENCES[lang] ?? LIST_SENTENCES.en;
