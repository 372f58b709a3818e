import { editEntity, type OpenRoom } from '@muster/net-server';
import {
  type Component,
  type Entity,
  type InspectedComponent,
  type InspectedEntity,
  limitsOf,
  type Log,
  rowOf,
  Transform,
  type World,
} from '@muster/shared';
import { type Request, Router } from 'express';
import { AdminError } from './admin-error.ts';

/** The inspector's routes. A tick never yields, so a request's handler always runs between two. */
export function entityRoutes(roomOf: (request: Request<{ id: string }>) => OpenRoom, log: Log): Router {
  const routes = Router();
  routes
    .route('/rooms/:id/entities/:entity')
    .get((request, response) => {
      const { room, entity } = find(request);
      response.json(inspect(room.crowd.world, entity));
    })
    .patch((request, response) => {
      const { room, entity } = find(request);
      const changes: unknown = request.body;
      const isPlayer = [...(room.arena?.players ?? [])].some((player) => player.entity === entity);
      if (isPlayer && Object.hasOwn(changes ?? {}, Transform.name))
        throw new AdminError(409, 'This is a player, whose own moves would undo the edit.');
      editEntity(room.crowd, entity, changes);
      log.info({ room: room.id, entity, changes }, 'An administrator edited an entity');
      response.json(inspect(room.crowd.world, entity));
    });
  return routes;

  function find(request: Request<{ id: string; entity: string }>): { room: OpenRoom; entity: Entity } {
    const room = roomOf(request);
    const { params } = request;
    if (!/^\d{1,10}$/.test(params.entity)) throw new AdminError(400, "An entity's id is a whole number.");
    const entity = Number(params.entity);
    if (!room.crowd.world.isAlive(entity)) throw new AdminError(404, 'No living entity has this id.');
    return { room, entity };
  }
}

function inspect(world: World, entity: Entity): InspectedEntity {
  const held = world.components.filter((component) => world.has(entity, component));
  return { entity, components: held.map((component) => read(world, component, rowOf(entity))) };
}

function read(world: World, component: Component, row: number): InspectedComponent {
  const declared = Object.entries(component.fields);
  const columns = world.columns(component);
  // JSON has no infinity, which a range may end at.
  const fields = declared.map(
    ([name, field]) => [name, { ...field, range: field.range && limitsOf(field) }] as const,
  );
  return {
    ...component,
    fields: Object.fromEntries(fields),
    values: Object.fromEntries(declared.map(([name]) => [name, columns[name][row]])),
  };
}
