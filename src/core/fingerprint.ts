/**
 * Sixteen hex digits that tell contents apart. It is no defence against forgery: `crypto.subtle`
 * is missing over plain HTTP and in WeChat.
 */
export function fingerprint(content: Uint8Array | string): string {
  let [one, other] = [0x243f6a88, content.length];
  for (let place = 0; place < content.length; place++) {
    const unit = typeof content === 'string' ? content.charCodeAt(place) : (content[place] ?? 0);
    one = Math.imul(one ^ unit, 0x9e3779b1);
    one ^= one >>> 15;
    other = Math.imul(other + unit, 0x85ebca6b) ^ one;
    other ^= other >>> 13;
  }
  return [one, other].map((half) => (half >>> 0).toString(16).padStart(8, '0')).join('');
}
