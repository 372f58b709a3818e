import type { VisitStatus } from 'muster/browser';
import type { ConnectionError } from 'muster/client';
import { element, setText } from './elements.ts';

const BRIEF_MS = 6000;

const card = element('connection', HTMLDivElement);
const [title, detail] = ['title', 'detail'].map((part) => element(`connection-${part}`, HTMLElement));

let timer: ReturnType<typeof setTimeout> | undefined;
let isBrief = false;
let wasRejoining = false;

export function showConnectionStatus(status: VisitStatus): void {
  document.body.dataset.connection = status.stage;
  if (status.stage === 'reconnecting') {
    show('Reconnecting…', 'The connection to the server was lost.');
  } else if (status.stage === 'rejoining') {
    const { cause, failure } = status;
    // That it is still down is no news, but that it is up and has no room is.
    const reason = failure && failure.reason !== 'unreachable' ? failure : cause;
    show(describe(reason), 'This page keeps trying, and will join by itself.');
  } else if (status.stage === 'connected' && status.missed) {
    const why = status.missed.reason === 'full' ? 'is full' : 'is no longer open';
    showBriefly(`That room ${why}.`, 'You have joined another.');
  } else if (status.stage === 'connected' && wasRejoining && window.muster) {
    showBriefly('You are back.', 'This page has joined the server again.');
  } else {
    show('', '');
  }
  wasRejoining = status.stage === 'rejoining';
}

export function showBriefly(headline: string, text: string): void {
  show(headline, text);
  isBrief = true;
  timeBriefNotice();
}

/** Its time runs only while there is a picture, since nobody watches a page load. */
export function timeBriefNotice(): void {
  clearTimeout(timer);
  if (isBrief && document.body.dataset.state === 'running') timer = setTimeout(show, BRIEF_MS, '', '');
}

function describe({ reason, message }: ConnectionError): string {
  return reason === 'unreachable' ? 'The server cannot be reached.' : message;
}

function show(headline: string, text: string): void {
  clearTimeout(timer);
  isBrief = false;
  card.classList.toggle('shown', headline !== '');
  setText(title, headline);
  setText(detail, text);
}
