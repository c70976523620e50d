// Ruff and mypy, in a virtual environment of the project's own.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { run } from '../commands';
import { findNeeded, PYTHON } from './system';

const REQUIREMENTS = 'tools/setup/python-tools.txt';
const ENVIRONMENT = resolve('.cache', 'python-tools');
const INSTALLED = resolve(ENVIRONMENT, 'installed.txt');
const INTERPRETER = resolve(ENVIRONMENT, process.platform === 'win32' ? 'Scripts/python.exe' : 'bin/python');

function prepareTools(): void {
  const wanted = readFileSync(REQUIREMENTS, 'utf8');
  if (existsSync(INTERPRETER) && existsSync(INSTALLED) && readFileSync(INSTALLED, 'utf8') === wanted) return;
  run(findNeeded(PYTHON) ?? 'python3', '-m', 'venv', '--clear', ENVIRONMENT);
  run(INTERPRETER, '-m', 'pip', 'install', '--quiet', '--disable-pip-version-check', '--requirement', REQUIREMENTS);
  writeFileSync(INSTALLED, wanted);
}

/** Lints all Python, and checks the types of what the product runs. pyproject.toml has the settings. */
export function checkPython(): void {
  prepareTools();
  run(INTERPRETER, '-m', 'ruff', 'format', '--check');
  run(INTERPRETER, '-m', 'ruff', 'check');
  run(INTERPRETER, '-m', 'mypy');
}
