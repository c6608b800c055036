// What the plugin's page in wp-admin cannot do by forms alone.
import { MARK } from '../../../components/page/server/protocol.js';
import { CHECKED } from '../session/session.js';
import { addCodes } from './codes.js';

/** What came of adding codes, across the reload that shows their new number. */
const NEWS = 'arcade-elements-news';

const show = (id: string): void => document.getElementById(id)!.classList.remove('hidden');

function askFirst(event: SubmitEvent, form: HTMLFormElement): void {
  const { confirm: question, prompt: request } = form.dataset;
  if (question && !confirm(question)) event.preventDefault();
  if (!request) return;
  const field = form.elements.namedItem('answer') as HTMLInputElement;
  const answer = prompt(request, field.value);
  if (answer === null) event.preventDefault();
  else field.value = answer;
}

async function sendCodes(form: HTMLFormElement): Promise<void> {
  const [fields, button] = [new FormData(form), form.querySelector('button')!];
  button.disabled = true;
  try {
    sessionStorage[NEWS] = await addCodes(`${fields.get('prize')}`, 0, `${fields.get('codes')}`);
    form.reset();
    location.reload();
  } catch (error) {
    const status = form.querySelector('[role=status]')!;
    Object.assign(status, { className: 'arcade-failure', textContent: (error as Error).message });
    button.disabled = false;
  }
}

/** Many sites have a plugin that closes the REST API to visitors, which an owner would never see. */
async function warnIfBlocked(notice: HTMLElement): Promise<void> {
  const address = `${notice.dataset.server}/v1/lists/game-2048`;
  const { ok, headers } = await fetch(address, { credentials: 'omit' });
  // A site that asks everyone for a password is closed on purpose.
  if (!(ok && headers.has(MARK)) && !headers.has('www-authenticate')) show(notice.id);
}

addEventListener('submit', (event) => {
  const form = event.target as HTMLFormElement;
  if (!form.matches('.arcade-codes')) return askFirst(event, form);
  event.preventDefault();
  sendCodes(form);
});
addEventListener(CHECKED, () => show('arcade-checked'));

const status = document.querySelector('.arcade-codes [role=status]');
if (status) status.textContent = sessionStorage.getItem(NEWS);
sessionStorage.removeItem(NEWS);

const notice = document.getElementById('arcade-blocked');
if (notice) warnIfBlocked(notice);
