// Someone leaves a game that is played in turns, or only wants to watch it.
import { expect, test } from 'vitest';
import { describeRoom } from '../../src/client/online/describe.ts';
import { memoryRoom } from '../support/room-setups.ts';
import { person, twoPeople } from './support/person.ts';
import { onPostgres, onSqlite } from './support/stores.ts';
import { leaveForGood } from './support/time.ts';
import { enter, pairsDealt, tableFor, until } from './support/wire.ts';

const MEMORY = { Game: 'Memory', Pairs: '3', 'A wrong pair shows': 'for 1 s' };
const labelsOf = (parts) => parts.map(({ label }) => label);
const cardsUp = (who) =>
  who
    .body()
    .rows.flat()
    .filter(({ status }) => status === 'view').length;

/** Turns each card once it is the player's turn and the cards before have settled. */
async function flip(who, cards) {
  await until(() => who.body().statusLine === 'Your turn' && cardsUp(who) === 0);
  for (const card of cards) {
    const { revision } = who.line.room;
    who.flip(card);
    await until(() => who.line.room.revision > revision);
  }
}

onSqlite((emptyStore) => {
  test('Memory goes on without a player who has left in mid-turn, until they come back', async () => {
    const node = await (await emptyStore()).node();
    const { id, ann, bo } = await twoPeople([node], MEMORY);
    const [one, two, three] = await pairsDealt(node, id);
    await flip(ann, [one[0], two[0]]);
    await flip(bo, [three[0]]);
    await leaveForGood(node, bo, ann);
    expect(ann.body().statusLine).toBe('Player 2 has left.');
    ann.press('Play on');
    await flip(ann, [one[0], two[0]]);
    await flip(ann, one);

    await bo.open(id);
    await until(() => ann.line.room.skipped.length === 0);
    await flip(ann, [two[0], three[0]]);
    await flip(bo, [...two, ...three]);
    await until(() => bo.body().result);
    expect(bo.body().result.title).toBe('You win');
    bo.leave();
    const described = describeRoom(bo.app.collection.get(`room:${id}`), bo.app.texts);
    expect([described.details[0], described.outcome()]).toEqual([
      '3 pairs · Fruit',
      'Player 1: 1, Player 2: 2',
    ]);
  });

  test('Memory starts with fewer after its maker has left, and latecomers get the free seats', async () => {
    const node = await (await emptyStore()).node();
    const { id, ann, bo } = await twoPeople([node], { ...MEMORY, Players: '4' });
    const cy = await person(node).open(id);
    await leaveForGood(node, ann, bo);
    bo.press('Start with 2');
    const [one, two] = await pairsDealt(node, id);
    await flip(bo, [one[0], two[0]]);
    expect(labelsOf(bo.body().figures)).toEqual(['You', 'Player 3']);

    await ann.open(id);
    await flip(cy, [one[0], two[0]]);
    await flip(ann, one);
    expect(labelsOf(ann.body().figures)).toEqual(['You', 'Player 2', 'Player 3']);
  });

  test('a rematch does not wait for someone who has gone, and has the next pairs', async () => {
    const node = await (await emptyStore()).node();
    const { id, ann, bo } = await twoPeople([node], { ...MEMORY, Players: '3' });
    const cy = await person(node).open(id);
    await flip(ann, (await pairsDealt(node, id)).flat());
    const faces = () =>
      ann
        .body()
        .rows.flat()
        .map(({ face }) => face.id);
    await until(() => ann.body().result && cy.body().result);
    const first = faces();
    ann.press('Rematch');
    await until(() => cy.body().result.decline);
    cy.press('Decline');
    await until(() => ann.body().result.remark === 'Player 3 declined the rematch.');

    await leaveForGood(node, bo, cy);
    await until(() => ann.line.room.gone.length > 0);
    ann.press('Rematch without Player 2');
    await until(() => cy.body().result.remark === 'Player 1 wants a rematch.');
    cy.press('Rematch');
    await until(() => !cy.body().result);
    await flip(cy, (await pairsDealt(node, id)).flat());
    await until(() => ann.body().result);
    expect(faces().filter((face) => first.includes(face))).toEqual([]);
    await leaveForGood(node, cy, ann);
    await until(() => ann.body().result.remark === 'Everyone else has left.');
    expect(ann.body().result.again.label).toBe('New opponent');
  });

  test('nobody can be skipped, or skip themselves, while they are here', async () => {
    const { maker } = await tableFor([await (await emptyStore()).node()], memoryRoom());
    expect(await maker.send({ kind: 'playOn', without: [1] })).toBe('notGone');
    expect(await maker.move('pass')).toBe('notAllowed');
  });

  test('Gomoku can be claimed once the opponent has gone, and they are told how it ended', async () => {
    const node = await (await emptyStore()).node();
    const { id, ann, bo, agreeOn } = await twoPeople([node]);
    ann.tap('h8');
    await agreeOn('h8');
    const wire = await enter(node, id, JSON.parse(bo.storage.read('pairfive.online')).data.token);
    expect(await wire.send({ kind: 'claim' })).toBe('notGone');
    await leaveForGood(node, ann, bo);
    expect(bo.body().prompt.text).toBe('Player 1 has left.');
    bo.press('Claim win');
    await until(() => bo.body().result);
    expect([bo.body().result.title, wire.moves()]).toEqual(['You win', 'h8 timeout:0']);
    await ann.open(id);
    expect(ann.body().result.title).toBe('You lose');
    expect(ann.body().result.detail).toContain('left');

    node.scheduler.reread(await node.store.expire(Number.MAX_SAFE_INTEGER));
    await until(() => ann.body().error);
    const kept = ann.app.collection.get(ann.button('See the results').intent.route.query.game);
    expect(kept.data.online).toMatchObject({ names: ['Player 1', 'Player 2'], abandoned: 'claim' });
  });

  test('Gomoku can be called off, and the seat offered to someone who was watching', async () => {
    const node = await (await emptyStore()).node();
    const { id, ann, bo, agreeOn } = await twoPeople([node]);
    const cy = await person(node).open(id);
    ann.tap('h8');
    await agreeOn('h8');
    await leaveForGood(node, bo, ann);
    expect(labelsOf(ann.body().prompt.replies)).toEqual(['Free the seat', 'Call it off']);
    ann.press('Call it off');
    await until(() => ann.body().result?.title === 'Called off');
    ann.press('New opponent');
    await until(() => cy.line.room.hasFreeSeat);
    cy.press('Take a seat');
    await until(() => cy.body().turn === 'Your move');
    await bo.open(id);
    expect(bo.body().players.map(({ isYou }) => isYou)).toEqual([false, false]);
  });

  test('a declined draw or takeback is announced, also when a move declines it', async () => {
    const { ann, bo, agreeOn } = await twoPeople([await (await emptyStore()).node()]);
    ann.tap('h8');
    await agreeOn('h8');
    ann.press('Undo');
    await until(() => bo.body().prompt);
    bo.press('Decline');
    await until(() => ann.body().statusLine === 'Player 2 declined the undo.');
    ann.press('Offer draw');
    await until(() => bo.body().prompt);
    bo.tap('a1');
    await agreeOn('h8 a1');
    expect(ann.screen().announcement).toContain('Player 2 declined the draw.');
    ann.tap('i8');
    await agreeOn('h8 i8 a1');
    expect(ann.body().statusLine).not.toContain('declined');
  });

  test('a maker, a guest with the code and a guest with the link can each only watch', async () => {
    const node = await (await emptyStore()).node();
    const organiser = person(node);
    const id = await organiser.make({ 'Only watch, and leave every seat to others': '' });
    const seats = () => organiser.body().players.map(({ name }) => name);
    const { code } = organiser.screen().sheet.content.invitation;

    const projector = await person(node).go({ page: 'online' });
    projector.answer('Have a code?', code);
    projector.press('Only watch');
    await projector.go(projector.host.navigations.pop().route);
    const guest = await person(node).open(id);
    guest.send({ type: 'closeSheet' });
    guest.press('Only watch');
    await until(() => guest.host.navigations.at(-1)?.route.onlyWatches);
    await until(() => organiser.line.room.spectators === 3);
    expect(seats()).toEqual(['Free seat', 'Free seat']);

    const ann = await person(node).open(id);
    await person(node).open(id);
    ann.tap('h8');
    await until(() => projector.stones() === 'h8' && organiser.screen().sheet === null);
    await organiser.go({ page: 'online' });
    expect(organiser.body().recent.rooms[0].open.intent.route.onlyWatches).toBe(true);
  });
});

onPostgres((emptyStore) => {
  test('a seat that its holder left before moving is freed from another node', async () => {
    const nodes = await (await emptyStore()).twoNodes();
    const { id, ann, bo } = await twoPeople(nodes);
    await until(() => ann.line.room.present.length === 2);
    await leaveForGood(nodes[0], bo, ann);
    ann.press('Free the seat');
    await until(() => ann.line.room.hasFreeSeat);
    const cy = await person(nodes[1]).open(id);
    await until(() => ann.line.room.present.length === 2);
    expect([cy.line.room.you, ann.body().prompt]).toEqual([1, null]);
  });
});
