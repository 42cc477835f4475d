import type { VNode } from 'preact';
import {
  createPracticePage,
  type PracticeIntent,
  type PracticeOptions,
  type PracticeScreen,
} from '../../../client/practice/index.ts';
import type { App } from '../../../client/shell/index.ts';
import { type OwnDecks, openOwnDecks } from '../decks/own-decks.ts';
import { voicesListed } from '../decks/speaker.ts';
import { OverviewView } from '../progress/overview.tsx';
import { CommonSheet, Frame } from '../ui/frame.tsx';
import { useLoaded } from '../ui/use-loaded.ts';
import { type View, type ViewProps, viewOf } from '../view.tsx';
import { QuizView } from './quiz.tsx';

export async function openView(app: App, exported?: PracticeOptions['exported']): Promise<View> {
  const [{ keptDecks, voice, loadArt }] = await Promise.all([openOwnDecks(app), voicesListed()]);
  const page = await createPracticePage(app, { keptDecks, voice, exported });
  return viewOf(page, (props) => <Practice {...props} loadArt={loadArt} />);
}

type PracticeProps = ViewProps<PracticeScreen, PracticeIntent> & Pick<OwnDecks, 'loadArt'>;

function Practice({ screen, send, loadArt }: PracticeProps): VNode {
  const { overview, quiz } = screen;
  const files = quiz?.art.files;
  const art = useLoaded(files ? `${files}` : null, () => loadArt(files ?? []), send);
  return (
    <Frame {...{ screen, send }}>
      {overview && <OverviewView screen={overview} send={send} />}
      {quiz && art && <QuizView screen={quiz} {...{ send, art }} />}
      <CommonSheet screen={screen.sheet} send={send} />
    </Frame>
  );
}
