import { ROOM_KIND_NAMES } from '../../src/rooms/registry.ts';

/** A front end's part of online play. It records what is said, saved and loaded. */
export function testDevice(network, decks) {
  const [said, saved, loaded] = [[], [], []];
  const forKinds = {
    openDecks: async () => decks ?? Promise.reject(new Error('This device has no decks')),
    say: (face) => said.push(face),
    canSay: ({ sound }) => Boolean(sound),
    saveFile: (name, text) => saved.push({ name, text }),
  };
  return {
    ...{ network, said, saved, loaded },
    kindNames: ROOM_KIND_NAMES,
    /** A kind's folder exports the kind, or a function that makes it from what it needs. */
    async loadKind(name) {
      loaded.push(name);
      const [kind] = Object.values(await import(`../../src/client/online/kinds/${name}/index.ts`));
      return typeof kind === 'function' ? kind(forKinds) : kind;
    },
  };
}
