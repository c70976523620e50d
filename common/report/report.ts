// Lays a finding out: what is said, and in which order. The page and the terminal only draw these parts.
import type { Problem } from '../engine';
import type { FirstWrong } from '../judge';
import { type Finding, type JudgedCase, nextRuleOf } from '../judge/finding';
import type { VerdictWords } from '../words/en/verdict';
import {
  conditionsText,
  crashText,
  errorText,
  excerpt,
  firstWrongText,
  matchText,
  quote,
  symptomText,
  tallyText,
} from './sentences';

export interface Excerpt {
  title: string;
  lines: string[];
}

/** Backticks in `text` mark code. `code` holds lines of the program, and of its error. */
export type Part = { text: string; code?: string[] } & (
  | { kind: 'lead' | 'cause' | 'note' | 'hostLimit' }
  | { kind: 'firstWrong'; wrong: FirstWrong }
  | { kind: 'otherProblem'; problem: Problem }
  | { kind: 'case' | 'stderr'; excerpts: Excerpt[] }
  | { kind: 'mistakes'; mistakes: { id: string; title: string; explanation: string }[] }
);

export interface Report {
  tone: 'good' | 'bad' | 'neutral';
  title: string;
  tally: string | undefined;
  rules: (Finding['rules'][number] & { name: string; sign: string; stateName: string })[];
  parts: Part[];
}

export interface Setting {
  words: VerdictWords;
  /** How many lines of a long text are shown. */
  excerptLines: number;
  /** The program's text, where it is at hand. */
  source?: string | undefined;
}

const SIGNS = { right: '✓', wrong: '✕', partly: '◐', unseen: '…' };

const isUnrunnable = (finding: Finding) => finding.case?.ending === 'unrunnable';

function headingOf(finding: Finding, words: VerdictWords): Pick<Report, 'tone' | 'title'> {
  const { verdict, basis, isUnfinished, tally } = finding;
  if (!verdict) return { tone: 'neutral', title: words.undecided };
  if (isUnfinished) return { tone: 'neutral', title: words.unfinished };
  if (verdict === 'passed' && tally.beyondHost > 0) return { tone: 'neutral', title: words.passedSome(tally.passed) };
  if (verdict === 'passed')
    return { tone: 'good', title: `✓ ${basis === 'testSet' ? words.titles.passed : words.rightHere}` };
  if (verdict === 'wrong' && finding.case?.isAnswerRight && finding.case.hasPrints)
    return { tone: 'neutral', title: words.rightAmongOthers };
  return { tone: 'bad', title: `✕ ${isUnrunnable(finding) ? words.compileError : words.titles[verdict]}` };
}

function rulesOf(finding: Finding, words: VerdictWords): Report['rules'] {
  const { rules, basis, verdict } = finding;
  const wasTestSetRun = basis === 'testSet' && !!verdict && !isUnrunnable(finding);
  if (!wasTestSetRun && rules.every(({ state }) => state === 'unseen')) return [];
  return rules.map(({ rule, state }) => {
    return { rule, state, name: words.rules[rule], sign: SIGNS[state], stateName: words.ruleStates[state] };
  });
}

function casePart(judged: JudgedCase, text: string, { words, excerptLines }: Setting): Part {
  const { input, expected, output, difference, hasPrints, hasNoLineEnds, number, isShrunk } = judged;
  const inputTitle = number ? `${words.input} · ${words.caseNumber(number, isShrunk)}` : words.input;
  const outputLine = hasPrints || hasNoLineEnds ? 1 : difference?.line;
  const excerpts = [
    { title: inputTitle, lines: excerpt(input, excerptLines, words) },
    { title: words.expected, lines: excerpt(expected, excerptLines, words, difference?.line) },
    { title: words.got, lines: excerpt(output, excerptLines, words, outputLine) },
  ];
  return { kind: 'case', text, excerpts };
}

function stderrParts({ stderr }: JudgedCase, { words, excerptLines }: Setting): Part[] {
  if (!stderr.trim()) return [];
  return [{ kind: 'stderr', text: '', excerpts: [{ title: 'stderr', lines: excerpt(stderr, excerptLines, words) }] }];
}

function symptomPart(finding: Finding, failed: JudgedCase, { words, source }: Setting): Part {
  const { error } = failed;
  const code = error ? [...quote(source, error.line), errorText(error, words)] : quote(source, finding.heldInputLine);
  return { kind: 'lead', text: symptomText(finding, failed, words), code };
}

function partlyParts({ rules }: Finding, words: VerdictWords): Part[] {
  return rules.flatMap(({ rule, branches }): Part[] => {
    if (!branches) return [];
    const [held = [], notRun = []] = [branches.held, branches.notRun].map((own) =>
      own.map((one) => words.branches[one]),
    );
    return [{ kind: 'note', text: words.partly(words.rules[rule], held, notRun) }];
  });
}

