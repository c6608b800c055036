// Puts the chosen game before the trial list, and this server's address in the snippet.
const links = [...document.querySelectorAll<HTMLAnchorElement>('nav a')];
const chosen = links.find(({ search }) => search === location.search) ?? links[0];
chosen.ariaCurrent = 'page';
const tag = new URLSearchParams(chosen.search).get('game')!;
document.querySelector('.pair')!.prepend(document.createElement(tag));

const address = new URL('.', location.href).href.slice(0, -1);
document.querySelector('#snippet')!.textContent = [
  '<script src="arcade-leaderboard.js" defer></script>',
  `<arcade-leaderboard src="${address}"></arcade-leaderboard>`,
].join('\n');
