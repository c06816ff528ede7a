// Playwright cannot drive a stock Firefox. Puppeteer can, over WebDriver BiDi.
import { launch } from 'puppeteer-core';
import { describeWith, findProgram } from './programs';

const FIREFOX = process.env.FIREFOX ?? findProgram('firefox-esr', 'firefox');

/** With no DNS, whatever Puppeteer's profile leaves on can reach nothing. Tests go by address. */
const QUIET = {
  'network.dns.disabled': true,
  'network.trr.mode': 5,
  'network.proxy.type': 0,
  'network.captive-portal-service.enabled': false,
  'dom.push.connection.enabled': false,
};

export const describeWithFirefox = describeWith('Firefox', FIREFOX);

export const launchFirefox = (preferences) =>
  launch({
    browser: 'firefox',
    executablePath: FIREFOX,
    extraPrefsFirefox: { ...QUIET, ...preferences },
    defaultViewport: { width: 1280, height: 800 },
    timeout: 90_000,
  });
