const [name, list, problem] = ['name', 'scores', 'problem'].map((id) =>
  document.getElementById(id),
);

function item({ name, score, assisted }) {
  // Names come from other visitors, so they are only ever text.
  const textContent = `${name}: ${score}${assisted ? ' (assisted)' : ''}`;
  return Object.assign(document.createElement('li'), { textContent });
}

async function update(request) {
  try {
    const { scores, error = '' } = await (await fetch('scores', request)).json();
    problem.textContent = error;
    if (scores) list.replaceChildren(...scores.map(item));
  } catch {
    problem.textContent = 'The list cannot be reached.';
  }
}

document.querySelector('game-2048').addEventListener('game-over', ({ detail }) => {
  const { source, recording, assisted } = detail;
  // Autoplay and shared recordings end with this event too.
  if (source !== 'player') return;
  update({
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ name: name.value.trim() || 'Anonymous', recording, assisted }),
  });
});

update();
