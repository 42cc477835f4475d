import { expect, test } from 'vitest';
import { openKeptDecks } from '../../src/client/decks/kept/index.ts';
import { currentLearner } from '../../src/client/learners/learner.ts';
import { Vocabulary } from '../../src/client/practice/vocabulary.ts';
import { range } from '../../src/core/list.ts';
import { Dealer } from '../../src/decks/dealer.ts';
import { wordsOf } from '../../src/practice/words.ts';
import { textDeck } from '../support/decks.ts';
import { PETS, rightReply } from '../support/quiz.ts';
import { person } from './support/person.ts';
import { onEachStore, onSqlite } from './support/stores.ts';
import { enter, eventually, newToken, order, until } from './support/wire.ts';

const DAY_MS = 86_400_000;
const START = { kind: 'start' };

async function setHomework(node, more = {}) {
  const token = newToken();
  const setup = {
    game: 'homework',
    title: 'Pets',
    mode: 'type',
    words: wordsOf(textDeck(PETS)),
    dueAt: Date.now() + 7 * DAY_MS,
    ...more,
  };
  return { token, ...(await order(node, { token, setup })) };
}

/** Starts a node whose calendar is this many days ahead. */
async function nodeOn(place, day) {
  const node = await place.node({ messagesPerToken: { burst: 1000, perSecond: 1000 } });
  const beat = node.store.beat.bind(node.store);
  let beats = 0;
  node.store.beat = async () => {
    const times = await beat();
    beats++;
    return { ...times, wallMs: times.wallMs + day * DAY_MS };
  };
  await until(() => day === 0 || beats > 0);
  return node;
}

async function pupil(node, id, name, token) {
  const wire = await enter(node, id, token);
  if (name) expect(await wire.send({ kind: 'enrol', name })).toBe('ok');
  /** Replies until the try ends, wrongly to the first `misses` questions. */
  wire.work = async ({ misses = 0, most = Infinity } = {}) => {
    for (let step = 0; step < most && wire.view.own.quiz.question; step++) {
      const reply =
        step < misses ? { place: 0, given: '=wrong' } : rightReply(wire.view.own.quiz, PETS);
      expect(await wire.send({ kind: 'reply', ...reply })).toBe('ok');
    }
  };
  return wire;
}

onEachStore((emptyStore) => {
  test('30 pupils work over a week, through restarts, up to a deadline', async () => {
    const place = await emptyStore();
    const tokens = range(30).map(newToken);
    const monday = await nodeOn(place, 0);
    const { id, token } = await setHomework(monday);
    await monday.stop();

    // Nobody has opened it for two days, which is longer than an unbegun game is kept.
    const wednesday = await nodeOn(place, 2);
    await Promise.all(
      range(20).map(async (n) => {
        const wire = await pupil(wednesday, id, `Pupil ${n}`, tokens[n]);
        await wire.send(START);
        await wire.work({ misses: n % 3, most: n < 10 ? Infinity : 2 });
      }),
    );
    await wednesday.stop();

    const saturday = await nodeOn(place, 5);
    await Promise.all(
      range(30).map(async (n) => {
        const wire = await pupil(saturday, id, n < 20 ? '' : `Pupil ${n}`, tokens[n]);
        if (n < 10 || n >= 20) await wire.send(START);
        await wire.work({ most: n === 29 ? 1 : Infinity });
        expect(
          wire.frames
            .join()
            .match(/Pupil \d+/g)
            .filter((name) => name !== `Pupil ${n}`),
        ).toEqual([]);
      }),
    );
    await saturday.stop();

    const tuesday = await nodeOn(place, 8);
    const late = await pupil(tuesday, id, '', tokens[29]);
    expect(await late.send({ kind: 'reply', ...rightReply(late.view.own.quiz, PETS) })).toBe(
      'pastDeadline',
    );
    const teacher = await enter(tuesday, id, token);
    const rows = range(30).map((n) =>
      teacher.view.table.pupils.find(({ name }) => name === `Pupil ${n}`),
    );
    expect(
      rows.map(({ first, best, finishedTries }) => [first.score, best.score, finishedTries]),
    ).toEqual(
      range(30).map((n) => {
        const first = n < 20 ? 100 - 25 * (n % 3) : 100;
        return n === 29 ? [null, null, 0] : n < 10 ? [first, 100, 2] : [first, first, 1];
      }),
    );
    expect([0, 10].map((n) => Math.round((rows[n].doneAt - Date.now()) / DAY_MS))).toEqual([2, 5]);

    expect(await teacher.send({ kind: 'postpone', dueAt: Date.now() + 9 * DAY_MS })).toBe('ok');
    await late.work();
    await tuesday.store.expire(Date.now() + 38 * DAY_MS);
    expect((await enter(tuesday, id, token)).goodbye).toBe(null);
    await tuesday.store.expire(Date.now() + 40 * DAY_MS);
    expect((await enter(tuesday, id, token)).goodbye).toBe('noSuchRoom');
  });

  test('only the teacher deletes it, and then nothing is left', async () => {
    const [node, other] = await (await emptyStore()).twoNodes();
    const { id, token } = await setHomework(node);
    const mei = await pupil(other, id, 'Mei');
    for (const action of [
      { kind: 'erase' },
      { kind: 'strike', pupil: 1 },
      { kind: 'postpone', dueAt: Date.now() + DAY_MS },
    ])
      expect(await mei.send(action)).toBe('notAllowed');
    expect(await (await enter(node, id, token)).send({ kind: 'erase' })).toBe('ok');
    await mei.closed;
    expect(mei.goodbye).toBe('noSuchRoom');
    await eventually(async () => expect(await node.store.bytesUsed()).toBe(0));
  });
});

