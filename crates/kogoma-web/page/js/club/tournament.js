// The teacher's tab that starts a tournament, and then shows its boards.

import { card } from "../adult/widgets.js";
import { t } from "../core/i18n.js";
import { href } from "../core/routes.js";
import { termsForm } from "../online/terms.js";
import { SYSTEM_NOTES, SYSTEMS, TABS, TOURNAMENT } from "../text/club.js";
import { button, choice, linkButton, PRIMARY } from "../ui/controls.js";
import { confirmed } from "../ui/dialog.js";
import { art, h } from "../ui/html.js";
import { standingsTable } from "./standings.js";
import { wall } from "./wall.js";

/** @import { System, TournamentState } from "#api" */
/** @import { Club } from "./club.js" */

/**
 * How many rounds it takes, or for a Swiss how many find a sole winner.
 * @param {System} system
 * @param {number} children
 */
function rounds(system, children) {
  if (system === "swiss") return Math.ceil(Math.log2(children));
  return ((children - 1) | 1) * (system === "double-round-robin" ? 2 : 1);
}

function toggleProjector() {
  return document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
}

/**
 * @param {Club} club
 * @param {TournamentState} tournament
 */
function roundView(club, tournament) {
  const { round, system, byes, has_next_round } = tournament;
  const pairings = tournament.pairings.filter((pairing) => pairing.round === round);
  const playing = pairings.filter(({ result }) => !result).length;
  const finish = () => {
    const question = playing > 0 ? TOURNAMENT.finishEarly : TOURNAMENT.finishQuestion;
    confirmed(question, TOURNAMENT.finish).then(async (yes) => yes && club.act({ type: "finish" }));
  };
  const next = () => club.act({ type: "next-round", round: round + 1 });
  const status = t(playing > 0 ? TOURNAMENT.playing : TOURNAMENT.roundOver, { n: playing });
  return h(
    "div",
    { class: "round" },
    h(
      "div",
      { class: "round-bar" },
      h(
        "h2",
        { role: "status" },
        t(TOURNAMENT.round, { system: t(SYSTEMS[system]), n: round }),
        h("span", { class: "note" }, status),
      ),
      document.fullscreenEnabled &&
        button("up", document.fullscreenElement ? TOURNAMENT.leaveProjector : TOURNAMENT.projector, toggleProjector),
      button("flag", TOURNAMENT.finish, finish, playing === 0 && !has_next_round ? PRIMARY : {}),
      has_next_round && button("onward", TOURNAMENT.nextRound, next, { ...PRIMARY, "aria-disabled": playing > 0 }),
    ),
    wall({ club, pairings }),
    h(
      "div",
      { class: "card round-side" },
      byes.length > 0 &&
        h(
          "p",
          { class: "row note" },
          t(TOURNAMENT.resting),
          byes.map((id) => club.badge(id)),
        ),
      standingsTable(club, tournament, false),
    ),
  );
}

/**
 * @param {Club} club
 * @param {TournamentState} tournament
 */
function finalView(club, tournament) {
  const winners = tournament.standings.filter(({ rank, points }) => rank === 1 && points > 0);
  return card(
    TOURNAMENT.final,
    winners.length > 0 &&
      h(
        "div",
        { class: "podium" },
        art("trophy"),
        winners.map(({ pupil }) => club.badge(pupil)),
      ),
    standingsTable(club, tournament, true),
    h("div", {}, linkButton("search", TABS.results, href("club/room", { id: club.id, tab: "results" }))),
  );
}

/**
 * @param {Club} club
 * @param {AbortSignal} signal
 */
export async function tournamentTab(club, signal) {
  const last = club.state.tournament;
  const form = await termsForm(signal, { variant: last?.variant ?? "dobutsu", rules: last?.rules ?? [] });
  const plan = { system: last?.system ?? "round-robin" };
  return () => {
    const { tournament, pupils } = club.state;
    if (tournament && !tournament.finished) return roundView(club, tournament);
    const here = pupils.filter(({ tablet }) => tablet !== null);
    const systems = /** @type {System[]} */ (Object.keys(SYSTEMS)).map(
      (name) => /** @type {const} */ ([name, t(SYSTEMS[name])]),
    );
    const start = () =>
      club.act({ type: "start", number: (tournament?.number ?? 0) + 1, ...plan, game: form.request() });
    const note =
      here.length > 1 ? t(SYSTEM_NOTES[plan.system], { n: rounds(plan.system, here.length) }) : t(TOURNAMENT.tooFew);
    return h(
      "div",
      { class: "club-columns" },
      tournament
        ? finalView(club, tournament)
        : card(
            TOURNAMENT.ready,
            h(
              "div",
              { class: "faces-row" },
              here.map(({ id }) => club.badge(id)),
            ),
          ),
      card(
        TOURNAMENT.newOne,
        choice(TOURNAMENT.system, systems, plan.system, (system) => Object.assign(plan, { system })),
        h("p", { class: "note" }, note),
        form.fields({ handicap: false, clock: true }),
        button("play", TOURNAMENT.start, start, { ...PRIMARY, "aria-disabled": here.length < 2 }),
      ),
    );
  };
}
