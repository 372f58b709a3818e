import { CLIP_ROLES, type ClipRole } from '@muster/shared';
import type { SourceClip } from '../source.ts';
import { wordsOf } from './words.ts';

/** The words that name a role, best first. */
const ROLE_WORDS: Record<ClipRole, readonly string[]> = {
  idle: ['idle', 'idling', 'stand', 'standing', 'breathe', 'breathing', 'survey', 'wait', 'rest'],
  walk: ['walk', 'walking', 'walkcycle', 'march', 'marching', 'stroll', 'move'],
  run: ['run', 'running', 'runcycle', 'jog', 'jogging', 'sprint', 'sprinting', 'gallop', 'trot'],
  attack: [
    'attack',
    'attacking',
    'slash',
    'chop',
    'slice',
    'strike',
    'swing',
    'stab',
    'punch',
    'bite',
    'kick',
    'shoot',
  ],
  hit: ['hit', 'hurt', 'damage', 'damaged', 'impact', 'flinch'],
  death: ['death', 'die', 'dying', 'dead', 'defeat'],
  jump: ['jump', 'jumping', 'leap', 'hop'],
};

/** Words that leave a clip the plain variant. */
const NEUTRAL = new Set(['forward', 'forwards', 'fwd', 'loop', 'cycle', 'full', 'melee', 'sword', '1h', 'a']);

const DIRECTIONS = ['back', 'backward', 'backwards', 'bwd', 'left', 'right', 'strafe', 'turn'];

/** Words for another direction or posture, or for only a piece of the movement. */
const SPECIAL = new Set([
  ...DIRECTIONS,
  ...(
    'crouch crouching sneak crawl swim sit sitting lie ' +
    'wheelchair block pose start stop end enter exit land up down to'
  ).split(' '),
]);

const STAND_INS: Record<ClipRole, readonly ClipRole[]> = {
  idle: [],
  walk: ['run'],
  run: ['walk'],
  attack: ['idle'],
  hit: ['idle'],
  death: ['hit', 'idle'],
  jump: ['idle'],
};

export interface Casting {
  /** The clips in use, each once. */
  readonly clips: readonly SourceClip[];
  readonly roles: Partial<Record<ClipRole, number>>;
}

export function guessClip(clips: readonly SourceClip[], role: ClipRole): SourceClip | undefined {
  let best: SourceClip | undefined;
  let lowest = Infinity;
  const names = tellingWords(clips);
  for (const [index, clip] of clips.entries()) {
    const cost = costOf(names[index], clip.duration, role);
    if (cost < lowest) [best, lowest] = [clip, cost];
  }
  return best;
}

/** Whether the clip's name says that it goes some other way than the character faces. */
export function isSidestep(clip: SourceClip): boolean {
  return wordsOf(clip.name).some((word) => DIRECTIONS.includes(word));
}

/**
 * Each clip's words, without those that all share: `RunningZombie_Idle` is no run. They stay unless the
 * rest tells roles apart, since `Jump_Start` and `Jump_Idle` are both jumps.
 */
function tellingWords(clips: readonly SourceClip[]): string[][] {
  const names = clips.map((clip) => wordsOf(clip.name));
  const shared = new Set(names.at(0)?.filter((word) => names.every((name) => name.includes(word))));
  // Only the first of a repeated word goes, which leaves `RunBot_Run` its run.
  const rests = names.map((name) => name.filter((word, at) => !shared.has(word) || name.indexOf(word) < at));
  const remaining = new Set(rests.flat());
  const named = CLIP_ROLES.filter((role) => ROLE_WORDS[role].some((word) => remaining.has(word)));
  return named.length > 1 ? rests : names;
}

/** How far a clip's name is from the plain name of the role. Infinite if it does not name it. */
function costOf(words: readonly string[], duration: number, role: ClipRole): number {
  const rank = ROLE_WORDS[role].findIndex((word) => words.includes(word));
  if (rank < 0) return Infinity;
  let cost = rank / 2 + (duration > 0 ? 0 : 20);
  for (const word of words) {
    if (ROLE_WORDS[role].includes(word) || NEUTRAL.has(word)) continue;
    const namesAnotherRole = CLIP_ROLES.some((other) => ROLE_WORDS[other].includes(word));
    // "Standing Melee Attack" is no idle, but `Jump_Idle` is a kind of jump.
    if (namesAnotherRole && role === 'idle') return Infinity;
    // Attacks come in left and right hands, which says nothing of where the character goes.
    const handed = role === 'attack' && (word === 'left' || word === 'right');
    cost += (SPECIAL.has(word) && !handed) || namesAnotherRole ? 8 : 1;
  }
  // Breaks ties, as between `attack-melee` and `attack-kick`.
  return cost + ROLE_WORDS[role].findLastIndex((word) => words.includes(word)) / 100;
}

export function castRoles(
  clips: readonly SourceClip[],
  wanted: readonly ClipRole[],
  warnings: string[],
): Casting {
  if (clips.length === 0) {
    warnings.push('It has no animation, so it stands still in every role.');
    const still = { name: 'rest pose', start: 0, duration: 0, channels: [] };
    return { clips: [still], roles: Object.fromEntries(wanted.map((role) => [role, 0])) };
  }
  const used: SourceClip[] = [];
  const roles: Casting['roles'] = {};
  for (const role of wanted) {
    let clip = guessClip(clips, role);
    if (!clip) {
      const standIn = [...STAND_INS[role], 'idle' as const]
        .map((other) => guessClip(clips, other))
        .find(Boolean);
      clip = standIn ?? guessClip(clips, 'walk') ?? clips.find(({ duration }) => duration > 0) ?? clips[0];
      warnings.push(`No clip is named like "${role}", so "${clip.name}" stands in.`);
    }
    if (!used.includes(clip)) used.push(clip);
    roles[role] = used.indexOf(clip);
  }
  return { clips: used, roles };
}
