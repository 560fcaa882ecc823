/** A binary heap that gives the item of the lowest rank. */
export class ReadyQueue<Item extends { rank: number }> {
  private readonly items: Item[] = [];

  get size(): number {
    return this.items.length;
  }

  push(item: Item): void {
    const { items } = this;
    let place = items.length;
    while (place > 0) {
      const parent = (place - 1) >> 1;
      if (items[parent].rank <= item.rank) break;
      items[place] = items[parent];
      place = parent;
    }
    items[place] = item;
  }

  pop(): Item | undefined {
    const { items } = this;
    const last = items.pop();
    if (!last || !items.length) return last;
    const first = items[0];
    let place = 0;
    for (let child = 1; child < items.length; child = 2 * place + 1) {
      if (child + 1 < items.length && items[child + 1].rank < items[child].rank) child++;
      if (last.rank <= items[child].rank) break;
      items[place] = items[child];
      place = child;
    }
    items[place] = last;
    return first;
  }
}
