import type { Socket } from 'node:net';
import { WebSocket } from 'ws';
import { DelayLine, type Network } from './delay-line.ts';

/**
 * The WebSocket that Colyseus's client gets in a worker. It can be slow, stop reading and be cut, and it counts its
 * bytes. Unlike a proxy, it works behind TLS and follows a room to any process of a cluster.
 */
export class BotSocket {
  static readonly OPEN = WebSocket.OPEN;
  static network: Network = { latency: 0 };
  /** The newest of each session, until it closes. */
  static readonly bySession = new Map<string, BotSocket>();
  static readonly #wires = new Map<Socket, { down: number; up: number }>();
  static #seeds = process.pid << 12;

  readyState: number = WebSocket.CONNECTING;
  onopen?: (event: object) => void;
  onmessage?: (event: { data: Uint8Array }) => void;
  onclose?: (event: { code: number; reason: string }) => void;
  onerror?: (event: Error) => void;

  readonly #up: DelayLine | undefined;
  readonly #down: DelayLine | undefined;
  #socket: WebSocket | undefined;

  /** Adds what every socket has carried since the last call. */
  static countBytes(counts: { bytesDown: number; bytesUp: number }): void {
    for (const [wire, counted] of BotSocket.#wires) {
      const { bytesRead, bytesWritten } = wire;
      counts.bytesDown += bytesRead - counted.down;
      counts.bytesUp += bytesWritten - counted.up;
      counted.down = bytesRead;
      counted.up = bytesWritten;
      if (wire.destroyed) BotSocket.#wires.delete(wire);
    }
  }

  constructor(url: string, options?: { headers?: Record<string, string> }) {
    const { network } = BotSocket;
    if (network.latency + (network.jitter ?? 0) > 0) {
      this.#up = new DelayLine(network, ++BotSocket.#seeds);
      this.#down = new DelayLine(network, ++BotSocket.#seeds);
    }
    const session = new URL(url).searchParams.get('sessionId') ?? '';
    BotSocket.bySession.set(session, this);
    pass(this.#up, () => this.#open(url, session, options?.headers));
  }

  send(data: Uint8Array): void {
    if (!this.#up) return this.#socket!.send(data);
    // Colyseus writes its next message over this one.
    const copy = Uint8Array.from(data);
    this.#up.pass(() => this.#socket!.send(copy));
  }

  close(code?: number, reason?: string): void {
    if (this.readyState >= WebSocket.CLOSING) return;
    this.readyState = WebSocket.CLOSING;
    this.resume();
    pass(this.#up, () => this.#socket!.close(code, reason));
  }

  /** What the server sends then piles up in the kernel's buffers, and after that in its own. */
  pause(): void {
    this.#socket?.pause();
  }

  resume(): void {
    this.#socket?.resume();
  }

  /** Ends the TCP connection with no goodbye. */
  cut(): void {
    this.#socket?.terminate();
  }

  #open(url: string, session: string, headers?: Record<string, string>): void {
    const socket = (this.#socket = new WebSocket(url, { headers }));
    const down = this.#down;
    socket.on('upgrade', (response) => BotSocket.#wires.set(response.socket, { down: 0, up: 0 }));
    socket.on('open', () =>
      pass(down, () => {
        if (this.readyState === WebSocket.CONNECTING) this.readyState = WebSocket.OPEN;
        this.onopen?.({});
      }),
    );
    socket.on('message', (data: Buffer) => {
      if (down) down.pass(() => this.onmessage?.({ data }));
      else this.onmessage?.({ data });
    });
    socket.on('error', (error) => pass(down, () => this.onerror?.(error)));
    socket.on('close', (code, reason) =>
      pass(down, () => {
        this.readyState = WebSocket.CLOSED;
        if (BotSocket.bySession.get(session) === this) BotSocket.bySession.delete(session);
        this.onclose?.({ code, reason: reason.toString() });
      }),
    );
  }
}

function pass(line: DelayLine | undefined, deliver: () => void): void {
  if (line) line.pass(deliver);
  else deliver();
}