onSqlite((emptyStore) => {
  test('a name comes first, and neither a visitor nor a namesake learns anything', async () => {
    const node = await (await emptyStore()).node();
    const { id } = await setHomework(node);
    const mei = await pupil(node, id, 'Mei');
    await mei.send(START);
    await mei.work();
    const other = await enter(node, id);
    expect([await other.send(START), await other.send({ kind: 'enrol', name: ' \u200b' })]).toEqual(
      ['notSeated', 'noName'],
    );
    expect(other.frames.join()).not.toMatch(/Mei|Hund|dog/);
    await other.send({ kind: 'enrol', name: 'mei' });
    await other.send(START);
    expect([other.view.own.scores, other.view.present, other.view.people]).toEqual([[], [], []]);
    expect(other.frames.join()).not.toMatch(/Hund|Katze|Maus|Schild/);
  });

  test('a second tab’s answer to the same question does not count, and tries run out', async () => {
    const node = await nodeOn(await emptyStore(), 0);
    const mei = await pupil(node, (await setHomework(node)).id, 'Mei');
    await mei.send(START);
    const base = mei.view.revision;
    await mei.work({ most: 1 });
    expect(await mei.send({ kind: 'reply', place: 0, given: 'x' }, { base })).toBe('stale');
    do await mei.work();
    while ((await mei.send(START)) === 'ok');
    expect(mei.view.own.scores).toEqual(Array(10).fill(100));
  });

  test('a corrected word is marked again, also in a try under way, and after a restart', async () => {
    const place = await emptyStore();
    const node = await place.node();
    const { id, token } = await setHomework(node, {
      words: wordsOf(textDeck([['das Pfred', 'horse']])),
    });
    for (const given of ['das Pferd', 'das Pfred', 'das Pony']) {
      const wire = await pupil(node, id, given);
      await wire.send(START);
      await wire.send({ kind: 'reply', place: 0, given });
    }
    await (await enter(node, id, token)).send({
      kind: 'correct',
      place: 0,
      answer: 'das Pferd',
      prompt: '',
    });
    await node.stop();
    const { words, pupils } = (await enter(await place.node(), id, token)).view.table;
    expect(words).toMatchObject([{ answer: { text: 'das Pferd' }, prompt: { text: 'horse' } }]);
    expect(pupils.map(({ first }) => first.cells)).toEqual([[[0]], [[0]], [[3, 'das Pony']]]);
  });

  test.each([-1, 101])('a deadline in %i days is refused', async (days) => {
    const node = await (await emptyStore()).node();
    expect(await setHomework(node, { dueAt: Date.now() + days * DAY_MS })).toMatchObject({
      status: 400,
      refusal: 'badDeadline',
    });
  });

  test('two children share a tablet, and the teacher reads the table at home', async () => {
    const node = await (await emptyStore()).node();
    const dealer = new Dealer(
      () => [{ id: 'pets', deck: textDeck(PETS.slice(0, 2), 'Pets'), number: 1 }],
      Math.random,
    );
    const teacher = person(node, { decks: { dealer } });
    const room = await teacher.make({ Game: 'Homework' });
    teacher.press('Show the private link');
    const key = teacher.body().privateLink.link.split('key=')[1];

    const tablet = await person(node).open(room);
    for (const [name, typed] of [
      ['=Mei', { dog: 'die Hund', cat: 'die Katze' }],
      ['Bo', { dog: '@x', cat: 'die Katze' }],
    ]) {
      tablet.answer('Your name', name);
      tablet.press('Go on');
      await until(() => tablet.body().front.heading === `Hello, ${name}`);
      tablet.press('Start');
      await until(() => tablet.body().quiz);
      for (const step of [1, 2, 3]) {
        const { prompt, entry } = tablet.body().quiz.question;
        tablet.send({ ...entry.intent, value: typed[prompt.name] });
        tablet.press('Check');
        await until(() => tablet.line.room.own.quiz.step === step);
        if (prompt.name === 'dog') tablet.press('Next');
      }
      tablet.press('Done');
      tablet.press(`I am not ${name}`);
    }

    // Its words are now a deck on the tablet, and the missed one is due tomorrow.
    const vocabulary = new Vocabulary(
      tablet.app,
      await openKeptDecks(tablet.app),
      currentLearner(tablet.app),
    );
    const dueIn = (word) => [word.prompt.text, vocabulary.latest(word).dueDay - vocabulary.today];
    expect([vocabulary.own.length, Object.fromEntries(vocabulary.words().map(dueIn))]).toEqual([
      1,
      { dog: 1, cat: 3 },
    ]);

    const home = await person(node).go({ page: 'room', room, key });
    home.press('Download as CSV');
    expect(
      home.device.saved[0].text
        .replace(/\d{4}-[\d :-]+/g, 'DATE')
        .trim()
        .split('\r\n'),
    ).toEqual([
      '"Name","Finished","First score","Best score","Tries","der Hund – dog","die Katze – cat"',
      `"'=Mei","DATE","75","75","1","½ die Hund","✓"`,
      '"Bo","DATE","50","50","1","✗ @x","✓"',
    ]);

    // Trying the pupils' link does not cost the teacher her own.
    expect((await teacher.open(room)).body().role).toBe('pupil');
    expect((await teacher.go({ page: 'room', room, key: 'mine' })).body().heading).toBe(
      '2 of 2 finished',
    );
    const cut = await person(node).go({ page: 'room', room, key: key.slice(0, 20) });
    expect([cut.body().role, cut.notices()]).toEqual([
      'pupil',
      [expect.stringContaining('not the whole private link')],
    ]);
  });
});
