import { traffic } from './wx.ts';

const LIMIT_BYTES = 1024 * 1024;

/** The data as it arrives on the view's thread. What WeChat would drop silently is an error. */
export function acrossThreads(data: object): Record<string, unknown> {
  const text = JSON.stringify(data, (key, value) => {
    const isPlain =
      value === null ||
      ['string', 'boolean'].includes(typeof value) ||
      Number.isFinite(value) ||
      Array.isArray(value) ||
      value?.constructor === Object;
    if (!isPlain) throw new Error(`setData: "${key}" is not JSON`);
    return value;
  });
  const bytes = new TextEncoder().encode(text).length;
  if (bytes > LIMIT_BYTES) throw new Error(`setData: ${bytes} bytes is over the limit`);
  traffic.setDataBytes.push(bytes);
  return JSON.parse(text);
}
