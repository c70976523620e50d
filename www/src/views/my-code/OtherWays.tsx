// The folds under the case: the common mistakes, the command, and the test set as files.
import { useState } from 'preact/hooks';
import { testSet } from '../../../../common/engine';
import { ownAddress, siteRoot } from '../../address';
import { FILE_NAMES } from '../../problems/programs';
import { Button, CopyButton } from '../../ui/common/Button';
import { MenuItem } from '../../ui/common/Popup';
import { Said } from '../../ui/common/Said';
import { showStage } from '../../ui/common/scroll';
import { saveFile } from '../../ui/files';
import { comparison, screen } from '../../ui/page';
import { myCode } from './part';
import { words } from './words';

const CHECKER = 'dice-check.mjs';
const UNSTAMPED = 'const DOWNLOADED_FROM = ';

const SH_LINES = `for f in *.in; do
  ./a.out < "$f" | diff -b - "\${f%.in}.out" > /dev/null || echo "$f"
done`;
const POWERSHELL_LINES = `foreach ($f in Get-ChildItem *.in) {
  $got = -split (Get-Content $f.FullName | ./a.exe | Out-String)
  $right = -split (Get-Content "$($f.BaseName).out" | Out-String)
  if ("$got" -ne "$right") { $f.Name }
}`;

const CopyLine = ({ title, text }: { title?: string; text: string }) => (
  <figure>
    {title && <figcaption class="aside">{title}</figcaption>}
    <div class="row">
      <pre class="code">{text}</pre>
      <CopyButton variant="quiet" text={() => text} />
    </div>
  </figure>
);

/** With this site's address written in, so that its links lead back here. */
async function saveChecker(): Promise<void> {
  const text = await (await fetch(new URL(CHECKER, siteRoot), { cache: 'no-cache' })).text();
  if (!text.startsWith('#!')) throw new Error(`${CHECKER} did not arrive`);
  saveFile(
    CHECKER,
    text.replace(new RegExp(`^${UNSTAMPED}.*`, 'm'), () => `${UNSTAMPED}${JSON.stringify(ownAddress)};`),
  );
}

async function saveTestSet(edition: Parameters<typeof testSet>[0]): Promise<void> {
  const { strToU8, zipSync } = await import('fflate');
  const files = testSet(edition).flatMap(({ name, input, output }) => [
    [`${name}.in`, strToU8(input)],
    [`${name}.out`, strToU8(output)],
  ]);
  saveFile(`${edition}-tests.zip`, zipSync(Object.fromEntries(files)) as Uint8Array<ArrayBuffer>);
}

type DownloadProps = { label: string; testId: string | undefined; save: () => Promise<void> };

function DownloadButton({ label, testId, save }: DownloadProps) {
  const [hasFailed, setFailed] = useState(false);
  const download = () => {
    setFailed(false);
    save().catch(() => setFailed(true));
  };
  return (
    <div>
      <Button icon="download" testId={testId} onClick={download}>
        {label}
      </Button>
      {hasFailed && <p role="alert">{words().downloadFailed}</p>}
    </div>
  );
}

export function CommandLine({ testId }: { testId?: string }) {
  const line = `node ${CHECKER} ${FILE_NAMES[myCode.language.value]} --problem ${screen.edition.value}`;
  return (
    <div class="how-to stack">
      <p>
        <Said text={ONE_FILE ? words().commandFromSite : words().commandAbout} />
      </p>
      {!ONE_FILE && <DownloadButton label={CHECKER} testId={testId} save={saveChecker} />}
      <CopyLine text={line} />
    </div>
  );
}

export const OtherWays = () => (
  <details class="fold">
    <summary>{words().otherWays}</summary>
    <CommandLine testId="save-checker" />
    <div class="how-to stack">
      <DownloadButton label={words().testSet} testId="save-tests" save={() => saveTestSet(screen.edition.value)} />
      <p>
        <Said text={words().testSetAbout} />
      </p>
      <CopyLine title="sh" text={SH_LINES} />
      <CopyLine title="PowerShell" text={POWERSHELL_LINES} />
    </div>
  </details>
);

export const CommonMistakes = () => (
  <details class="fold">
    <summary>{words().gallery}</summary>
    {screen.knownMistakes.value.map((id) => {
      const [title = id, explanation = ''] = words().verdict.mistakes[id] ?? [];
      const watch = () => {
        comparison.watchOnExample(id);
        showStage();
      };
      return <MenuItem key={id} title={title} detail={explanation} onClick={watch} />;
    })}
  </details>
);
