import { Zip, ZipPassThrough } from 'fflate';
import { testSet } from '../../engine';
import { saveFile } from '../../state/files';
import { problem } from '../../state/input';
import { words } from '../../state/settings';
import { Button } from '../../ui/common/Button';

const COMMANDS = `oj test -d . -c ./a.out

for f in *.in; do
  ./a.out < "$f" | diff -qb - "\${f%.in}.out"
done`;

/** Stored as they are: the files are small, and a compressor would add to every first load. */
function download(): void {
  const parts: BlobPart[] = [];
  const zip = new Zip((_error, part) => parts.push(part as Uint8Array<ArrayBuffer>));
  const add = (name: string, text: string) => {
    const file = new ZipPassThrough(name);
    zip.add(file);
    file.push(new TextEncoder().encode(text), true);
  };
  for (const { name, input, output } of testSet(problem.value)) {
    add(`${name}.in`, input);
    add(`${name}.out`, output);
  }
  zip.end();
  saveFile(`${problem.value}-tests.zip`, new Blob(parts));
}

export function TestSet() {
  const { check } = words.value;
  return (
    <section>
      <h3>{check.testSet}</h3>
      <Button icon="download" onClick={download}>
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
