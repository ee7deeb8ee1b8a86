// The browsers that the page is tested and measured in. One driver serves both.
import { launch, type Browser } from "puppeteer-core";
import which from "which";

function findOnPath(...names: string[]): string | undefined {
  return names.map((name) => which.sync(name, { nothrow: true })).find(Boolean) ?? undefined;
}

export const CHROMIUM = findOnPath("chromium", "chromium-browser", "google-chrome");
export const FIREFOX = findOnPath("firefox-esr", "firefox");

/** It opens only our own files, so it can do without the sandbox, which a container may not allow. */
export function launchChromium(): Promise<Browser> {
  const args = [
    "--no-sandbox",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
  ];
  return launch({
    executablePath: CHROMIUM,
    args,
    pipe: true,
    defaultViewport: { width: 1280, height: 800 },
  });
}

/** The driver's profile turns off updates and telemetry, and these turn off what else would reach the network. */
export function launchFirefox(): Promise<Browser> {
  const extraPrefsFirefox = {
    "network.dns.disabled": true,
    "network.captive-portal-service.enabled": false,
    "network.connectivity-service.enabled": false,
  };
  const defaultViewport = { width: 1280, height: 800 };
  return launch({ browser: "firefox", executablePath: FIREFOX, extraPrefsFirefox, defaultViewport });
}
