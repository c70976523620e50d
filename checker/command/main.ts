// `dice-playground check`, and the whole of dice-check.mjs.
import { CannotRun } from './cannot-run';
import { check } from './check';
import { readOptions } from './options';
import { asObject, asText, claimsTheSame, fixText, harmless, type Result } from './report';
import { openLink } from './site';
import { en } from './words/en';
import { ko } from './words/ko';
import { Workspace } from './workspace';

const STATUS = { passed: 0, failed: 1, couldNotRun: 2, stopped: 130 };
const DETAIL_LINES = 30;

const options = readOptions(process.argv.slice(2));
const words = { en, ko }[options.language];
const stopper = new AbortController();

function showProgress(text: string): void {
  if (!process.stderr.isTTY) return;
  process.stderr.cursorTo(0);
  process.stderr.write(text);
  process.stderr.clearLine(1);
}

async function checkAndReport(): Promise<number> {
  if (options.fault) throw options.fault;
  const workspace = new Workspace();
  // Unless the fix was asked for, the finding does not wait for it.
  const waits = options.json || options.fix;
  const show = (result: Result) => {
    showProgress('');
    if (result.finding.verdict) console.log(options.json ? JSON.stringify(asObject(result)) : asText(result, words));
  };
  let shown: Result | undefined;
  const onFinding = (result: Result) => {
    if (waits) return;
    shown = result;
    show(result);
  };
  const result = await check(options, { words, workspace, stop: stopper.signal, showProgress, onFinding }).finally(
    () => {
      showProgress('');
      return workspace.remove();
    },
  );
  const isRevised = shown && !claimsTheSame(shown, result);
  if (isRevised) console.log(`\n${words.fix.revised}\n`);
  if (waits || isRevised) show(result);
  stopper.signal.throwIfAborted();
  if (result.fix && !options.json) console.log(`\n${fixText(result, options.file ?? '', options.fix, words)}`);
  if (options.open && result.link && !openLink(result.link)) console.error(words.cannotOpen);
  return result.finding.case ? STATUS.failed : STATUS.passed;
}

function reportTrouble(error: unknown): number {
  if (stopper.signal.aborted) {
    console.error(words.stopped);
    return STATUS.stopped;
  }
  const { say, detail } = error instanceof CannotRun ? error : new CannotRun(() => words.unexpected, String(error));
  const message = harmless([say(words), ...detail.trimEnd().split('\n').slice(0, DETAIL_LINES)].join('\n').trimEnd());
  if (options.json) console.log(JSON.stringify({ verdict: 'error', message }));
  console.error(message);
  return STATUS.couldNotRun;
}

// The program runs in a process group of its own, which these do not reach.
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT']) process.on(signal, () => stopper.abort());

if (options.help) console.log(words.usage);
else process.exitCode = await checkAndReport().catch(reportTrouble);
