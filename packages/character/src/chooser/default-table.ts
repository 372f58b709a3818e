import type { ChooserTable } from './traversal-table.ts';

const LOW = { min: 0.5, max: 1.25 };
const THIN = { below: 0.59 };
const SLOW = { mode: 'walking', speed: { below: 2.5 } };
const FAST = { mode: 'walking', gait: ['run', 'sprint'], speed: { min: 2.5 } };
/** Still fast, but slowing to a walk. */
const SLOWING = { mode: 'walking', gait: ['walk', 'sneak'], speed: { min: 2.5 } };

/** examples/chooser.json is a copy to edit. */
export const DEFAULT_CHOOSER: ChooserTable = {
  version: 1,
  actions: [
    {
      name: 'Hurdle',
      when: {
        frontLedge: true,
        backLedge: true,
        backFloor: true,
        backLedgeHeight: { min: 0.45 },
        height: LOW,
        depth: THIN,
      },
      outputs: { action: 'hurdle' },
    },
    {
      name: 'Vault',
      when: { frontLedge: true, backLedge: true, backFloor: false, height: LOW, depth: THIN },
      outputs: { action: 'vault' },
    },
    {
      name: 'Mantle',
      when: { frontLedge: true, height: { min: 0.5, max: 2.75 }, depth: { min: 0.59 } },
      outputs: { action: 'mantle' },
    },
  ],
  clips: [
    ...rowsOnFoot('Hurdle', {}),
    ...rowsOnFoot('Vault', {}),
    ...rowsOnFoot('Mantle', { height: { max: 1.5 } }),
    {
      name: 'High mantle',
      when: { action: 'mantle', mode: 'walking', height: { above: 1.5 } },
      clips: ['Mantle_High'],
    },
    {
      name: 'Catch and vault',
      when: { action: ['hurdle', 'vault'], mode: 'falling' },
      clips: ['Vault_Stand'],
    },
    {
      name: 'Low catch',
      when: { action: 'mantle', mode: 'falling', height: { max: 1.25 } },
      clips: ['Mantle_Stand'],
    },
    {
      name: 'High catch',
      when: { action: 'mantle', mode: 'falling', height: { above: 1.25, max: 2.1 } },
      clips: ['Mantle_High'],
    },
  ],
};

function rowsOnFoot(name: string, more: object): ChooserTable['clips'] {
  const action = name.toLowerCase();
  return [
    { name: `Standing ${action}`, when: { action, ...SLOW, ...more }, clips: [`${name}_Stand`] },
    {
      name: `Slowing ${action}`,
      when: { action, ...SLOWING, ...more },
      clips: [`${name}_Stand`, `${name}_Run_L`, `${name}_Run_R`],
    },
    {
      name: `Running ${action}`,
      when: { action, ...FAST, ...more },
      clips: [`${name}_Run_L`, `${name}_Run_R`],
    },
  ];
}
