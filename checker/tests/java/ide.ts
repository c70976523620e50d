// Runs a self-checking file as an IDE does: compiled with the rest of a project, and started with no input.
import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { execa } from 'execa';

const QUICK_START = ['-XX:TieredStopAtLevel=1', '-XX:+UseSerialGC'];

export interface Project {
  /** The learner's own files, by path. */
  files?: Record<string, string>;
  /** EUC-KR is the part of CP949 that a JDK can start in on any system. */
  encoding?: 'UTF-8' | 'EUC-KR' | 'US-ASCII';
  javacOptions?: string[];
  /** Where it is not the project's, as under Gradle. */
  outputEncoding?: string;
}

/** Gives what the console shows. */
export async function runInIde(name: string, text: string, project: Project = {}): Promise<string> {
  const { files = {}, encoding = 'UTF-8', javacOptions = ['--release', '8'] } = project;
  const cwd = mkdtempSync(join(tmpdir(), 'ide-'));
  const env = { LC_ALL: 'C.UTF-8' };
  try {
    const packageName = /\bpackage ([\w.\\]+);/
      .exec(text)?.[1]
      ?.replace(/\\u\w{4}/g, (code) => JSON.parse(`"${code}"`));
    const main = [packageName ?? [], name.replace('.java', '')].flat().join('.');
    const sources = { ...files, [`${main.replaceAll('.', '/')}.java`]: text };
    for (const [path, contents] of Object.entries(sources)) {
      mkdirSync(dirname(join(cwd, path)), { recursive: true });
      writeFileSync(join(cwd, path), contents);
    }
    const compiling = [...QUICK_START.map((option) => `-J${option}`), ...javacOptions, '-encoding', encoding];
    await execa('javac', [...compiling, '-d', 'bin', ...Object.keys(sources)], { cwd, env });

    const moduleName = /module (\w+)/.exec(files['module-info.java'] ?? '')?.[1];
    const start = moduleName ? ['-p', 'bin', '-m', `${moduleName}/${main}`] : ['-cp', 'bin', main];
    const running = [
      ...QUICK_START,
      `-Dfile.encoding=${encoding}`,
      `-Dstdout.encoding=${project.outputEncoding ?? encoding}`,
      ...start,
    ];
    const { stdout } = await execa('java', running, { cwd, env, stdin: 'ignore', encoding: 'buffer' });
    return new TextDecoder(encoding === 'EUC-KR' ? 'euc-kr' : 'utf-8').decode(stdout);
  } finally {
    await rm(cwd, { recursive: true });
  }
}
