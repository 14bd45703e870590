// Cases by urgency. It keeps itself up to date, since a home monitor can make one urgent.
import { may, post } from "../lib/api.js";
import { catalogue } from "../lib/catalogue.js";
import { field, select } from "../lib/forms.js";
import {
  EYES,
  badge,
  clock,
  dotted,
  eyeName,
  failure,
  latest,
  pager,
  table,
} from "../lib/parts.js";
import { fill, h } from "../login/dom.js";
import { t } from "../login/language.js";

const PAGE = 25;
const REFRESH_MS = 60_000;

// Kept while a case is read, so that coming back finds the same place.
const wanted = { text: "", status: "open", urgency: "", offset: 0 };

export async function worklist() {
  const names = await catalogue();
  const [list, alert] = [h("div.card.flush.worklist"), h("div", { role: "alert" })];
  const pages = pager((offset) => change({ offset }));
  let shown;

  const load = latest(
    () => {
      const { text, status, urgency, offset } = wanted;
      return post("cases/search", {
        text,
        status: status || null,
        urgency: urgency || null,
        offset,
        limit: PAGE,
      });
    },
    (page) => {
      if (page.offset && !page.cases.length) return change({ offset: 0 });
      fill(alert);
      if (shown === (shown = JSON.stringify(page))) return;
      const focused = list.contains(document.activeElement) && document.activeElement.hash;
      const header = [t("urgency"), t("patient"), ...EYES.map(eyeName), t("status")];
      fill(
        list,
        table(
          t("screen_worklist"),
          header,
          page.cases.map((each) => row(each, names)),
        ),
      );
      list.hidden = !page.cases.length;
      pages.show({ ...page, count: page.cases.length });
      if (focused) list.querySelector(`a[href="${focused}"]`)?.focus();
    },
    (error) => fill(alert, failure(error)),
  );

  function change(values) {
    Object.assign(wanted, { offset: 0 }, values);
    load();
  }

  const filter = (name, values) =>
    field(
      t(name),
      select(
        { onchange: (event) => change({ [name]: event.target.value }) },
        [["", t("all")], ...values.map((value) => [value, t(value)])],
        wanted[name],
      ),
    );
  const status = filter("status", ["open", "signed", "rejected"]);
  const oninput = ({ target }) => {
    // Someone who is looked for by name must be found, also if their case is signed.
    if (!wanted.text) wanted.status = status.lastChild.value = "";
    change({ text: target.value });
  };
  const search = h("input", {
    type: "search",
    value: wanted.text,
    maxlength: 200,
    autocomplete: "off",
    oninput,
  });

  await load();
  const node = h(
    "div.page.stack",
    h(
      "div.spread",
      h("h1", t("screen_worklist")),
      may("reviewer") && h("a.button.primary", { href: "#/new" }, t("screen_new")),
    ),
    h(
      "div.filters",
      { role: "search" },
      field(t("search"), search),
      status,
      filter("urgency", ["emergency", "urgent", "soon", "routine"]),
    ),
    alert,
    list,
    pages,
    h("p.small", t("research_use")),
  );
  const timer = setInterval(() => {
    if (!node.isConnected) clearInterval(timer);
    else if (isAttended()) load();
  }, REFRESH_MS);
  onreturn = () => node.isConnected && load();
  return node;
}

// Polling alone must not keep an unattended session alive, so the list catches up on a return.
let [lastUsed, onreturn] = [Date.now(), null];
const isAttended = () => Date.now() - lastUsed < 5 * REFRESH_MS;
for (const name of ["pointermove", "keydown"])
  addEventListener(name, () => {
    if (!isAttended()) onreturn?.();
    lastUsed = Date.now();
  });

function row(each, { summaries, alerts, pathways }) {
  const { id, patient, headlines, problems } = each;
  const link = h("a", { href: `#/case/${id}` }, patient.name ?? patient.id ?? id);
  const line = (tone, eye, text, detail) =>
    h(
      `div.headline.${tone}`,
      eye && h("b.eye", `${eyeName(eye)} `),
      text,
      detail && h("div.small", detail),
    );
  // As in the reports, an eye with a red flag is never green.
  const toneOf = ({ eye, summary }) => {
    const tone = summaries[summary]?.tone ?? "neutral";
    const isFlagged = headlines.some((other) => other.eye === eye && other.alerts.length > 0);
    return isFlagged && tone === "good" ? "caution" : tone;
  };
  const lines = (eye) =>
    headlines
      .filter((headline) => headline.eye === eye)
      .map((headline) => [
        headline.alerts.map((key) => line("alert", eye, `! ${alerts[key] ?? key}`)),
        headline.summary &&
          line(
            toneOf(headline),
            eye,
            summaries[headline.summary]?.text ?? headline.summary,
            pathways[headline.pathway],
          ),
      ]);
  const unplaced = lines(null);
  return h(
    "tr",
    { onclick: (event) => event.target === link || link.click() },
    h(
      "td",
      badge(each.urgency),
      each.urgent_version < each.version &&
        h("div.small", t("urgent_since", { version: each.urgent_version })),
    ),
    h(
      "td",
      link,
      h(
        "div.small",
        dotted(
          patient.birth_date && t("born", { date: patient.birth_date }),
          patient.name && patient.id,
        ),
      ),
      unplaced.length > 0 && [h("div.small", eyeName(null)), unplaced],
      problems > 0 && h("span.badge.caution", `! ${t("problem_count", { count: problems })}`),
    ),
    EYES.map((eye) => h("td", lines(eye))),
    h("td", badge(each.status), h("div.small", clock(each.since))),
  );
}
