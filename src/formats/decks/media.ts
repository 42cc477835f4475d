/** Matched against the first bytes as Latin-1, in this order. */
const SIGNATURES: readonly (readonly [type: string, start: RegExp])[] = [
  ['image/jpeg', /^\xff\xd8\xff/],
  ['image/png', /^\x89PNG\r\n/],
  ['image/gif', /^GIF8[79]a/],
  ['image/webp', /^RIFF[\s\S]{4}WEBP/],
  ['image/avif', /^[\s\S]{4}ftypavi[fs]/],
  ['image/heic', /^[\s\S]{4}ftyp(hei[cx]|m[is]f1)/],
  ['image/bmp', /^BM[\s\S]{4}\0{4}/],
  ['image/svg+xml', /^(\xef\xbb\xbf)?\s*(<(\?xml|!--|!DOCTYPE svg)[\s\S]*)?<svg[\s>]/],
  // 0xff 0xfe would be a frame too, but is far more often the mark of UTF-16.
  ['audio/mpeg', /^(ID3[^ -\xff]|\xff[\xe2\xe3\xf2\xf3\xfa\xfb])/],
  ['audio/aac', /^\xff[\xf1\xf9]/],
  ['audio/wav', /^RIFF[\s\S]{4}WAVE/],
  ['audio/ogg', /^OggS\0/],
  ['audio/flac', /^fLaC/],
  ['audio/mp4', /^\0[\s\S]{3}ftyp/],
  // biome-ignore lint/suspicious/noControlCharactersInRegex: these are the format's bytes
  ['audio/webm', /^\x1aE\xdf\xa3/],
];

/** The first bytes, a character each. */
export function startOf(bytes: Uint8Array): string {
  return String.fromCharCode(...bytes.subarray(0, 2048));
}

/** By content, because names and declared types are often wrong. */
export function mediaTypeOf(bytes: Uint8Array): string | undefined {
  const start = startOf(bytes);
  return SIGNATURES.find(([, signature]) => signature.test(start))?.[0];
}
