const LATE_FRAME_SECONDS = 0.05;

export interface FrameLoop {
  /** All of a frame but its picture. It gets the seconds since its last call. */
  readonly advance: (seconds: number) => void;
  /** It gets the page's clock, in seconds. */
  readonly draw: (now: number) => void;
  /** Whether to advance between late frames too. A slow GPU holds frames back, and a player must go on sending inputs. */
  readonly cannotWait: () => boolean;
}

export function runFrames({ advance, draw, cannotWait }: FrameLoop, signal: AbortSignal): void {
  let advancedAt = performance.now() / 1000;

  function advanceTo(now: number): void {
    const seconds = Math.max(now - advancedAt, 0);
    advancedAt = now;
    advance(seconds);
  }

  function frame(milliseconds: number): void {
    // First, so that a game's listener that throws costs one frame and not all the rest.
    request = requestAnimationFrame(frame);
    advanceTo(milliseconds / 1000);
    // A listener may have disposed of the session.
    if (!signal.aborted) draw(milliseconds / 1000);
  }

  function catchUp(): void {
    const now = performance.now() / 1000;
    if (cannotWait() && !document.hidden && now - advancedAt > LATE_FRAME_SECONDS) advanceTo(now);
  }

  let request = requestAnimationFrame(frame);
  const pulse = setInterval(catchUp, LATE_FRAME_SECONDS * 1000);
  signal.addEventListener('abort', () => {
    cancelAnimationFrame(request);
    clearInterval(pulse);
  });
}
