// Agreement between raters, and exports of many cases.
import { DIMENSIONS } from "../case/review.js";
import { download, get, may } from "../lib/api.js";
import { action } from "../lib/forms.js";
import { failure, table } from "../lib/parts.js";
import { fill, h } from "../login/dom.js";
import { t } from "../login/language.js";

export async function research() {
  const found = h("div", { "aria-busy": "true" }, h("p.muted", t("loading")));
  const alert = h("div", { role: "alert" });
  const row = ({ raters, dimension, cases, exact, kappa, weighted }) => [
    dimension === DIMENSIONS[0] ? raters.join(" · ") : h("span.unseen", raters.join(" · ")),
    t(dimension),
    cases,
    `${Math.round(100 * exact)}%`,
    stated(kappa),
    stated(weighted),
  ];
  const header = ["raters", "criterion", "cases", "same_grade", "kappa", "weighted_kappa"].map(
    (key) => t(key),
  );
  const file = (key, name) => action("button", t(key), () => download(`exports/${name}`), alert);
  // The intervals can take a while, and the exports need not wait for them.
  get("agreement")
    .then(
      (pairs) =>
        pairs.length ? table(t("agreement"), header, pairs.map(row)) : h("p", t("no_pairs")),
      failure,
    )
    .then((content) => (fill(found, content).ariaBusy = null));
  return h(
    "div.page.stack",
    h("h1", t("screen_research")),
    h("section.card.stack", h("h2", t("agreement")), h("p.muted", t("agreement_hint")), found),
    may("reviewer") &&
      h(
        "section.card.stack",
        h("h2", t("cohort_exports")),
        h("p.muted", t("cohort_hint")),
        h("div.row", file("training_cohort", "cohort"), file("omop_tables", "omop")),
        alert,
      ),
  );
}

function stated({ value, low, high }) {
  const printed = (number) => number.toFixed(2).replace("-", "−");
  if (value === null) return t("undefined");
  const interval =
    low === null ? t("no_interval") : t("interval", { low: printed(low), high: printed(high) });
  return [h("b", printed(value)), " ", h("span.small", interval)];
}
