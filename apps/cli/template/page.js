import { mount } from 'muster/browser';

const HINTS = {
  watching: 'Click the ground to gather the knights.',
  joining: 'Joining…',
  playing: 'Walk with W, A, S and D. Touch knights to recruit them. P stops.',
};

const button = document.querySelector('#play');
const say = (text) => (document.querySelector('#status').textContent = text);

function showPlay({ playing: { status } }) {
  button.textContent = status.stage === 'watching' ? 'Play' : 'Watch';
  say(status.problem ?? HINTS[status.stage]);
}

mount({
  canvas: document.querySelector('#view'),
  minimap: document.querySelector('#minimap'),
  quality: new URLSearchParams(location.search).get('quality') ?? 'auto',
  // There is a new session whenever the server has restarted.
  onSession(session) {
    button.disabled = false;
    button.onclick = () => session.playing.toggle();
    if (!session.graphics.status.problem) showPlay(session);
  },
  onPlayChange: showPlay,
  onGroundClick: ({ x, z }, { connection }) => connection.command({ name: 'gather', x, z }),
  onStatus: ({ stage, cause }) =>
    say(stage === 'connected' ? HINTS.watching : (cause?.message ?? 'Reconnecting…')),
  onGraphicsStatus: ({ problem }) => problem && say(problem),
}).catch((error) => say(error.message));
