// A user's page, which has never seen the game's declarations.
import { mount } from '@muster/browser';
import { openInspector } from '../../src/index.ts';

const serverUrl = new URLSearchParams(location.search).get('server');
const container = document.getElementById('inspector');
const visit = await mount({ canvas: document.querySelector('canvas'), serverUrl });
window.visit = visit;
window.inspect = async (token) =>
  (window.inspector = await openInspector(visit.session, { container, token }));
