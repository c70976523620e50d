import { main, run } from '../commands';
import { prepareBrowsers } from './browsers';

await main(() => {
  prepareBrowsers();
  // WebKitGTK has no headless mode.
  run('xvfb-run', '--auto-servernum', '--server-args=-screen 0 1440x1000x24', 'tsx', 'tools/smoke/run.ts');
});
