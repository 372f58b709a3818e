/** Commands a second that one client may send, and how many it may save up. */
const COMMANDS_PER_SECOND = 4;

/** Lets a few of a client's commands through each second, since one may cost the game a search or a flow field. */
export class CommandGate {
  #credit = COMMANDS_PER_SECOND;
  #time = 0;

  /** `time` is in seconds. */
  admits(time: number): boolean {
    this.#credit = Math.min(COMMANDS_PER_SECOND, this.#credit + (time - this.#time) * COMMANDS_PER_SECOND);
    this.#time = time;
    if (this.#credit < 1) return false;
    this.#credit--;
    return true;
  }
}
