import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";

/** Starts `kogoma serve` on loopback, with its tables in `home`. */
export async function startServer(home = process.env.KOGOMA_HOME ?? "target/browser-home", flags = []) {
  const program = process.env.KOGOMA ?? "target/release/kogoma";
  const child = spawn(program, ["serve", "--host", "127.0.0.1", "--port", "0", "--no-open", ...flags], {
    env: { ...process.env, KOGOMA_HOME: home },
    stdio: ["ignore", "pipe", "inherit"],
  });
  await once(child, "spawn");
  const [line] = await once(createInterface(child.stdout), "line");
  const ended = once(child, "exit");
  return { url: line.match(/http:\S+/)[0], stop: (signal) => child.kill(signal) && ended };
}
