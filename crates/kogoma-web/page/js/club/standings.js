import { table } from "../adult/charts.js";
import { t } from "../core/i18n.js";
import { TOURNAMENT } from "../text/club.js";
import { h } from "../ui/html.js";

/** @param {number} points */
function halves(points) {
  return String(points)
    .replace(/^0(?=\.5$)/, "")
    .replace(/\.5$/, "½");
}

/**
 * @param {import("./club.js").Club} club
 * @param {import("#api").TournamentState} tournament
 * @param {boolean} full With the games won, drawn and lost, the sides and the tie-break.
 */
export function standingsTable(club, { standings, system }, full) {
  const columns = full ? (system === "ladder" ? 5 : 6) : 3;
  const { rank, child, points, record, sides, tiebreak } = TOURNAMENT;
  const head = [rank, child, points, record, sides, tiebreak].map((phrase) => t(phrase));
  const rows = standings.map((row) => [
    row.rank,
    club.badge(row.pupil),
    halves(row.points),
    `${row.wins}–${row.draws}–${row.losses}`,
    `${row.sente}–${row.gote}`,
    row.tiebreak,
  ]);
  const props = { class: "standings", role: "group", tabindex: 0, "aria-label": t(TOURNAMENT.standings) };
  return h(
    "div",
    props,
    table(
      head.slice(0, columns),
      rows.map((row) => row.slice(0, columns)),
    ),
  );
}
