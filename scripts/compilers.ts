import { findProgram, run, StepFailed } from './commands';

/** Each program, by the names that it may have, with the Debian package that holds it. */
const NEEDED = [
  { names: ['javac'], debian: 'default-jdk-headless' },
  { names: ['g++'], debian: 'g++' },
  { names: ['python3', 'python'], debian: 'python3' },
];

/** Makes sure that Java, C++ and Python programs can be run. */
export function prepareCompilers(): void {
  const missing = NEEDED.filter(({ names }) => !names.some(findProgram));
  if (missing.length === 0) return;
  const canInstall = process.getuid?.() === 0 && findProgram('apt-get');
  if (!canInstall) {
    throw new StepFailed(`Install these and put them on PATH: ${missing.map(({ names }) => names[0]).join(', ')}.`);
  }
  process.env.DEBIAN_FRONTEND = 'noninteractive';
  run('apt-get', 'update', '-qq');
  run('apt-get', 'install', '-y', '-qq', '--no-install-recommends', ...missing.map(({ debian }) => debian));
}
