export interface SocketEvents {
  onOpen(): void;
  onText(text: string): void;
  /** Also if it never opened. `noServer` is for a site that is known to have no rooms. */
  onClose(cause?: 'noServer'): void;
}

export interface Socket {
  send(text: string): void;
  close(): void;
}

/** What a front end lends to online play. */
export interface Network {
  /** The site that has the rooms, ending in `/`. */
  readonly site: string;
  /** The same, as other devices reach it. */
  readonly publicSite: string;
  /** Opens `rooms/socket`. No event comes before this returns. */
  dial(events: SocketEvents): Socket;
  /** Posts JSON to `rooms`. Rejects if no answer comes. */
  post(json: string): Promise<{ readonly status: number; readonly text: string }>;
  /** From a source that is fit for secrets. */
  randomBytes(count: number): Promise<Uint8Array>;
}

export function socketUrl(site: string): string {
  return `${site.replace(/^http/, 'ws')}rooms/socket`;
}

export function roomLink(site: string, id: string): string {
  return `${site}#/room/${id}`;
}

export function fileUrl(site: string, id: string, file: string): string {
  return `${site}rooms/${id}/files/${encodeURIComponent(file)}`;
}
