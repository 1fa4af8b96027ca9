// `serve --public` behind Caddy, with TLS. The certificate is made here, and Caddy contacts nobody.

import { execFileSync, spawn } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { expect, SHORT_GAME, sharedLink, startLine, test } from "./support/online.js";
import { startServer } from "./support/server.js";

async function freePort() {
  const line = await startLine("");
  line.close();
  return new URL(line.url).port;
}

function startCaddy(folder, port, serverUrl) {
  mkdirSync(folder, { recursive: true });
  const certificate = "req -x509 -newkey rsa:2048 -nodes -days 1 -keyout key.pem -out cert.pem -subj /CN=localhost";
  execFileSync("openssl", [...certificate.split(" "), "-addext", "subjectAltName=DNS:localhost"], {
    cwd: folder,
    stdio: "ignore",
  });
  const config = `{
    admin off
    auto_https off
    ocsp_stapling off
    skip_install_trust
    servers {
      protocols h1 h2
    }
  }
  https://localhost:${port} {
    bind 127.0.0.1
    tls cert.pem key.pem
    log
    reverse_proxy ${new URL(serverUrl).host}
  }`;
  writeFileSync(`${folder}/Caddyfile`, config);
  const env = { PATH: process.env.PATH, HOME: folder };
  const caddy = spawn("caddy", ["run", "--config", "Caddyfile"], {
    cwd: folder,
    env,
    stdio: ["ignore", "ignore", "pipe"],
  });
  let log = "";
  caddy.stderr.on("data", (text) => {
    log += text;
  });
  return { log: () => log, stop: () => caddy.kill("SIGKILL") };
}

test("a game is played through a TLS proxy, which gains no rights and logs no key", async ({ device }, info) => {
  const port = await freePort();
  const url = `https://localhost:${port}/`;
  const server = await startServer(undefined, ["--public", url]);
  const caddy = startCaddy(info.outputPath(), port, server.url);
  try {
    await expect.poll(caddy.log).toContain("serving initial configuration");
    const options = { ignoreHTTPSErrors: true };
    const players = [await device(url, options), await device(url, options)];
    await players[0].open("online");
    await players[0].press(players[0].button("対局開始"));
    const link = await sharedLink(players[0]);
    expect(link.startsWith(url)).toBe(true);
    await players[1].page.goto(link);
    for (const [ply, usi] of SHORT_GAME.entries()) await players[ply % 2].play(usi);
    await expect(players[1].page.locator(".verdict")).toHaveText("先手の勝ち（キャッチ）");

    const statuses = await players[1].page.evaluate(async () => {
      const post = async (path, from) =>
        (await fetch(`api/v1/${path}`, { method: "POST", body: "{}", headers: { "X-Forwarded-For": from } })).status;
      const all = [await post("app/solve", "127.0.0.1")];
      for (let n = 0; n < 11; n++) all.push(await post("clubs", `192.0.2.${n}`));
      return all;
    });
    expect(statuses).toEqual([403, ...Array(10).fill(201), 429]);

    const stored = await players[1].page.evaluate(() => JSON.stringify(localStorage));
    const keys = (link + stored).match(/\b[0-9a-f]{32}\b/g);
    expect(keys).toHaveLength(2);
    expect(caddy.log()).toContain("/moves");
    for (const key of keys) expect(caddy.log()).not.toContain(key);
  } finally {
    caddy.stop();
    server.stop();
  }
});
