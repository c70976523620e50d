// WebKit and Firefox as Debian builds them, each behind its WebDriver server.
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { delimiter, resolve } from 'node:path';
import { Builder, type WebDriver } from 'selenium-webdriver';
import { DriverService } from 'selenium-webdriver/remote';
import { findProgram, run, StepFailed } from '../commands';
import { requirePrograms } from '../setup/system';

const GECKODRIVER_PREFIX = resolve('.cache', 'geckodriver');

export interface Browser {
  name: string;
  server: string;
  capabilities(): object;
}

export const BROWSERS: Browser[] = [
  { name: 'WebKit', server: 'WebKitWebDriver', capabilities: () => ({ browserName: 'MiniBrowser' }) },
  {
    name: 'Firefox',
    server: 'geckodriver',
    capabilities: () => ({
      browserName: 'firefox',
      'moz:firefoxOptions': { binary: findProgram('firefox-esr') ?? findProgram('firefox'), args: ['-headless'] },
    }),
  },
];

const NEEDED = [
  { names: ['WebKitWebDriver'], debian: ['webkit2gtk-driver'] },
  { names: ['firefox-esr', 'firefox'], debian: ['firefox-esr'] },
  { names: ['xvfb-run'], debian: ['xvfb', 'xauth'] },
];

export function prepareBrowsers(): void {
  if (process.platform !== 'linux') throw new StepFailed('The smoke test drives WebKitGTK, and so needs Linux.');
  requirePrograms(NEEDED);

  // Debian has no geckodriver.
  process.env.PATH += `${delimiter}${resolve(GECKODRIVER_PREFIX, 'bin')}`;
  if (findProgram('geckodriver')) return;
  if (!findProgram('micromamba')) throw new StepFailed('Run `cargo install --locked geckodriver`, then this again.');
  run('micromamba', 'create', '--quiet', '--yes', '--prefix', GECKODRIVER_PREFIX, '-c', 'conda-forge', 'geckodriver');
}

async function findFreePort(): Promise<number> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

export async function withBrowser(browser: Browser, use: (driver: WebDriver) => Promise<void>): Promise<void> {
  const port = await findFreePort();
  const options = { loopback: true, hostname: '127.0.0.1', port, args: [`--port=${port}`] };
  const server = new DriverService(findProgram(browser.server) as string, options);
  try {
    const address = await server.start();
    const driver = await new Builder().usingServer(address).withCapabilities(browser.capabilities()).build();
    await use(driver).finally(() => driver.quit());
  } finally {
    await server.kill();
  }
}
