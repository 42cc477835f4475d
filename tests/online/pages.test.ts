// Whole jobs in a room, done through the pages with no DOM.
import { expect, test } from 'vitest';
import { Dealer } from '../../src/decks/dealer.ts';
import { person, twoPeople } from './support/person.ts';
import { onSqlite } from './support/stores.ts';
import { pairsDealt, until } from './support/wire.ts';

const PNG =
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==';
const labelsOf = (buttons) => buttons.map(({ label }) => label);

async function play(people, moves) {
  for (const [ply, move] of moves.split(' ').entries()) {
    people[ply % 2].tap(move);
    await until(() => people.every((each) => each.stones().split(' ').includes(move)));
  }
}

onSqlite((emptyStore) => {
  test('from the invitation to a takeback, a win, its review and a rematch', async () => {
    const node = await (await emptyStore()).node();
    const ann = person(node);
    const id = await ann.make();
    const { code, link } = ann.screen().sheet.content.invitation;
    expect(link.link).toBe(`${node.url}#/room/${id}`);
    const bo = await person(node).open(code);
    expect(bo.host.navigations).toMatchObject([{ route: { room: id }, mode: 'rewrite' }]);
    await until(() => ann.screen().sheet === null);
    const spectator = await person(node).open(id);
    expect([labelsOf(spectator.screen().buttons), spectator.body().tools]).toEqual([
      ['Invite'],
      [],
    ]);

    bo.press('Nickname');
    bo.answer('Nickname', ' Bo ');
    bo.press('Save');
    await play([ann, bo], 'h8 h9');
    bo.press('Undo');
    await until(() => ann.body().prompt);
    expect([ann.body().prompt.text, ann.button('Offer draw').enabled]).toEqual([
      'Bo asks to undo h9.',
      false,
    ]);
    ann.press('Accept');
    await until(() => bo.stones() === 'h8');
    await play([bo, ann, spectator], 'a1 i8 a2 j8 a3 k8 a5 l8');
    const titles = [ann, bo, spectator].map((each) => each.body().result.title);
    expect(titles).toEqual(['You win', 'You lose', 'Player 1 wins']);
    for (const each of [ann, spectator]) {
      each.press('Review');
      const { data } = each.app.collection.get(each.host.navigations.at(-1).route.query.game);
      expect([data.log.join(''), data.online.names]).toEqual([
        'h8a1i8a2j8a3k8a5l8',
        ['Player 1', 'Bo'],
      ]);
    }

    await ann.open(id);
    expect(ann.app.collection.list('gomoku')).toHaveLength(1);

    bo.press('Rematch');
    await until(() => ann.body().result.detail.endsWith('Bo wants a rematch.'));
    ann.press('Rematch');
    await until(() => bo.body().turn === 'Your move');
    expect(bo.body().players[0]).toMatchObject({ isYou: true, colour: 'black' });
  });

  test('resigning is confirmed first, and an offer of a draw can be withdrawn', async () => {
    const { ann, bo } = await twoPeople([await (await emptyStore()).node()]);
    ann.press('Offer draw');
    await until(() => ann.body().prompt && bo.body().prompt);
    ann.press('Withdraw');
    await until(() => !ann.body().prompt && !bo.body().prompt);
    ann.press('Resign');
    expect(ann.screen().announcement).toBe('Resign this game?');
    ann.press('Cancel');
    await play([ann, bo], 'h8');
    ann.press('Resign');
    ann.send(ann.body().prompt.replies[0].intent);
    await until(() => bo.body().result);
    expect(bo.body().result).toMatchObject({ title: 'You win', detail: 'Black resigned.' });
  });

  test('someone who only watches leaves the seat free, and a wrong code says so', async () => {
    const node = await (await emptyStore()).node();
    const room = await person(node).make();
    const watcher = await person(node).go({ page: 'room', room, onlyWatches: true });
    expect(watcher.body().players[1].name).toBe('Free seat');
    await watcher.open('bcdfgh');
    expect(watcher.body()).toMatchObject({ error: 'noSuchRoom', wayOut: { enabled: true } });
  });

  test('a race with a deck of pictures, whose addresses come only with their cards', async () => {
    const node = await (await emptyStore()).node();
    const pictures = ['ab'.repeat(8), 'cd'.repeat(8)];
    const pairs = pictures.map((picture) => ({ a: { picture }, b: { picture } }));
    const deck = { title: 'Photos', styles: { a: {}, b: {} }, credits: [], pairs };
    const dealer = new Dealer(() => [{ id: 'photos', deck, number: 1 }], Math.random);
    const teacher = person(node, { decks: { dealer, readFile: async () => PNG } });
    const id = await teacher.make({ Game: 'Class race', Deck: 'Photos' });
    expect([teacher.screen().sheet, teacher.button('Start the race').enabled]).toEqual([
      null,
      false,
    ]);

    const pupil = await person(node).open(id);
    pupil.answer('Nickname', 'Mei');
    await until(() => teacher.body().racers[0]?.name === 'Mei');
    teacher.press('Start the race');
    await until(() => pupil.body().shows === 'cards' && teacher.body().phase === 'racing');
    expect(JSON.stringify(pupil.screen())).not.toContain('/files/');
    teacher.press('End the race');
    for (const card of (await pairsDealt(node, id, 1)).flat()) {
      pupil.flip(card);
      const face = await until(() => pupil.body().rows.flat()[card].face);
      expect((await fetch(face.own.picture)).status).toBe(200);
    }
    // The race has ended by itself, so the teacher is no longer asked whether to end it.
    await until(() => teacher.screen().sheet === null && pupil.body().result);
    pupil.press('See everyone');
    expect(pupil.body().note).toBe('Your place: 1 of 1');
    teacher.press('Race again');
    teacher.press('Start');
    await until(() => pupil.body().shows === 'cards');
  });
});