/** From the cause to what follows from it: a bad index, the first wrong step, then the case. */
function failureParts(finding: Finding, failed: JudgedCase, setting: Setting): Part[] {
  const { words, source } = setting;
  const { firstWrong, badIndex, missingReturnLine, matches, otherProblem, isUnfinished } = finding;
  const symptom = symptomPart(finding, failed, setting);
  if (isUnrunnable(finding)) return [symptom, ...stderrParts(failed, setting)];
  if (otherProblem) {
    const { problem, isSolved } = otherProblem;
    const text = (isSolved ? words.solvesOther : words.runsOnOther)(words.problemName(problem));
    return [{ kind: 'otherProblem', text, problem }, casePart(failed, '', setting), { ...symptom, kind: 'note' }];
  }

  const parts: Part[] = [];
  const nextRule = nextRuleOf(finding);
  if (isUnfinished && nextRule) {
    const needsCopy = nextRule === 'roll' && finding.rules.some((own) => own.rule === 'copy' && own.state === 'unseen');
    parts.push({ kind: 'lead', text: needsCopy ? words.writeRollAndCopy : words.writeNext(words.rules[nextRule]) });
  }
  if (badIndex) parts.push({ kind: 'lead', text: words.badIndex(badIndex), code: quote(source, badIndex.line) });
  if (missingReturnLine) {
    parts.push({ kind: 'lead', text: words.missingReturn(missingReturnLine), code: quote(source, missingReturnLine) });
  }
  const isExplained = finding.verdict === 'wrong' && (parts.length > 0 || firstWrong?.kind === 'value');
  const causes = (text: string): Part[] => (text ? [{ kind: 'cause', text }] : []);
  const conditions = causes(conditionsText(finding.conditions ?? [], words));
  if (!isExplained) parts.push(symptom, ...causes(crashText(finding, words)));
  if (firstWrong?.kind !== 'value') parts.push(...conditions);
  if (firstWrong) {
    const code = quote(source, firstWrong.kind === 'value' ? firstWrong.line : undefined);
    parts.push({ kind: 'firstWrong', text: firstWrongText(firstWrong, words), code, wrong: firstWrong });
  }
  if (firstWrong?.kind === 'value') parts.push(...conditions);
  parts.push(...partlyParts(finding, words));
  const restsOnMatches = firstWrong?.kind === 'value' || finding.rules.some(({ state }) => state !== 'unseen');
  if (matches.length > 0 && restsOnMatches) {
    parts.push({ kind: 'note', text: words.compared(matches.map((match) => matchText(match, words))) });
  }
  return [...parts, casePart(failed, isExplained ? symptom.text : '', setting), ...stderrParts(failed, setting)];
}

function passParts(finding: Finding, setting: Setting): Part[] {
  const { basis, tally, case: judged } = finding;
  const { tinyPassed = 0, strayRead, refusedLines = [], slowSeconds } = finding.pass ?? {};
  const { words } = setting;
  const texts = [
    basis !== 'testSet' ? words.provesOneInput : tally.passed === tally.all && words.covered(tinyPassed),
    strayRead && `${words.badIndex(strayRead)} ${words.harmlessRead}`,
    refusedLines.length > 0 && words.refusedLines(refusedLines),
    slowSeconds && words.slow(slowSeconds),
  ];
  const notes = texts.flatMap((text): Part[] => (text ? [{ kind: 'note', text }] : []));
  const shown = judged ? [casePart(judged, '', setting), ...stderrParts(judged, setting)] : [];
  return [...notes, ...shown];
}

function mistakeParts({ mistakes: ids, mistakesFrom, basis }: Finding, words: VerdictWords): Part[] {
  if (ids.length === 0) return [];
  const mistakes = ids.map((id) => {
    const [title = id, explanation = ''] = words.mistakes[id] ?? [];
    return { id, title, explanation };
  });
  const text = words.mistakesFrom[basis === 'pastedOutput' ? 'oneOutput' : mistakesFrom](ids.length);
  return [{ kind: 'mistakes', text, mistakes }];
}

/** Things to know that are no part of the verdict. */
function noteParts({ noLine, tally, hostLimit, fileLines }: Finding, { words }: Setting): Part[] {
  const notes: Part[] = [];
  if (noLine) notes.push({ kind: 'note', text: words.noLine[noLine] });
  if (tally.buried > 0) notes.push({ kind: 'note', text: words.buried(tally.buried) });
  if (hostLimit)
    notes.push({ kind: 'hostLimit', text: words.beyondHost(tally.beyondHost, words.hostLimits[hostLimit]) });
  if (fileLines.length > 0) notes.push({ kind: 'note', text: words.fileLines(fileLines) });
  return notes;
}

function verdictParts(finding: Finding, setting: Setting): Part[] {
  if (finding.verdict === 'passed') return passParts(finding, setting);
  return finding.verdict && finding.case ? failureParts(finding, finding.case, setting) : [];
}

export function reportOf(finding: Finding, setting: Setting): Report {
  const { words } = setting;
  const hasRunCases = finding.tally.notRun < finding.tally.all;
  const isCounted = finding.basis === 'testSet' && hasRunCases && !isUnrunnable(finding) && !finding.isUnfinished;
  return {
    ...headingOf(finding, words),
    tally: isCounted ? tallyText(finding.tally, words) : undefined,
    rules: rulesOf(finding, words),
    parts: [...verdictParts(finding, setting), ...mistakeParts(finding, words), ...noteParts(finding, setting)],
  };
}
