import { render } from "preact";
import { startLibrary } from "./engine/library";
import { App } from "./shell/App";
import { followAddress } from "./state/address";
import { applySettings } from "./state/settings";

async function start(): Promise<void> {
  applySettings();
  await startLibrary();
  followAddress();
  render(<App />, document.getElementById("page") ?? document.body);
  document.getElementById("unable")?.remove();
  performance.mark("playable");
}

void start();
