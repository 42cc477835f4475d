import {
  type Network,
  type Socket,
  type SocketEvents,
  socketUrl,
} from '../../../client/online/index.ts';
import { isLocalAddress } from '../../../core/address.ts';

const PROBE_MS = 2000;
const POST_MS = 120_000;

/** The server that the page came from. The one file has none. */
export class BrowserNetwork implements Network {
  readonly site = ONE_FILE ? '' : new URL('.', location.href).href;
  private hasFailed = false;

  /** A link to 127.0.0.1 is of no use to a class, so the server is asked where else it listens. */
  async findPublicSite(): Promise<string> {
    const response = isLocalAddress(this.site) ? await this.probe() : null;
    const about: { lanSite?: string } | undefined = await response?.json().catch(() => undefined);
    return about?.lanSite ?? this.site;
  }

  /** Chromium holds back new sockets for seconds after many have failed, so HTTP goes first then. */
  dial(events: SocketEvents): Socket {
    let socket = this.hasFailed ? undefined : this.open(events);
    let isWanted = true;
    if (!socket) {
      void this.probe().then((response) => {
        if (!isWanted) return;
        if (!response || response.status >= 500) events.onClose();
        else if (!response.headers.get('Content-Type')?.includes('json'))
          events.onClose('noServer');
        else socket = this.open(events);
      });
    }
    return {
      send: (text) => socket?.send(text),
      close() {
        isWanted = false;
        socket?.close();
      },
    };
  }

  async post(json: string): Promise<{ status: number; text: string }> {
    const response = await fetch(`${this.site}rooms`, {
      method: 'POST',
      headers: { 'Content-Type': 'application/json' },
      body: json,
      signal: AbortSignal.timeout(POST_MS),
    });
    return { status: response.status, text: await response.text() };
  }

  async randomBytes(count: number): Promise<Uint8Array> {
    return crypto.getRandomValues(new Uint8Array(count));
  }

  private open(events: SocketEvents): WebSocket {
    const socket = new WebSocket(socketUrl(this.site));
    this.hasFailed = true;
    socket.onopen = () => {
      this.hasFailed = false;
      events.onOpen();
    };
    socket.onmessage = ({ data }) => events.onText(data);
    socket.onclose = () => events.onClose();
    return socket;
  }

  private probe(): Promise<Response | null> {
    const options = { cache: 'no-store', signal: AbortSignal.timeout(PROBE_MS) } as const;
    return fetch(`${this.site}rooms`, options).catch(() => null);
  }
}
