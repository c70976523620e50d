import { existsSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { findProgram, run } from '../commands';
import { canInstallPackages, installPackages } from './system';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];

function findBrowser(): string | undefined {
  const candidates = [...NAMES.map(findProgram), chromium.executablePath()];
  return process.env.CHROME_PATH || candidates.find((path): path is string => !!path && existsSync(path));
}

export function prepareBrowser(): void {
  if (findBrowser()) return;
  if (canInstallPackages()) installPackages(['chromium', 'fonts-noto-cjk']);
  else run('playwright', 'install', 'chromium');
}

export function launchOptions() {
  const executablePath = findBrowser();
  return executablePath ? { executablePath } : {};
}
