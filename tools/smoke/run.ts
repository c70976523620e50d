import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { filesIn } from '../../bin/files.mjs';
import { BROWSERS, withBrowser } from './browsers';
import { checksOf } from './checks';

const server = createServer(filesIn('dist')).listen(0, '127.0.0.1');
await once(server, 'listening');
const site = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;

for (const browser of BROWSERS) {
  await withBrowser(browser, async (driver) => {
    await driver.manage().window().setRect({ width: 1280, height: 900 });
    console.log(`${browser.name} ${(await driver.getCapabilities()).getBrowserVersion()}`);
    for (const [name, check] of Object.entries(checksOf(driver, site))) {
      try {
        await check();
        console.log(`  ok    ${name}`);
      } catch (error) {
        console.log(`  FAIL  ${name}: ${error}`);
        process.exitCode = 1;
      }
    }
  });
}
server.close().closeAllConnections();
