// A class in which pupils come late, leave, and race again.
import { expect, test } from 'vitest';
import { describeRace } from '../../src/client/online/describe.ts';
import { range } from '../../src/core/list.ts';
import { Dealer } from '../../src/decks/dealer.ts';
import { person } from './support/person.ts';
import { onSqlite } from './support/stores.ts';
import { leaveForGood } from './support/time.ts';
import { join, pairsDealt, until } from './support/wire.ts';

const RACE = { Game: 'Class race', Pairs: '2' };
const namesOn = (who) => who.body().racers.map(({ name }) => name);

async function finish(node, id, pupil) {
  await until(() => pupil.view.phase === 'racing' && pupil.view.board);
  for (const card of (await pairsDealt(node, id, pupil.view.you)).flat()) await pupil.move(card);
}

async function start(teacher, pupils) {
  await until(() => teacher.line.room.racers + teacher.line.room.waiting === pupils);
  const labels = teacher.body().phase === 'lobby' ? ['Start the race'] : ['Race again', 'Start'];
  for (const label of labels) teacher.press(label);
  await until(() => teacher.body().phase === 'racing');
}

onSqlite((emptyStore) => {
  test('results are closed to a visitor and to a change of name, and the visitor races next', async () => {
    const node = await (await emptyStore()).node();
    const teacher = person(node);
    const id = await teacher.make(RACE);
    const [sly, mei] = [await join(node, id, 'Sly'), await join(node, id, 'Mei')];
    expect(await sly.send({ kind: 'rename', name: ' mei' })).toBe('nameTaken');
    await start(teacher, 2);
    for (const pupil of [mei, sly]) await finish(node, id, pupil);
    for (const kind of ['rename', 'join'])
      expect(await sly.send({ kind, name: 'Mei.' })).toBe('nameInResults');

    const visitor = await person(node).open(id);
    expect(visitor.body().note).toBe('This race is over. You are in the next one.');
    await until(() => teacher.body().note === 'Waiting for the next race: 1 more pupil');
    expect(namesOn(teacher)).toEqual(['Mei', 'Sly']);
    await start(teacher, 3);
    await until(() => visitor.body().shows === 'cards');
  });

  test('a pupil who is typing at the start types on, and a late one is asked and marked', async () => {
    const node = await (await emptyStore()).node();
    const teacher = person(node);
    const id = await teacher.make(RACE);
    // Time stands still on this device, so the pupil is typing however slow the test is.
    const clock = { now: () => 0, after: () => () => undefined };
    const [slow, ready] = [await person(node, { clock }).open(id), await person(node).open(id)];
    slow.answer('Nickname', 'Kri');
    const { boardKey } = slow.screen();
    await start(teacher, 2);
    await until(() => [slow, ready].every((pupil) => pupil.body().shows === 'cards'));
    expect([slow.screen().boardKey, ready.body().nickname]).toEqual([boardKey, null]);
    const late = await person(node).open(id);
    for (const [pupil, name] of [
      [slow, 'Kristina'],
      [late, 'Lee'],
    ]) {
      pupil.answer('Nickname', name);
      pupil.press('Save');
      await until(() => pupil.body().nickname === null && namesOn(teacher).includes(name));
    }
    expect(teacher.body().racers.map(({ detail }) => detail)).toEqual(['', '', 'Late']);
    expect(teacher.body().note).toMatch(/^Code to join: \w{3} \w{3}$/);
    teacher.press('End the race');
    teacher.press('End it');
    await until(() => teacher.body().summary);
    teacher.press('Results (CSV)');
    expect(teacher.device.saved[0].text).toContain('"Lee","0","0","0","","","Late · Did not play"');
    teacher.press('Remove Lee');
    expect(JSON.stringify(teacher.screen().sheet)).toContain('delete their result');
  });

  test('a race ends without a pupil who has gone, and a projector need not race', async () => {
    const node = await (await emptyStore()).node();
    const teacher = person(node);
    const id = await teacher.make(RACE);
    const projector = await person(node).open(id);
    projector.press('Only watch');
    await until(() => projector.body().role === 'spectator');
    const [mei, absent] = [await join(node, id, 'Mei'), await person(node).open(id)];
    await start(teacher, 2);
    await finish(node, id, mei);
    expect(mei.view.phase).toBe('racing');
    await leaveForGood(node, absent, teacher);
    await until(() => projector.body().phase === 'over');
    expect(namesOn(projector)).toEqual(['Mei', 'Player 2']);
  });

  test('races go on through the deck, and all their results outlast the room', async () => {
    const node = await (await emptyStore()).node();
    const pairs = range(6).map((n) => ({ a: { text: `word ${n}` }, b: { text: `Wort ${n}` } }));
    const deck = { title: 'Words', styles: { a: {}, b: {} }, credits: [], pairs };
    const dealer = new Dealer(() => [{ id: 'words', deck, number: 1 }], Math.random);
    const teacher = person(node, { decks: { dealer } });
    const id = await teacher.make({ Game: 'Class race', Deck: 'Words', Pairs: '2' });
    const mei = await join(node, id, 'Mei');
    const seen = new Set();
    for (const round of [1, 2, 3]) {
      await start(teacher, 1);
      await until(() => mei.view.round === round);
      await finish(node, id, mei);
      for (const { text } of Object.values(mei.view.board.revealed.faces)) seen.add(text);
      await until(() => teacher.body().phase === 'over');
    }
    expect(seen.size).toBe(12);

    node.scheduler.reread(await node.store.expire(Number.MAX_SAFE_INTEGER));
    await until(() => teacher.body().error);
    await teacher.go({ page: 'online' });
    const [room] = teacher.body().recent.rooms;
    expect(room).toMatchObject({ code: 'Expired', details: '2 pairs · Words · Mei' });
    await teacher.go(room.open.intent.route);
    await teacher.go(teacher.button('See the results').intent.route);
    expect(teacher.body().heading).toBe('Results of race 3');

    const described = teacher.app.collection
      .list('race')
      .map((item) => describeRace(item, teacher.app.texts));
    expect(described.map(({ details }) => details)).toEqual(
      range(3).map(() => ['2 pairs · Words', 'Mei', expect.stringMatching(/^\w{3} \w{3}$/)]),
    );

    await node.stop();
    await teacher.go(teacher.button('Results of race 1').intent.route);
    teacher.press('Results (CSV)');
    expect(teacher.device.saved[0].text).toContain('"1","Mei","2","2","0"');
  });
});
