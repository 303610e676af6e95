// The tab that checks a claim: the verdict, what was wrong or missed, and what follows from it.

import { h, notice, titled } from "../shared/dom.js";
import { amount, capital, number, spoken, WINDS } from "../shared/words.js";
import { paymentsView } from "./payments.js";
import { countView, reasonsView } from "./score.js";

const TONES = { correct: "good", underclaimed: "warn" };

export function claimView(ruling) {
  const { details, paid, penalty, warning, result } = ruling;
  return [
    verdictView(ruling),
    reasonsView("Wrong", details.wrong),
    reasonsView("Missed", details.missed),
    reasonsView("Allowed, but lesser", details.lesser),
    paid &&
      titled(
        `Paid as ${amount(paid.total, paid.unit)}`,
        paid.payments ? paymentsView(paid.payments) : h("small", "Choose the discarder for each seat's payment."),
      ),
    warning && notice(`${capital(warning)}.`, "bad"),
    penalty && penaltyView(ruling),
    ruling.notes.map((note) => notice(capital(note))),
    result.complete && titled("What the hand counts", countView(result)),
  ];
}

/** The ruling in a line, for the bar as for the tab. */
export function verdictOf({ verdict, false_win, claimed, worth }) {
  const [headline, detail] = false_win
    ? ["False win", capital(false_win.why)]
    : claimed === null
      ? ["A legal win", `Worth ${worth}`]
      : [spoken(verdict), `Claimed ${claimed}; worth ${worth}`];
  return { tone: TONES[verdict] ?? "bad", headline, detail };
}

function verdictView(ruling) {
  const { tone, headline, detail } = verdictOf(ruling);
  return h(`p.notice.verdict.${tone}`, h("strong", headline), ` ${detail}.`);
}

function penaltyView({ penalty, penalty_about, warning }) {
  const offender = WINDS[penalty.offender];
  const transfers = Object.values(penalty.payments).some(Boolean);
  const sentences = [
    penalty.deduction && `${offender} loses ${number(penalty.deduction)}, paid to nobody.`,
    penalty.after_game && `${offender} loses ${number(penalty.after_game)} after uma, paid to nobody.`,
    penalty.dead_hand && "The hand is dead, and play goes on.",
    penalty.redeal && "The deal is played again.",
  ];
  return titled(
    warning ? "Penalty, if it is not corrected" : "Penalty",
    h("p", h("b", penalty.name), " ", penalty.unconfirmed && h("span.badge", "unconfirmed"), h("small", penalty_about)),
    transfers && paymentsView(penalty.payments),
    sentences.filter(Boolean).map((sentence) => h("p", sentence)),
  );
}
