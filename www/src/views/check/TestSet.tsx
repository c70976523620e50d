import { strToU8, zipSync } from 'fflate';
import { testSet } from '../../engine';
import { saveFile } from '../../state/files';
import { problem } from '../../state/input';
import { words } from '../../state/settings';
import { Button } from '../../ui/common/Button';

const COMMANDS = `oj test -d . -c ./a.out

for f in *.in; do
  ./a.out < "$f" | diff -qb - "\${f%.in}.out"
done`;

function download(): void {
  const files = testSet(problem.value).flatMap(({ name, input, output }) => [
    [`${name}.in`, strToU8(input)],
    [`${name}.out`, strToU8(output)],
  ]);
  saveFile(`${problem.value}-tests.zip`, zipSync(Object.fromEntries(files)) as Uint8Array<ArrayBuffer>);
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
