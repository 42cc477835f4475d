import { expect, test } from 'vitest';
import { unwrap } from '../../../core/result.ts';
import { decksOf, readList } from '../list.ts';

test.each([
  ['pen 钢笔\neraser 橡皮', 'en', 'zh'],
  ['苹果 apple\n香蕉 banana', 'zh', 'en'],
  ['犬,dog\nねこ,cat\n鳥,bird', 'ja', 'en'],
  ['dog, Hund\ncat, Katze\nbird, Vogel', 'en', 'de'],
  ['the bridge;le pont\nthe tower;la tour', 'en', 'fr'],
  ['el puente;die Brücke\nla torre;der Turm', 'es', 'de'],
  ['стол,table\nстул,chair', 'ru', 'en'],
  [
    '你好,nǐ hǎo\n谢谢,xièxie\n再见,zàijiàn\n老师,lǎoshī\n学生,xuésheng\n朋友,péngyou',
    'zh',
    undefined,
  ],
  ['because\nfriend\nsaid\nWednesday', 'en', 'en'],
  ['Anna\nMehmet\nYuki', undefined, undefined],
  ['France,Paris\nItaly,Rome\nSpain,Madrid', undefined, undefined],
  ['3+4;7\n2×5;10', undefined, undefined],
  ['Italian,Polish\ndog,pies\ncat,kot', 'it', 'pl'],
])('%j is in %s and %s', (text, a, b) => {
  const { styles } = unwrap(readList(text)).deck;
  expect([styles.a.language, styles.b.language]).toEqual([a, b]);
});

test('a Unit column splits a list, also where a unit is written once and a word comes twice', () => {
  const text = 'Unit,English,German\n1,dog,Hund\n,cat,Katze\n2,red,rot\n２,dog,Hund\n1.0,cow,Kuh';
  const { unitColumn, units } = unwrap(readList(text));
  expect([unitColumn, units]).toEqual([0, undefined]);
  const decks = decksOf(unwrap(readList(text, { split: 0 })), 'Year 5');
  expect(
    decks.map(({ deck }) => [deck.folder, deck.title, deck.pairs.map(({ a }) => a.text).join()]),
  ).toEqual([
    ['Year 5', 'Unit 1', 'dog,cat,cow'],
    ['Year 5', 'Unit 2', 'red,dog'],
  ]);
});
