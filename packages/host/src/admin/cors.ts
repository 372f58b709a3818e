import type { RequestHandler } from 'express';

const PREFLIGHT = {
  'Access-Control-Allow-Methods': 'GET, PUT, PATCH, POST, DELETE',
  'Access-Control-Allow-Headers': 'Authorization, Content-Type',
  'Access-Control-Max-Age': '600',
};

/** The inspector's page may come from anywhere. `*` allows no cookie or remembered password, so only the token counts. */
export const allowAnyOrigin: RequestHandler = (request, response, next) => {
  response.set('Access-Control-Allow-Origin', '*');
  if (request.method === 'OPTIONS') response.set(PREFLIGHT).status(204).end();
  else next();
};
