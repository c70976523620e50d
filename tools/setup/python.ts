// Ruff and mypy, in a virtual environment of the project's own.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { outputOf, run, StepFailed } from '../commands';
import { canInstallPackages, installPackages } from './system';

const REQUIREMENTS = 'tools/setup/python-tools.txt';
const ENVIRONMENT = resolve('.cache', 'python-tools');
const INSTALLED = resolve(ENVIRONMENT, 'installed.txt');
const PYTHON = resolve(ENVIRONMENT, process.platform === 'win32' ? 'Scripts/python.exe' : 'bin/python');

/** Debian leaves `ensurepip`, which `venv` needs, to a package of its own. */
const findPython = () =>
  ['python3', 'python', '/usr/bin/python3'].find((name) => outputOf(name, '-c', 'import ensurepip') !== null);

function preparePython(): string {
  if (!findPython() && canInstallPackages()) installPackages(['python3-venv']);
  const python = findPython();
  if (!python) throw new StepFailed('Install Python 3.10 or later, with its venv module, and run this again.');
  return python;
}

function prepareTools(): void {
  const wanted = readFileSync(REQUIREMENTS, 'utf8');
  if (existsSync(PYTHON) && existsSync(INSTALLED) && readFileSync(INSTALLED, 'utf8') === wanted) return;
  run(preparePython(), '-m', 'venv', '--clear', ENVIRONMENT);
  run(PYTHON, '-m', 'pip', 'install', '--quiet', '--disable-pip-version-check', '--requirement', REQUIREMENTS);
  writeFileSync(INSTALLED, wanted);
}

/** Lints all Python, and checks the types of what the product runs. pyproject.toml has the settings. */
export function checkPython(): void {
  prepareTools();
  run(PYTHON, '-m', 'ruff', 'format', '--check');
  run(PYTHON, '-m', 'ruff', 'check');
  run(PYTHON, '-m', 'mypy');
}
