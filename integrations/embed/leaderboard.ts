// Puts a leaderboard with the game, under a line that says whose it is.
import '../../components/leaderboard/index.js';
import { leaderboardAttributes, type Leaderboard } from '../../components/catalogue/leaderboard.js';

/** Model-translated. */
const NOTICES: Record<string, string> = {
  en: 'Names and scores go to {host}',
  ar: 'تُرسل الأسماء والنتائج إلى {host}',
  de: 'Namen und Punkte gehen an {host}',
  es: 'Los nombres y los puntos se envían a {host}',
  fr: 'Les noms et les scores sont envoyés à {host}',
  ja: '名前とスコアの送信先: {host}',
  pt: 'Os nomes e os pontos são enviados para {host}',
  zh: '名字和分数将发送至 {host}',
};

/** Anyone can write this page's address, so the visitor has to see who would get their name. */
function hostNotice(address: string, lang: string): HTMLElement {
  const [before, after] = (NOTICES[lang.split('-')[0]] ?? NOTICES.en).split('{host}');
  const { host } = new URL(address, location.href);
  const notice = Object.assign(document.createElement('p'), { id: 'host', dir: 'auto' });
  const name = Object.assign(document.createElement('b'), { dir: 'ltr', textContent: host });
  notice.append(before, name, after);
  return notice;
}

/** The notice and the list, which follows the game or the pack before it. */
export function leaderboardPanel(
  leaderboard: Leaderboard,
  lang: string,
  background?: string,
): HTMLElement {
  const list = document.createElement('arcade-leaderboard');
  for (const [name, value] of leaderboardAttributes(leaderboard)) list.setAttribute(name, value);
  const notice = hostNotice(leaderboard.leaderboard, lang);
  // The address may choose this one colour, and so cannot make the words unreadable.
  if (background) notice.style.setProperty('--paper', background);
  const panel = document.createElement('aside');
  panel.append(notice, list);
  return panel;
}
