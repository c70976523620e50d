import { existsSync } from 'node:fs';
import { delimiter, resolve } from 'node:path';
import { findProgram, outputOf, run, StepFailed } from '../commands';
import { LINKER, requirePrograms } from './system';

export const WASM_TARGET = 'wasm32-unknown-unknown';
const CONDA_VERSION = '1.96.0';
const CONDA_PREFIX = resolve('.cache', `rust-${CONDA_VERSION}`);

function hasWasmTarget(): boolean {
  const libraries = outputOf('rustc', '--print', 'target-libdir', '--target', WASM_TARGET);
  return libraries !== null && existsSync(libraries);
}

/** Puts a Rust that can build wasm first on PATH. */
export function prepareRust(): void {
  requirePrograms(LINKER);
  if (hasWasmTarget()) return;
  if (existsSync(CONDA_PREFIX) || findProgram('micromamba')) {
    process.env.PATH = `${resolve(CONDA_PREFIX, 'bin')}${delimiter}${process.env.PATH}`;
    if (hasWasmTarget()) return;
    const packages = [`rust=${CONDA_VERSION}`, `rust-std-${WASM_TARGET}=${CONDA_VERSION}`];
    run('micromamba', 'create', '--quiet', '--yes', '--prefix', CONDA_PREFIX, '-c', 'conda-forge', ...packages);
  } else if (findProgram('rustup')) {
    run('rustup', 'target', 'add', WASM_TARGET);
  } else {
    const missing = findProgram('rustc') ? `This Rust has no ${WASM_TARGET} target` : 'Rust is not installed';
    throw new StepFailed(`${missing}. Install Rust with rustup, from https://rustup.rs, and run this again.`);
  }
}

export function prepareRustLinters(): void {
  if (outputOf('cargo', 'fmt', '--version') && outputOf('cargo', 'clippy', '--version')) return;
  if (!findProgram('rustup')) throw new StepFailed('Install rustfmt and clippy for your Rust, and run this again.');
  run('rustup', 'component', 'add', 'rustfmt', 'clippy');
}
