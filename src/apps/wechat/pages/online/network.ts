import {
  type Network,
  type Socket,
  type SocketEvents,
  socketUrl,
} from '../../../../client/online/index.ts';
import { Listeners } from '../../../../core/listeners.ts';

/** The build sets this from `PAIRFIVE_SERVER`. It is empty without one. */
declare const PAIRFIVE_SITE: string;

/** Whatever goes wrong with a socket also closes it, which is where it is dealt with. */
const ignore = (): void => undefined;

/** Tells when WeChat refuses the server's domain, which would otherwise look like a lost connection. */
export const domainRefusals = new Listeners();

function noteFailure({ errMsg }: WechatMiniprogram.GeneralCallbackResult): void {
  if (/domain list/.test(errMsg)) domainRefusals.tell();
}

function dial(events: SocketEvents): Socket {
  let isWanted = true;
  const fail = (failure: WechatMiniprogram.GeneralCallbackResult): void => {
    noteFailure(failure);
    setTimeout(() => events.onClose());
  };
  const task = wx.connectSocket({ url: socketUrl(PAIRFIVE_SITE), fail });
  // Closing a socket that is not yet open does nothing, and only five may be open.
  task.onOpen(() => (isWanted ? events.onOpen() : task.close({ fail: ignore })));
  task.onMessage(({ data }) => events.onText(`${data}`));
  task.onError(fail);
  task.onClose(() => events.onClose());
  return {
    send: (data) => task.send({ data, fail: ignore }),
    close() {
      isWanted = false;
      task.close({ fail: ignore });
    },
  };
}

export const network: Network = {
  site: PAIRFIVE_SITE,
  dial,
  post: (json) =>
    new Promise((resolve, reject) => {
      wx.request<string>({
        url: `${PAIRFIVE_SITE}rooms`,
        method: 'POST',
        header: { 'Content-Type': 'application/json' },
        data: json,
        dataType: '其他',
        success: ({ statusCode, data }) => resolve({ status: statusCode, text: data }),
        fail(failure) {
          noteFailure(failure);
          reject(failure);
        },
      });
    }),
  randomBytes: (length) =>
    new Promise((resolve, reject) => {
      wx.getUserCryptoManager().getRandomValues({
        length,
        success: ({ randomValues }) => resolve(new Uint8Array(randomValues)),
        fail: reject,
      });
    }),
};
