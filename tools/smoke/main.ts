// `npm run smoke [-- browsers | command]`: the site in other browsers, and the command on another system.
import { main, run } from '../commands';
import { prepareBrowsers } from './browsers';
import { prepareWine } from './wine';

const only = process.argv[2];

await main(() => {
  if (only !== 'command') {
    prepareBrowsers();
    // WebKitGTK has no headless mode.
    run('xvfb-run', '--auto-servernum', '--server-args=-screen 0 1440x1000x24', 'tsx', 'tools/smoke/run.ts');
  }
  if (only !== 'browsers') {
    if (process.platform === 'linux') prepareWine();
    run('vitest', 'run', '--mode=smoke', '--reporter=verbose', '--testTimeout=300000');
  }
});
