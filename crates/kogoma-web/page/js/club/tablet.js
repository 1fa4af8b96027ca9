// A club on a child's tablet. It goes by itself to whatever it has to show: a game, a problem or the waiting room.

import { BOTH_SIDES } from "../board/geometry.js";
import { allChildren } from "../child/children.js";
import { bigButton, homeLink, titleBar } from "../child/parts.js";
import { Refusal } from "../core/backend.js";
import { t } from "../core/i18n.js";
import { href, remember } from "../core/routes.js";
import { pause, Task } from "../core/tasks.js";
import { childTable } from "../online/child-table.js";
import { farGame, farGames, joinedClubs } from "../online/kept.js";
import { claim, idFrom } from "../online/server.js";
import { openLive } from "../online/session.js";
import { CHILD } from "../text/child.js";
import { TABLET } from "../text/tablet.js";
import { h } from "../ui/html.js";
import { Club } from "./club.js";
import { tabletProblem } from "./tablet-problem.js";
import { waitingRoom } from "./waiting-room.js";

/** @import { ClubState, Side } from "#api" */

/** How long a finished game stays, unless a child goes on sooner, in milliseconds. */
const LINGER = 6000;

/**
 * The game that is to be played on this tablet now, and the sides that are played here.
 * @param {ClubState} state
 */
function placeIn({ tournament, tablet }) {
  const pairing = tournament?.pairings.find(({ result, tablets }) => !result && tablets?.some((at) => at === tablet));
  return (
    pairing && {
      id: pairing.game,
      pupils: pairing.pupils,
      sides: BOTH_SIDES.filter((_, seat) => pairing.tablets?.[seat] === tablet),
    }
  );
}

/**
 * A key that the club no longer knows is forgotten, and the invitation then gets a new one.
 * @param {string} id
 * @param {string | null} invitation
 * @param {AbortSignal} signal
 * @returns {Promise<Club>}
 */
async function join(id, invitation, signal) {
  const known = joinedClubs.find(id);
  if (!known && !invitation) throw new Refusal("gone");
  const key = known?.key ?? (await claim(`clubs/${id}/tablets`, invitation ?? "")).key;
  const club = new Club(joinedClubs.save({ id, key, updated: 0 }), signal);
  try {
    await club.feed.ready();
    return club;
  } catch (error) {
    if (club.feed.failure) joinedClubs.remove(id);
    if (club.feed.failure && known && invitation) return join(id, invitation, signal);
    throw error;
  }
}

/** @param {import("../ui/shell.js").Visit} visit */
export async function open({ params, signal }) {
  const club = await join(idFrom(params), params.get("join"), signal);
  remember(href("kids/club", { id: club.id }));
  const [room, problem, seating, lingering] = [
    waitingRoom(club),
    tabletProblem(club, signal),
    new Task(signal),
    new Task(signal),
  ];
  let place = /** @type {ReturnType<typeof placeIn>} */ (undefined);
  let session = /** @type {import("../online/session.js").Session | null} */ (null);

  function goToPlace() {
    lingering.stop();
    [place, session] = [placeIn(club.state), null];
    return seating.run(async (signal) => {
      if (!place) return;
      const { id, sides, pupils } = place;
      const animals = sides.map((side) => club.pupil(pupils[BOTH_SIDES.indexOf(side)])?.animal);
      const owner = allChildren().find(({ picture }) => animals.includes(picture));
      const record = farGames.find(id) ?? farGame({ id, way: "club", child: true, ...(owner && { owner: owner.id }) });
      session = await openLive({ ...record, sides, key: club.key }, signal);
    });
  }

  function keepUp() {
    if (JSON.stringify(placeIn(club.state)) === JSON.stringify(place)) return;
    const hasEnded =
      place && !club.state.tournament?.pairings.some(({ game, result }) => game === place?.id && !result);
    if (hasEnded) lingering.runIfIdle((signal) => pause(LINGER, signal).then(() => void goToPlace()));
    else goToPlace();
  }

  club.feed.addEventListener("change", keepUp, { signal });
  await goToPlace();

  return () => {
    if (club.feed.failure) return h("main", { class: "choices" }, titleBar(TABLET.gone));
    if (!place || !session) return (!place && problem()) || room();
    const { pupils } = place;
    const pupilOf = (/** @type {Side} */ side) => pupils[BOTH_SIDES.indexOf(side)];
    return childTable(session, {
      portrait: (side) => club.badge(pupilOf(side)),
      greeting: (side) => t(TABLET.yourSeat, { name: club.nameOf(pupilOf(side)) }),
      exit: homeLink(),
      after: () => bigButton("onward", CHILD.next, goToPlace, { class: "big primary" }),
    });
  };
}
