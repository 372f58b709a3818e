import { clamp, TICKS_PER_SECOND } from '@muster/shared';

/** How far past the newest packet the picture may run. Then it holds, as the stalled server's crowd does. */
export const MAX_EXTRAPOLATION_SECONDS = 0.1;

/** The most that the picture trails the promptest packets, however late the others are. It leaves 10 ms of the
 * 150 promised for a packet that is prompter still. */
const MAX_DELAY_SECONDS = 0.14;
const REMEMBERED_PACKETS = 2 * TICKS_PER_SECOND;
/** The share of packets that should have arrived by the time that they are due. */
const PUNCTUALITY = 0.95;
/** Playback runs at most this much fast or slow while the delay adapts. */
const MAX_SLEW = 0.05;
/** An error larger than this, in seconds, would take too long to slew away. */
const SNAP_SECONDS = 0.25;

/** Chooses the room time to draw: steady, never backwards, and just late enough for packets to have arrived. */
export class PlayoutClock {
  /** Room time minus local time, as each recent packet arrived. */
  readonly #leads: number[] = [];
  readonly #sorted = new Float64Array(REMEMBERED_PACKETS);
  #wantedLead = 0;
  #lead: number | undefined;
  #newest = 0;
  #localTime = 0;
  #time = 0;

  /** Both in seconds. `localTime` is from any steady clock. */
  notePacket(roomTime: number, localTime: number): void {
    if (this.#leads.push(roomTime - localTime) > REMEMBERED_PACKETS) this.#leads.shift();
    const sorted = this.#sorted.fill(Infinity);
    sorted.set(this.#leads);
    sorted.sort();
    const promptest = this.#leads.length - 1;
    const tolerated = sorted[promptest - Math.ceil(promptest * PUNCTUALITY)];
    this.#wantedLead = Math.max(tolerated, sorted[promptest] - MAX_DELAY_SECONDS);
    this.#newest = roomTime;
  }

  /** For a new socket, whose delay may differ, to a room that may have paused meanwhile. */
  forgetPackets(): void {
    this.#leads.length = 0;
    this.#lead = undefined;
  }

  advance(localTime: number): number {
    if (this.#leads.length === 0) return this.#time;
    const lead = this.#lead ?? this.#wantedLead;
    const error = this.#wantedLead - lead;
    const slew = Math.max(0, localTime - this.#localTime) * MAX_SLEW;
    this.#lead = lead + (Math.abs(error) > SNAP_SECONDS ? error : clamp(error, -slew, slew));
    this.#localTime = localTime;
    this.#time = clamp(localTime + this.#lead, this.#time, this.#newest + MAX_EXTRAPOLATION_SECONDS);
    return this.#time;
  }
}
