// Memory in turns, and the class race.
import { expect, test } from 'vitest';
import { range } from '../../src/core/list.ts';
import { memoryRoom, ownDeck, raceRoom } from '../support/room-setups.ts';
import { person, twoPeople } from './support/person.ts';
import { onEachStore, onSqlite } from './support/stores.ts';
import {
  enter,
  entriesOf,
  eventually,
  join,
  newToken,
  order,
  pairsDealt,
  tableFor,
  until,
} from './support/wire.ts';

const WORDS = [
  ['dog', 'Hund'],
  ['cat', 'Katze'],
  ['owl', 'Eule'],
  ['fox', 'Fuchs'],
];
const wordsIn = ({ frames }) => WORDS.flat().filter((word) => frames.join().includes(`"${word}"`));

async function flipAll(wire, cards) {
  for (const card of cards) expect(await wire.move(card)).toBe('ok');
}

onEachStore((emptyStore) => {
  test('a third flip sent without waiting is refused, unseen, and leaves the opponent a whole turn', async () => {
    const nodes = await (await emptyStore()).twoNodes();
    const { id, maker, friend, both } = await tableFor(nodes, memoryRoom({ deck: ownDeck(WORDS) }));
    const [dog, cat, owl, fox] = await pairsDealt(nodes[0], id);
    const { revision } = maker.view;
    const flips = [dog[0], cat[0], owl[0]].map((card, n) =>
      maker.move(card, { base: revision + n }),
    );
    expect(await Promise.all(flips)).toEqual(['ok', 'ok', 'notYourTurn']);
    await until(() => friend.view.revision === revision + 2);
    for (const wire of both) expect(wordsIn(wire).join()).toMatch(/^(dog|Hund),(cat|Katze)$/);

    expect([await friend.move(fox[0]), await friend.move(fox[0])]).toEqual(['ok', 'alreadyUp']);
    await flipAll(friend, [fox[1]]);
    expect(friend.view.board.snapshot.view.won).toEqual([0, 1]);
  });

  test('sixty pupils behind one address join at once and flip at once, and every flip counts', async () => {
    const nodes = await (await emptyStore()).twoNodes();
    const token = newToken();
    const { id } = await order(nodes[0], { token, setup: raceRoom() });
    const screens = [await enter(nodes[0], id, token), await enter(nodes[1], id)];
    const pupils = await Promise.all(range(60).map((n) => join(nodes[n % 2], id, `Pupil ${n}`)));
    expect(new Set(pupils.map(({ view }) => view.you)).size).toBe(60);
    expect(await (await enter(nodes[1], id)).send({ kind: 'join', name: '' })).toBe('full');

    expect(await screens[0].send({ kind: 'start' })).toBe('ok');
    await until(() => pupils.every(({ view }) => view.board));
    for (const card of [0, 1]) {
      const answers = await Promise.all(pupils.map((pupil) => pupil.move(card)));
      expect(new Set(answers)).toEqual(new Set(['ok']));
    }
    await until(() =>
      screens.every(({ view }) => view.standings.every(({ attempts }) => attempts === 1)),
    );
    expect(screens[1].view.standings).toEqual(screens[0].view.standings);
    const ranked = screens[0].view.standings.map(({ member }) => member);
    await until(() => pupils.every(({ view }) => ranked[view.place - 1] === view.you));
    expect((await entriesOf(nodes[1], id)).filter(({ action }) => action?.move)).toHaveLength(120);
  });

  test('in a race, the teacher, a rival and a racer’s second screen learn no face until the end', async () => {
    const nodes = await (await emptyStore()).twoNodes();
    const {
      id,
      maker: teacher,
      friend: racer,
    } = await tableFor(nodes, raceRoom({ deck: ownDeck(WORDS) }));
    const others = [teacher, await join(nodes[0], id), await enter(nodes[1], id)];
    await teacher.send({ kind: 'start' });
    await until(() => racer.view.board);
    const [dog, cat, ...rest] = await pairsDealt(nodes[0], id, racer.view.you);
    await flipAll(racer, [dog[0], cat[0], dog[1], cat[1], ...dog, ...cat, ...rest.flat()]);
    await until(() => others[2].view.standings[0].ms !== null);
    expect(others.flatMap(wordsIn)).toEqual([]);
    expect(others.flatMap(({ frames }) => frames).join()).not.toMatch(/"(face|seed)"/);

    await teacher.send({ kind: 'finish' });
    expect(teacher.view.summary.missed).toEqual([{ pair: '0', racers: 1 }]);
    expect(wordsIn(teacher)).toEqual(['dog', 'Hund']);
  });
});

