export interface SocketEvents {
  onOpen(): void;
  onText(text: string): void;
  /** It is called even if the socket never opened. `noServer` is for a site that is known to have no rooms. */
  onClose(cause?: 'noServer'): void;
}

export interface Socket {
  send(text: string): void;
  close(): void;
}

/** A front end's way to the server. */
export interface Network {
  /** The site that has the rooms, ending in `/`. It is empty in a build that has no server. */
  readonly site: string;
  /** Gives the site as other devices reach it, where that may be another address. */
  findPublicSite?(): Promise<string>;
  /** Opens `rooms/socket`. No event comes before this returns. */
  dial(events: SocketEvents): Socket;
  /** Posts JSON to `rooms`. Rejects if no answer comes. */
  post(json: string): Promise<{ readonly status: number; readonly text: string }>;
  /** The bytes come from a source that is fit for secrets. */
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
