import { defineComponent } from 'muster';

export const [HEALTHY, SICK] = [0, 1];

// The server and its clients share this file. A replicated field reaches every client as it changes.
export const Health = defineComponent('health', {
  state: { type: 'u8', replicated: true, choices: { healthy: HEALTHY, sick: SICK } },
});
