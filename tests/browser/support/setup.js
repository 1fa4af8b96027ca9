import { startServer } from "./server.js";

/** Starts the server that the tests share, unless KOGOMA_URL names a copy of the app on this machine. */
export default async function setup() {
  if (process.env.KOGOMA_URL) return;
  const server = await startServer(process.env.KOGOMA_HOME ?? "target/browser-home");
  process.env.KOGOMA_URL = server.url;
  // This waits for the table.
  await fetch(`${server.url}api/v1/probe`);
  return server.stop;
}
