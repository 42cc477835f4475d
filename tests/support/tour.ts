// A walk through the pages that the web app and the mini program share, in any language.
import { expect, test } from '@playwright/test';
import { textsOf } from '../../scripts/texts.ts';
import { LANGUAGES } from '../../src/locales/languages.ts';
import { useFont } from './fonts.ts';
import { misfitsIn } from './misfits.ts';
import { BLACK_WINS, DOUBLE_THREE_AT_H8 } from './positions.ts';

export const SMALLEST_PHONE = { width: 320, height: 568 };
export const LIST = 'dog, Hund\ncat, Katze\nbird, Vogel';

/** The other tests are in English and Chinese, so those two are toured only with `SLOW_TESTS=1`. */
export const TOURED = Object.entries(LANGUAGES).filter(
  ([code]) => process.env.SLOW_TESTS || !['en', 'zh'].includes(code),
);

const longest = (texts) => texts.toSorted((one, other) => other.length - one.length)[0];

/** All the words of a language, as in `words.shell.close`. */
export const wordsIn = (language) =>
  new Proxy({}, { get: (files, file) => (files[file] ??= textsOf(language, file)) });

/**
 * The steps of a tour. Each waits for a text, and then looks for misfits. `screen` is the page or its
 * frame, and `go` opens a page by name and query. `SCREENSHOTS=1` leaves pictures in `test-results`.
 */
export async function tourOf(page, screen, go) {
  await useFont(page, 'wide');
  // Every run is then dealt the same words and the same puzzle.
  await page.addInitScript(() => {
    let state = 1;
    Math.random = () => {
      state = (state * 48_271) % 2_147_483_647;
      return state / 2_147_483_647;
    };
  });
  const shown = (text) => screen.getByText(text).filter({ visible: true }).first();
  const see = async (text) => {
    await shown(text).waitFor();
    const misfits = await screen.locator('body').evaluate(misfitsIn, LIST.match(/\w{4,}/g));
    expect.soft(misfits, `at “${text}”`).toEqual([]);
    if (process.env.SCREENSHOTS)
      await page.screenshot({ path: test.info().outputPath(`${Date.now()}.png`) });
  };
  const press = async (name, text) => {
    const control = ':is(button, a, [role=button], [role=link], [role=radio], label)';
    const named = `${control}:is([aria-label="${name}"], :text-is("${name}"), :has(:text-is("${name}")))`;
    const inFront = screen.locator(':is(.sheet, body:not(:has(.sheet)))');
    const target = inFront.locator(named).filter({ visible: true }).first();
    // A bare event is quicker, but the mini program's framework needs a real one.
    await (screen === page ? target.dispatchEvent('click') : target.tap());
    if (text) await see(text);
  };
  return {
    see,
    press,
    open: (address, text) => go(...address.split('?')).then(() => see(text)),
    /** Puts another text in place of one on the screen, to try a panel with its longest. */
    async seeInstead(text, other) {
      await screen.getByText(text).evaluateAll(
        (all, [old, longer]) => {
          for (const node of all.flatMap((each) => [...each.childNodes]))
            if (node.data) node.data = node.data.replace(old, longer);
        },
        [text, other],
      );
      await see(other);
    },
  };
}

/** `solve` turns every pair of the Memory game that is open. */
export async function tourGames({ see, press, open }, words, solve) {
  const { shell, home, memory, memoryOptions, gomoku, gomokuOptions } = words;
  await open('home?unknown=1', home.credits);
  await open('memory?couples=2', memory.firstTap);
  await press(shell.howToPlay, memoryOptions.help[1].text);
  await press(shell.close);
  await solve();
  await see(memory.playAgain);
  await open('memory?size=3x4', memory.difficulties.medium);
  await press(shell.options, memoryOptions.difficulty);
  await press('4', shell.player(4));
  await press(shell.start, memory.turnOf(shell.player(1)));
  await open('memory?gentle=2', memory.look);
  await press(memory.ready);
  await solve();
  await see(memory.allFound);

  await open(`gomoku?rule=renju&moves=${DOUBLE_THREE_AT_H8}`, gomoku.pass);
  await press(shell.howToPlay, gomokuOptions.help.basics.text);
  await press(shell.close);
  await open('gomoku?rule=renju&opening=soosorv8&steps=h8.h9.j10.black.i9', gomoku.opening.count);
  await open(
    'gomoku?rule=renju&opening=soosorv8&steps=h8.h9.j10.black.i9.3.black.g9.j9.j8',
    gomoku.opening.pick,
  );
  await open('gomoku?opening=swap2&steps=h8.h9.j10', gomoku.opening.twoMore);
  await open('gomoku?rule=renju&computer=white&moves=h8g7a1h7a3i7', gomoku.yourMove);
  await press(shell.options, gomokuOptions.level);
  await press(shell.close);
  await open(`gomoku?moves=${BLACK_WINS}`, gomoku.anotherRound);
}

export async function tourLearning({ press, open, seeInstead }, words) {
  const { shell, learn, puzzles, progress, study, analysis, library, practice } = words;
  const steps = Object.values(learn.course).flatMap((lesson) => lesson.steps);
  const [first] = learn.course.swap.steps;
  await open('learn?lesson=swap', first.text);
  await seeInstead(first.task, longest(steps.map(({ task }) => task)));
  await seeInstead(first.text, longest(steps.flatMap(({ text, done }) => [text, done])));
  await press(learn.lessons, learn.goToLesson);
  await press(shell.close);
  await open('puzzles', puzzles.solution);
  await press(shell.options, puzzles.go);
  await press(shell.close);
  await press(puzzles.solution, puzzles.ends.solution);
  await open('progress', progress.daily);
  await press(progress.shareDevice, progress.newName);
  await press(shell.close);
  await open(`study?moves=${BLACK_WINS}`, study.review);
  await press(study.review, study.show);
  await open('study?moves=h8h9i8i9j8', study.steps.first);
  await press(study.analyse, analysis.questions.threats);
  await press(study.analyse);
  await open('practice?deck=fruit&mode=match', practice.instructions.match);
  await open('practice?deck=fruit&mode=type', practice.giveUp);
  await press(practice.giveUp, practice.itIs);
  await open('practice?deck=fruit', practice.modes.listen);
  await open('practice', practice.builtIn);
  await open('library', library.kinds.study);
  await press(library.openBin(0), library.emptyBin(30));
  await open('home', library.carryOn);
}

/** `join` sends `guest` into the room that `host` has open. */
export async function tourRooms(host, guest, words, join) {
  const { shell, online, room, race, gomoku, memory, memoryOptions } = words;
  const create = async (game, field, text) => {
    await host.open(`online?game=${game}`, field);
    await host.press(online.create, text);
    await join();
  };
  await create('gomoku', online.clock, room.inviteToPlay);
  await guest.see(gomoku.toMove(shell.player(1)));
  await guest.press(gomoku.resign, room.resignQuestion);
  await guest.press(room.resign, room.rematch);
  await guest.press(room.rematch, room.rematchOffered);
  await host.see(room.wantsRematch(shell.player(2)));
  await create('memory', memoryOptions.players, room.inviteToPlay);
  await guest.see(memory.turnOf(shell.player(1)));
  await create('race', memoryOptions.deck, race.next.lobby);
  await guest.see(room.nickname);
  await guest.press(room.save, race.youAreIn);
  await host.press(race.next.lobby, race.next.racing);
  await guest.see(memory.attempts);
  await host.press(race.next.racing, race.confirmations.finish.question);
  await host.press(race.confirmations.finish.yes, race.files.missed);
  await host.open('online', online.recent);
}
