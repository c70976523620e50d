import { existsSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { findProgram, outputOf, run } from '../commands';
import { canInstallPackages, installPackages } from './system';

/** The headless shell draws no window of its own, and so opens a page several times as fast. */
const SHELL = 'chromium-headless-shell';
const NAMES = [SHELL, 'chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];

function findBrowser(): string | undefined {
  const candidates = [...NAMES.map(findProgram), chromium.executablePath()];
  return process.env.CHROME_PATH || candidates.find((path): path is string => !!path && existsSync(path));
}

export function prepareBrowser(): void {
  if (process.env.CHROME_PATH || findProgram(SHELL)) return;
  if (canInstallPackages() && outputOf('sh', '-c', '. /etc/os-release; echo $ID') === 'debian') {
    installPackages([SHELL, 'fonts-noto-cjk']);
  } else if (!findBrowser()) {
    run('playwright', 'install', 'chromium');
  }
}

export function launchOptions() {
  const executablePath = findBrowser();
  return executablePath ? { executablePath } : {};
}
