import { until } from './wire.ts';

/** Moves a node's service time on, from its next beat. */
function skipTime({ store }, ms) {
  const beat = store.beat.bind(store);
  store.beat = async () => {
    const times = await beat();
    return { ...times, serviceMs: times.serviceMs + ms };
  };
}

/** Closes someone's page, and lets a minute pass, until the witness's room counts them as gone. */
export async function leaveForGood(node, who, witness) {
  const { you } = who.line.room;
  who.leave();
  await until(() => !witness.line.room.present.includes(you));
  skipTime(node, 60_000);
  await until(() => witness.line.room.gone.includes(you));
}
