// One version of one patient's case: the banner, the chosen tab and the side panel.
import { may, queryString, view } from "../lib/api.js";
import { badge, dotted } from "../lib/parts.js";
import { fill, h } from "../login/dom.js";
import { t } from "../login/language.js";
import { ask } from "./ask.js";
import { decisionButtons } from "./decision.js";
import { exportButton } from "./exports.js";
import { files } from "./files.js";
import { graph } from "./graph.js";
import { missing } from "./missing.js";
import { notices } from "./notices.js";
import { assessment, contents, patientReport, timeline } from "./report.js";
import { review } from "./review.js";
import { slices } from "./slices.js";
import { sourcePanel } from "./source.js";
import { whatIf } from "./what_if.js";

const TABS = {
  assessment,
  patient: patientReport,
  reasoning: graph,
  timeline,
  scans: slices,
  suppose: whatIf,
  ask,
  missing,
  files,
  review,
};

// What was supposed and asked outlasts a change of tab, but not of version or patient.
let kept = {};
// So that a change of tab never slips a newer version under the reader unannounced.
let newest = {};

export async function casePage({ parts: [id, asked], params, redraw }) {
  const path = `cases/${encodeURIComponent(id)}`;
  const opened = await view(path, { version: params.get("version") });
  const { summary, version, patient } = opened;
  const isLatest = version.number === summary.version;
  if (kept.of !== `${id} ${version.number}`) kept = { of: `${id} ${version.number}` };
  const readBefore = isLatest && newest.id === id ? newest.version : null;
  if (isLatest) newest = { id, version: version.number };
  const name = patient.name ?? patient.id ?? t("unnamed");
  const born = patient.birth_date ? t("born", { date: patient.birth_date }) : t("birth_unknown");

  const page = {
    id,
    path,
    params,
    redraw,
    kept,
    isLatest,
    readBefore,
    case: opened,
    query: { version: version.number },
    mayEdit: isLatest && may("reviewer"),
    patientLine: () => h("p", h("b", name), " · ", born),
    link(tab, query = {}) {
      return `#/case/${id}/${tab}${queryString({ version: isLatest ? null : version.number, ...query })}`;
    },
  };
  const tabs = Object.keys(TABS).filter((tab) => isOffered(tab, page));
  const tab = tabs.includes(asked) ? asked : tabs[0];
  const sheet = h("div.card.sheet-of-tab", { "data-start": true });
  const panel = h("aside.card", { "aria-label": t("side_panel") });
  const idle = () => tab === "assessment" && contents(sheet);
  page.openSource = sourcePanel(panel, page, idle);
  const [content, above] = await Promise.all([TABS[tab](page), notices(page, tab)]);
  fill(sheet, content);
  fill(panel, idle());

  const banner = h(
    "div.banner",
    h(
      "div.spread",
      h(
        "div.who",
        h("h1", name),
        h("span.strong", born),
        h(
          "span.muted",
          dotted(
            patient.name && patient.id ? patient.id : id,
            t("version_number", { version: version.number }),
          ),
        ),
        h(
          "span.row",
          badge(isLatest ? summary.urgency : version.urgency),
          badge(version.decision?.status ?? "open"),
        ),
      ),
      // Beside a what-if they would seem to act on it.
      h(
        `div.row${tab === "suppose" ? ".withheld" : ""}`,
        exportButton(page),
        decisionButtons(page),
      ),
    ),
    h(
      "nav.tabs",
      { "aria-label": t("case_menu") },
      tabs.map((each) =>
        h(
          "a",
          { href: page.link(each), "aria-current": each === tab && "page" },
          t(`tab_${each}`),
          count(each, opened),
        ),
      ),
    ),
  );
  new ResizeObserver(() => {
    if (!banner.isConnected) return;
    document.documentElement.style.setProperty("--banner", `${banner.offsetHeight}px`);
    const current = banner.querySelector("[aria-current]");
    current.parentNode.scrollLeft = current.offsetLeft - banner.offsetWidth / 3;
  }).observe(banner);
  const foot = h("p.small.foot", dotted(id, t("research_use")));
  // The panel comes first, so that the keyboard reaches the contents before the long report.
  return h(
    "div",
    banner,
    h("div.desk", panel, h("div.stack", h("div.notices.stack", above), sheet, foot)),
  );
}

function isOffered(tab, { case: { scans, inputs }, mayEdit }) {
  if (tab === "scans") return scans.length > 0;
  if (tab === "missing") return mayEdit;
  return inputs.length > 0 || ["assessment", "timeline", "files", "review"].includes(tab);
}

function count(tab, { inputs, problems }) {
  const needed = inputs
    .flatMap(({ missing }) => Object.values(missing))
    .filter((why) => why === "required");
  const number = { missing: needed.length, files: problems.length }[tab];
  return number > 0 && [" ", h("span.count", number)];
}
