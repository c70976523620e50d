// The one place that installs system packages. It does so only as root on Debian or Ubuntu, as in CI, and says so first.
import { findProgram, run, StepFailed } from '../commands';

/** A program, by the names that it may have, with the Debian packages that hold it. */
export interface Needed {
  names: string[];
  debian: string[];
}

export const COMPILERS: Needed[] = [
  { names: ['javac'], debian: ['default-jdk-headless'] },
  { names: ['g++'], debian: ['g++'] },
  { names: ['python3', 'python'], debian: ['python3'] },
];

export const canInstallPackages = () => process.getuid?.() === 0 && !!findProgram('apt-get');

export function installPackages(packages: string[]): void {
  console.error(`Installing system packages with apt-get: ${packages.join(' ')}`);
  process.env.DEBIAN_FRONTEND = 'noninteractive';
  run('apt-get', 'update', '-qq');
  run('apt-get', 'install', '-y', '-qq', '--no-install-recommends', ...packages);
}

/** Installs the programs that are missing or, where it may not, names them. */
export function requirePrograms(needed: Needed[]): void {
  const missing = needed.filter(({ names }) => !names.some(findProgram));
  if (missing.length === 0) return;
  const packages = missing.flatMap(({ debian }) => debian);
  if (canInstallPackages()) {
    installPackages(packages);
    return;
  }
  const programs = missing.map(({ names }) => names[0]).join(', ');
  throw new StepFailed(`Install these and put them on PATH: ${programs}. Debian has them in: ${packages.join(' ')}`);
}
