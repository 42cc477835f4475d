export class Listeners<News = void> {
  private readonly all = new Set<(news: News) => void>();

  /** Returns the function that removes the listener again. */
  add(listener: (news: News) => void): () => void {
    this.all.add(listener);
    return () => {
      this.all.delete(listener);
    };
  }

  tell(news: News): void {
    for (const listener of Array.from(this.all)) listener(news);
  }
}
