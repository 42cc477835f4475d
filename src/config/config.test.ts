import { expect, test } from 'vitest';
import { ok } from '../core/result.ts';
import { decodeText, detectEncoding } from '../formats/text.ts';
import en from '../locales/en/config.ts';
import zh from '../locales/zh/config.ts';
import { describeConfigProblem } from '../phrases/config.ts';
import { parseConfig } from './config.ts';

const CONFIG = {
  title: '三年级 3b',
  memory: { couples: 10, id: { min: 1, max: 12 }, deck: 'fruit', effect: 'slide', revealMs: 500 },
};
const TEXT = JSON.stringify(CONFIG, null, 2);

const read = (bytes) => parseConfig(decodeText(bytes, detectEncoding(bytes)), bytes.length);
const refusal = (text) => describeConfigProblem(parseConfig(text, text.length).error, en);

test.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-8 with a mark and CRLF', Buffer.from(`\ufeff${TEXT.replaceAll('\n', '\r\n')}\r\n`)],
  ['UTF-16 with a mark', Buffer.from(`\ufeff${TEXT}`, 'utf16le')],
  ['UTF-16 without one', Buffer.from(TEXT, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\ufeff${TEXT}`, 'utf16le').swap16()],
])('a file in %s reads the same', (_, bytes) => {
  expect(read(bytes)).toEqual(ok(CONFIG));
});

test('an empty file configures nothing', () => {
  expect(read(Buffer.from('\n'))).toEqual(ok({}));
});

test.each([
  ['{"memory":{"couples":1}}', '"memory.couples" must be an integer from 2 to 200, not 1'],
  ['{"memory":{"couples":"10"}}', '"memory.couples" must be an integer from 2 to 200, not "10"'],
  ['{"memory":{"couples":2.5}}', '"memory.couples" must be an integer'],
  ['{"memory":{"id":{"min":5,"max":4}}}', '"memory.id.min" must be an integer from 1 to 4 (no gr'],
  ['{"memory":{"id":{"max":99}}}', '"memory.id.max" must be an integer from 1 to 18 (the fruit'],
  [
    '{"memory":{"deck":"letters","id":{"min":27}}}',
    '"memory.id.min" must be an integer from 1 to 26',
  ],
  ['{"memory":{"deck":"cars"}}', '"memory.deck" must be one of fruit, animals,'],
  ['{"memory":{"effect":null}}', '"memory.effect" must be one of flip, slide, not null'],
  ['{"memory":{"revealMs":-1}}', '"memory.revealMs" must be an integer from 0 to 60000'],
  ['{"memory":[]}', '"memory" must be an object'],
  ['{"memory":{"cuples":4}}', '"memory.cuples" is not a known key'],
  ['{"memory.couples":4}', '"memory.couples" is not a known key'],
  ['{"__proto__":{}}', '"__proto__" is not a known key'],
  ['{"title":" "}', '"title" must be text'],
  ['null', 'the file must be an object'],
  ['{"title":"a",}', 'not valid JSON'],
])('%s is refused with the key and the cause', (text, message) => {
  expect(refusal(text)).toContain(message);
  expect(describeConfigProblem(read(Buffer.from(text)).error, zh)).toMatch(/[一-龥]/);
});

test('a problem is plain data', () => {
  expect(read(Buffer.from('{"memory":{"couples":1}}')).error).toEqual({
    code: 'mismatch',
    key: 'memory.couples',
    expected: { kind: 'integer', min: 2, max: 200 },
    found: '1',
  });
});

test.each([
  ['\n{\n"title": "a"\n"memory": {}\n}', 4],
  ['{\r\n"title": Class\r\n}', 2],
  ['{\n\n// A comment\n}', 3],
  ['{\n"title": "a"', 2],
])('the syntax error in %j is at line %i', (text, line) => {
  expect(refusal(text)).toContain(`not valid JSON at line ${line}:`);
});

test('text in the wrong encoding, endless nesting and a huge file are each refused', () => {
  expect(refusal(Buffer.from('{"title":"Übung"}', 'latin1').toString())).toContain('UTF-8');
  expect(refusal(`{"title":${'['.repeat(30_000)}${']'.repeat(30_000)}}`)).toContain('"title"');
  expect(refusal('['.repeat(60_000))).toContain('not valid JSON');
  expect(refusal(' '.repeat(70_000))).toContain('64 kB');
});
