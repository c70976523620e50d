import { Runtimes } from '.';

export class BrowserPython {
  private readonly runtimes = new Runtimes(location.href);
  program = (source: string, onDownload: (fraction: number) => void) =>
    this.runtimes.programOf('python', source, onDownload);
}
