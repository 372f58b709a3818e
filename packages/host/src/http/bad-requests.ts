import { STATUS_CODES } from 'node:http';
import type { Log } from '@muster/shared';
import type { ErrorRequestHandler, RequestHandler, Response } from 'express';

export function answerPlainly(response: Response, status: number): void {
  response.status(status).type('text').send(`${STATUS_CODES[status]}\n`);
}

/** Colyseus builds a URL from these parts, and takes it for granted that they make one. */
export const refuseMalformed: RequestHandler = ({ url, path, headers }, response, next) => {
  // Each proxy on the way may add its own.
  headers['x-forwarded-proto'] &&= /^https/i.test(String(headers['x-forwarded-proto'])) ? 'https' : 'http';
  const { host = 'localhost' } = headers;
  const isHost = /^[\w.:[\]-]+$/.test(host) && URL.canParse(`http://${host}`);
  if (isHost && url.startsWith('/') && isPlainPath(path)) next();
  else answerPlainly(response, 400);
};

function isPlainPath(path: string): boolean {
  try {
    return !/\p{Cc}/u.test(decodeURIComponent(path));
  } catch {
    return false;
  }
}

/** Express's own handler would show the stack to the sender, and print it. */
export function answerErrors(log: Log): ErrorRequestHandler {
  return (error: Error & { status?: number }, request, response, _next) => {
    const { status = 500 } = error;
    const isSenders = status >= 400 && status < 500;
    if (!isSenders) log.error({ err: error, path: request.path }, 'A request failed');
    if (response.headersSent) response.destroy();
    else answerPlainly(response, isSenders ? status : 500);
  };
}
