import type { AuthContext, Room } from 'colyseus';
import { CrowdRoom } from '../room.ts';
import { admit, type Ticket } from './admission.ts';
import { checkOptions, type CrowdRoomOptions } from './options.ts';
import { createSparingLog } from './sparing-log.ts';

/** The options live in the class and not in Colyseus's room options, where a client could override them. */
export function defineCrowdRoom(options: CrowdRoomOptions): (new () => Room) & Pick<typeof Room, 'onAuth'> {
  const settings = checkOptions(options);
  const clientLog = createSparingLog(settings.log);
  let hasMain = false;
  const onClose: CrowdRoomOptions['onClose'] = (room, cause) => {
    if (room.isMain) hasMain = false;
    settings.onClose?.(room, cause);
  };

  return class extends CrowdRoom {
    static override onAuth(_token: string, joinOptions: unknown, context: AuthContext): Promise<Ticket> {
      return admit(joinOptions, context, clientLog, settings.onAuth);
    }

    constructor() {
      super({ ...settings, onClose }, clientLog, !hasMain);
      hasMain = true;
    }
  };
}
