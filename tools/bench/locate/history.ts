// A trace, read apart from the locator: what each path held at each round of each site.

interface Change {
  time: number;
  value: string | undefined;
  line: number;
}

export interface Pass {
  /** When each round began and, if the pass was left, when that was. */
  times: number[];
  isLeft: boolean;
}

export class History {
  /** By scope, a space, and the name that the learner is shown. */
  readonly changes = new Map<string, Change[]>();
  readonly sites = new Map<string, Pass[]>();
  end = 0;

  constructor(trace: string) {
    const paths: string[] = [];
    const open = new Map<string, Pass[]>();
    const calls = new Map<string, number[]>();
    for (const event of trace.split('\n')) {
      const [kind = '', id = '', ...rest] = event.split(' ');
      if (kind === 'path') paths.push(`${rest[0]} ${rest.slice(1).join('').replaceAll(',', ', ')}`);
      if (kind === 'set') this.set(paths[Number(id)] ?? '', rest[0] === '-' ? undefined : rest[0], Number(rest[1]));
      if (kind === 'enter') listIn(open, id).push(this.newPass(id, []));
      if (kind === 'round') open.get(id)?.at(-1)?.times.push(this.end);
      if (kind === 'leave') this.leave(open.get(id)?.pop());
      if (kind === 'call') this.call(id, listIn(calls, id));
      if (kind === 'return') {
        this.leave(this.sites.get(id)?.at(-1));
        calls.get(id)?.pop();
      }
      if (['enter', 'round', 'leave', 'call', 'return'].includes(kind)) this.end += 1;
    }
  }

  private newPass(site: string, times: number[]): Pass {
    const pass = { times, isLeft: false };
    listIn(this.sites, site).push(pass);
    return pass;
  }

  private leave(pass: Pass | undefined): void {
    if (!pass || pass.isLeft) return;
    pass.times.push(this.end);
    pass.isLeft = true;
  }

  private call(site: string, calls: number[]): void {
    const last = this.sites.get(site)?.at(-1);
    (last && !last.isLeft ? last : this.newPass(site, [...calls])).times.push(this.end);
    calls.push(this.end);
  }

  private set(path: string, value: string | undefined, line: number): void {
    const list = /^(\S+) ([^[]+)\[\d+\]$/.exec(path);
    if (list) {
      const sum = `${list[1]} sum(${list[2]})`;
      const latest = (own: string) => Number(this.changes.get(own)?.at(-1)?.value) || 0;
      const total = latest(sum) - latest(path) + (Number(value) || 0);
      listIn(this.changes, sum).push({ time: this.end, value: `${total}`, line });
    }
    listIn(this.changes, path).push({ time: this.end, value, line });
  }

  at = (path: string, time: number) => this.changes.get(path)?.findLast((change) => change.time <= time);
}

function listIn<K, V>(lists: Map<K, V[]>, key: K): V[] {
  if (!lists.has(key)) lists.set(key, []);
  return lists.get(key) ?? [];
}