onSqlite((emptyStore) => {
  test('two quick taps both count, and nobody can cut the showing of a wrong pair short', async () => {
    const node = await (await emptyStore()).node();
    const { id, ann, bo } = await twoPeople([node], {
      Game: 'Memory',
      Pairs: '3',
      'A wrong pair shows': 'for 4 s',
    });
    const [first, second, third] = await pairsDealt(node, id);
    const up = (who) =>
      who
        .body()
        .rows.flat()
        .filter(({ status }) => status === 'view').length;
    for (const card of [first[0], second[0], third[0]]) ann.flip(card);
    await until(() => up(ann) === 2 && up(bo) === 2);
    bo.flip(third[0]);
    await until(() => up(ann) === 0 && up(bo) === 0);
    expect([ann.body().statusLine, bo.body().statusLine]).toEqual(['Player 2’s turn', 'Your turn']);
    expect((await entriesOf(node, id)).filter(({ action }) => action?.move)).toHaveLength(2);
    expect(ann.notices()).toEqual([]);
  });

  test('three play to the end, and the next to start is the one who was second', async () => {
    const node = await (await emptyStore()).node();
    const { id, maker, friend } = await tableFor([node], memoryRoom({ seats: 3, pairs: 2 }));
    expect(await maker.move(0)).toBe('waiting');
    const third = await join(node, id);
    await flipAll(maker, (await pairsDealt(node, id)).flat());
    expect(maker.view.board.snapshot.status).toEqual({ kind: 'over', winners: [0] });
    for (const wire of [third, maker, friend]) {
      expect(wire.view.round).toBe(1);
      await wire.send({ kind: 'offer', what: 'rematch' });
    }
    expect(friend.view).toMatchObject({ round: 2, seating: [1, 2, 0] });
    expect(await friend.move(0)).toBe('ok');
  });

  test('a teacher removes a name, lets a latecomer in, and gets results that a spreadsheet will not run', async () => {
    const node = await (await emptyStore()).node();
    const token = newToken();
    const deck = ownDeck([
      ['=1+1', 'two, "2"'],
      ['cat', 'Katze'],
    ]);
    const { id } = await order(node, { token, setup: raceRoom({ deck, pairs: 2 }) });
    const teacher = person(node);
    teacher.storage.write(
      'pairfive.online',
      JSON.stringify({ version: 1, data: { token, name: '', rooms: [] } }),
    );
    await teacher.open(id);
    const names = () => teacher.body().racers.map(({ name }) => name);
    const rude = await person(node).open(id);
    rude.answer('Nickname', 'Rude');
    rude.press('Save');
    const sly = await join(node, id, '=cmd|x');
    await eventually(() => expect(names()).toEqual(['Rude', '=cmd|x']));

    teacher.press('Remove Rude');
    expect(teacher.screen().sheet.title).toBe('Remove Rude?');
    teacher.press('Remove');
    await eventually(() => expect(rude.body().note).toContain('removed'));
    expect(JSON.stringify(rude.line.room)).not.toContain('Rude');
    teacher.press('Start the race');
    await until(() => sly.view.board);
    rude.press('Join without a name');
    await until(() => rude.body().shows === 'cards');
    expect(rude.screen().buttons.map(({ label }) => label)).toEqual(['Invite']);

    const [sum, cat] = await pairsDealt(node, id, sly.view.you);
    await flipAll(sly, [sum[0], cat[0], sum[1], cat[1], ...sum, ...cat]);
    teacher.press('End the race');
    teacher.press('End it');
    await until(() => teacher.line.room.phase === 'over');
    const csv = (label) => {
      teacher.press(label);
      return teacher.device.saved.at(-1).text.split('\r\n');
    };
    expect(csv('Results (CSV)')).toEqual([
      '\ufeff"Place","Name","Pairs found","Attempts","Mistakes","Seconds","Score","Note"',
      expect.stringMatching(/^"1","'=cmd\|x","2","4","1","\d+","75",""$/),
      '"2","Player 1","0","0","0","","","Did not play"',
      '',
    ]);
    expect(csv('Missed pairs (CSV)').slice(1)).toEqual([`"'=1+1","two, ""2""","1"`, '']);
  });
});
