import { strToU8 } from 'fflate';
import { expect, test } from 'vitest';
import { mediaTypeOf } from './media.ts';

test.each([
  ['\xff\xd8\xff\xe0', 'image/jpeg'],
  ['GIF89a', 'image/gif'],
  ['RIFF\n\0\0\0WEBP', 'image/webp'],
  ['<?xml version="1.0"?>\n<svg xmlns="">', 'image/svg+xml'],
  ['\xff\xfb\x90', 'audio/mpeg'],
  ['RIFF\0\0\0\0WAVE', 'audio/wav'],
  ['OggS\0', 'audio/ogg'],
  ['\0\0\0 ftypM4A ', 'audio/mp4'],
  ['\x1aE\xdf\xa3', 'audio/webm'],
  ['\xff\xfea\0', undefined],
  ['BMW,car', undefined],
  ['<html><svg>', undefined],
])('%j begins %s', (start, type) => {
  expect(mediaTypeOf(strToU8(start, true))).toBe(type);
});
