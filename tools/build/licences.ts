// The licence notices of the libraries that are built into the site.
import { readdirSync, readFileSync, unlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { outputOf, StepFailed } from '../commands';
import { WASM_TARGET } from '../setup/rust';
import { WASM_MODULES } from './wasm';

/** The shape that Vite's `build.license` writes. */
export interface Notice {
  name: string;
  version: string;
  identifier?: string;
  text?: string;
}

interface Crate {
  name: string;
  version: string;
  license: string;
  source: string | null;
  manifest_path: string;
}

const RUST_LIBRARY = `The WebAssembly module also holds parts of Rust's standard library (MIT OR Apache-2.0),
Copyright (c) The Rust Project Contributors. The notices of Python and clang are in
python/*/LICENSE.txt and cpp/*/LICENSE.txt.`;

/** Where a library offers a choice that includes MIT, that one is taken. */
function licenceText(folder: string, identifier: string): string {
  const files = readdirSync(folder).filter((name) => /^(licen[cs]e|copying)/i.test(name));
  const mit = identifier.includes(' AND ') ? [] : files.filter((name) => /mit/i.test(name));
  return (mit.length ? mit : files).map((name) => readFileSync(join(folder, name), 'utf8').trim()).join('\n\n');
}

function cargo(...parameters: string[]): string {
  const output = outputOf('cargo', ...parameters, '--locked');
  if (output === null) throw new StepFailed(`Failed: cargo ${parameters.join(' ')}`);
  return output;
}

export function crateNotices(): Notice[] {
  const packages = Object.keys(WASM_MODULES).map((crate) => `--package=${crate}`);
  const scope = [...packages, `--target=${WASM_TARGET}`, '--edges=normal,no-proc-macro'];
  const linked = cargo('tree', ...scope, '--prefix=none', '--no-dedupe').split(/\r?\n/);
  const metadata = cargo('metadata', '--format-version=1', `--filter-platform=${WASM_TARGET}`);
  const crates: Crate[] = JSON.parse(metadata).packages;
  return crates
    .filter(({ name, version, source }) => source && linked.includes(`${name} v${version}`))
    .map(({ name, version, license, manifest_path }) => ({
      name,
      version,
      identifier: license,
      text: licenceText(dirname(manifest_path), license),
    }));
}

/** Reads and removes the list that a Vite build left. */
export function takeBundleNotices(path: string): Notice[] {
  const notices = JSON.parse(readFileSync(path, 'utf8'));
  unlinkSync(path);
  return notices;
}

/** Workbox bundles the service worker itself, and each of its packages leaves its name there. */
export function workboxNotices(serviceWorker: string): Notice[] {
  return [...serviceWorker.matchAll(/workbox:([a-z-]+):\d/g)].map(([, part]) => {
    const folder = `node_modules/workbox-${part}`;
    const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
    return { name, version, identifier: license, text: licenceText(folder, license) };
  });
}

/** Each text stands once, under all the libraries that share it. */
export function noticesText(notices: Notice[]): string {
  const libraries = new Map<string, Set<string>>();
  for (const { name, version, identifier, text } of notices) {
    if (!text && !identifier) throw new StepFailed(`${name} ${version} states no licence.`);
    const body = text || 'The package names its licence, and holds no text of it.';
    const names = libraries.get(body) ?? new Set();
    libraries.set(body, names.add(`${name} ${version}${identifier ? ` (${identifier})` : ''}`));
  }
  const sections = [...libraries].map(([body, names]) => `${[...names].join('\n')}\n\n${body}`);
  const heading = `Dice Playground is built with the libraries below.\n${RUST_LIBRARY}`;
  return `${[heading, ...sections].join(`\n\n${'='.repeat(80)}\n\n`)}\n`;
}
