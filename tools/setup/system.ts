// The one place that installs system packages. It does so only as root on Debian or Ubuntu, as in CI, and says so first.
import { findProgram, outputOf, run, StepFailed } from '../commands';

/** A program, by the names that it may have, with the Debian packages that hold it. */
export interface Needed {
  names: string[];
  /** As the user is told it. */
  title?: string;
  /** Arguments with which it must succeed. A Mac has a `javac` and a `cc` that only ask to be installed. */
  trial?: string[];
  debian: string[];
}

/** Debian leaves `ensurepip`, which `venv` needs, to a package of its own. mypy needs 3.10. */
export const PYTHON: Needed = {
  names: ['python3', 'python', '/usr/bin/python3'],
  title: 'Python 3.10 or later, with its venv module',
  trial: ['-c', 'import ensurepip, sys; assert sys.version_info >= (3, 10)'],
  debian: ['python3', 'python3-venv'],
};

/** On Windows, rustup sees to Visual Studio's. */
export const LINKER: Needed[] =
  process.platform === 'win32'
    ? []
    : [{ names: ['cc'], title: 'a linker (cc)', trial: ['--version'], debian: ['gcc', 'libc6-dev'] }];

export const COMPILERS: Needed[] = [
  { names: ['javac'], title: 'a JDK (javac)', trial: ['-version'], debian: ['default-jdk-headless'] },
  { names: ['g++'], trial: ['--version'], debian: ['g++'] },
];

export const findNeeded = ({ names, trial }: Needed) =>
  names.find((name) => findProgram(name) && (!trial || outputOf(name, ...trial) !== null));

export const canInstallPackages = () => process.getuid?.() === 0 && !!findProgram('apt-get');

export function installPackages(packages: string[]): void {
  console.error(`Installing system packages with apt-get: ${packages.join(' ')}`);
  process.env.DEBIAN_FRONTEND = 'noninteractive';
  run('apt-get', 'update', '-qq');
  run('apt-get', 'install', '-y', '-qq', '--no-install-recommends', ...packages);
}

/** Installs the programs that are missing or, where it may not, names them. */
export function requirePrograms(needed: Needed[]): void {
  const missing = needed.filter((own) => !findNeeded(own));
  if (missing.length === 0) return;
  const packages = missing.flatMap(({ debian }) => debian);
  if (canInstallPackages()) {
    installPackages(packages);
    return;
  }
  const programs = missing.map(({ names, title }) => title ?? names[0]).join('; ');
  throw new StepFailed(`Install these and put them on PATH: ${programs}. Debian has them in: ${packages.join(' ')}`);
}
