import { Zip, ZipPassThrough } from 'fflate';
import { type Problem, testSet } from '../../engine';
import { Button } from '../../ui/common/Button';
import { useCatalogue, usePage } from '../../ui/context';
import { saveFile } from '../../ui/files';
import { CHECK } from '../../words/check';

const COMMANDS = `oj test -d . -c ./a.out

for f in *.in; do
  ./a.out < "$f" | diff -qb - "\${f%.in}.out"
done`;

/** Stored as they are: the files are small, and a compressor would add to every first load. */
function download(problem: Problem): void {
  const parts: BlobPart[] = [];
  const zip = new Zip((_error, part) => parts.push(part as Uint8Array<ArrayBuffer>));
  const add = (name: string, text: string) => {
    const file = new ZipPassThrough(name);
    zip.add(file);
    file.push(new TextEncoder().encode(text), true);
  };
  for (const { name, input, output } of testSet(problem)) {
    add(`${name}.in`, input);
    add(`${name}.out`, output);
  }
  zip.end();
  saveFile(`${problem}-tests.zip`, new Blob(parts));
}

export function TestSet() {
  const { screen } = usePage();
  const check = useCatalogue(CHECK);
  return (
    <section>
      <h2>{check.testSet}</h2>
      <Button icon="download" onClick={() => download(screen.edition.value)}>
        {check.download}
      </Button>
      <details class="fold plain">
        <summary>{check.howToRun}</summary>
        <p class="aside">{check.testSetAbout}</p>
        <pre class="code">{COMMANDS}</pre>
      </details>
    </section>
  );
}
