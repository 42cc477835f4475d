/** The build makes this module from the folders in `kinds`. */
declare module 'virtual:room-kinds' {
  type KindScreen = import('../../../../client/online/index.ts').KindScreen;

  interface KindModule {
    readonly kind: import('../../../../client/online/index.ts').ClientKind;
    /** Adds to the kind's screen what WXML cannot work out for itself. */
    data?(screen: KindScreen): KindScreen;
  }

  const kinds: Readonly<Record<KindScreen['kind'], KindModule>>;
  export default kinds;
}
