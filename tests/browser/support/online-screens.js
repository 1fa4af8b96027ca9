// The screens of games with people elsewhere. Each makes what it shows on the server, and gives its route.

const MOVABLE = '.stage[data-turn$="te"]';
const ANIMALS = ["rabbit", "cat", "dog", "panda", "koala", "tiger", "monkey", "pig", "penguin"];
const MOVES = ["2c2b", "3a3b", "2b2a+"];

async function send(app, path, body, key) {
  const headers = key && { Authorization: `Bearer ${key}` };
  const response = await fetch(`${app.url}api/v1/${path}`, { method: "POST", headers, body: JSON.stringify(body) });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

/** Gote's link to a game in which sente has moved and offers a draw. */
async function link(app, side, variant, usi) {
  const { id, sente, gote } = await send(app, "games", { variant, clock: { main: 600 } });
  await send(app, `games/${id}/moves`, { ply: 1, usi }, sente);
  await send(app, `games/${id}/actions`, { type: "offer", offer: "draw" }, sente);
  return `${side}/link?id=${id}&seat=${gote}`;
}

/** A club in its first round, in which one game is over. The browser is the tablet with the given number. */
async function club(app, { tablet = 0, later = [] } = {}) {
  const { id, teacher, invitation } = await send(app, "clubs", {});
  const act = (key, action) => send(app, `clubs/${id}/actions`, action, key);
  const keys = new Map();
  for (const [index, animal] of ANIMALS.entries()) {
    const { key } = await send(app, `clubs/${id}/tablets`, { nonce: String(index >> 1) }, invitation);
    keys.set((await act(key, { type: "enter", animal })).tablet, key);
  }
  const { tournament } = await act(teacher, { type: "start", number: 1, system: "swiss", game: {} });
  const { game, tablets } = tournament.pairings.at(-1);
  for (const [ply, usi] of MOVES.entries())
    await send(app, `games/${game}/moves`, { ply: ply + 1, usi }, keys.get(tablets[0]));
  for (const action of later) await act(teacher, action);
  await app.remember(`tablet.${id}`, { id, key: [...keys.values()][tablet], updated: 1 });
  return { id, teacher };
}

const FINISH = { type: "finish" };
const PROBLEM = { type: "set-problem", game: { position: "startpos moves 2c2b 3a3b" }, solutions: ["2b2a+"] };

const atTablet = (options) => async (app) => `kids/club?id=${(await club(app, options)).id}`;
const inRoom = (tab, options) => async (app) => {
  const { id, teacher } = await club(app, options);
  return `club/room?id=${id}&key=${teacher}&tab=${tab}`;
};

async function joining(app) {
  const { id, invitation } = await send(app, "clubs", {});
  return `kids/club?id=${id}&join=${invitation}`;
}

export const ONLINE_CHILD_SCREENS = {
  far: { route: "kids/far", ready: ".ways" },
  "child-link": { route: (app) => link(app, "kids", "dobutsu", "1d1c"), ready: MOVABLE },
  "child-post": { route: "kids/post?id=a&variant=dobutsu&moves=2c2b", ready: MOVABLE },
  joining: { route: joining, ready: ".animals" },
  "club-game": { route: atTablet(), ready: MOVABLE },
  "waiting-room": { route: atTablet({ later: [FINISH] }), ready: ".star-chart" },
  "club-problem": { route: atTablet({ later: [FINISH, PROBLEM] }), ready: MOVABLE },
};

export const ONLINE_ADULT_SCREENS = {
  online: { route: "online", ready: ".preview .piece" },
  link: { route: (app) => link(app, "online", "shogi", "7g7f"), ready: MOVABLE },
  post: { route: "online/post?id=b&variant=minishogi&moves=5d5c", ready: MOVABLE },
  clubs: { route: "club", ready: ".club-steps" },
  roster: { route: inRoom("children"), ready: ".qr" },
  wall: { route: inRoom("games"), ready: ".finished .piece" },
  standings: { route: inRoom("games", { later: [FINISH] }), ready: ".podium" },
  results: { route: inRoom("results"), ready: ".turning" },
  answers: { route: inRoom("problem", { later: [PROBLEM] }), ready: ".stage" },
};
