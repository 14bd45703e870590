// The reasoning graph. Its nodes are buttons, and the arrow keys follow its lines.
import { view } from "../lib/api.js";
import { choice, newId } from "../lib/forms.js";
import { table } from "../lib/parts.js";
import { fill, h } from "../login/dom.js";
import { t } from "../login/language.js";

const LAYERS = ["facts", "signs", "rules", "scores", "conclusions"];
const SVG = "http://www.w3.org/2000/svg";

export async function graph(page) {
  const graphs = await view(`${page.path}/graphs`, page.query);
  const body = h("div.stack");
  const draw = (form) =>
    fill(
      body,
      graphs.map((each) => h("section.stack", h("h2", each.title), form(each, page))),
    );
  const legend = h("span", t("graph_legend"));
  const onchange = ({ target }) => {
    legend.hidden = target.checked;
    draw(target.checked ? asTable : asDiagram);
  };
  draw(asDiagram);
  return h(
    "div.stack",
    h(
      "div.spread",
      h("p.small.measure", legend),
      choice("checkbox", "table", t("graph_as_table"), { onchange }),
    ),
    body,
  );
}

function asDiagram({ nodes, edges, title }, page) {
  const names = new Map(nodes.map((node) => [node.id, node.name]));
  const buttons = new Map();
  const linked = (id, from, to) =>
    edges.filter((edge) => edge[from] === id).map((edge) => edge[to]);
  const lines = document.createElementNS(SVG, "svg");
  lines.ariaHidden = "true";
  const paths = edges.map(({ is_against }) => {
    const path = lines.appendChild(document.createElementNS(SVG, "path"));
    path.classList.toggle("against", is_against);
    return path;
  });

  function light(id) {
    const reach = (at, from, to) => [
      at,
      ...linked(at, from, to).flatMap((n) => reach(n, from, to)),
    ];
    const lit = new Set(
      id ? [...reach(id, "source", "target"), ...reach(id, "target", "source")] : [],
    );
    for (const [key, button] of buttons) button.classList.toggle("lit", lit.has(key));
    edges.forEach(({ source, target }, i) =>
      paths[i].classList.toggle("lit", lit.has(source) && lit.has(target)),
    );
  }

  function move(event, id) {
    const item = event.currentTarget.parentNode;
    const next = {
      ArrowRight: buttons.get(linked(id, "source", "target")[0]) ?? null,
      ArrowLeft: buttons.get(linked(id, "target", "source")[0]) ?? null,
      ArrowDown: item.nextSibling?.firstChild ?? null,
      ArrowUp: item.previousSibling?.firstChild ?? null,
    }[event.key];
    if (next !== undefined) event.preventDefault();
    next?.focus();
  }

  function nodeItem({ id, name, detail, holds, grounds }) {
    const onward = edges.filter((edge) => edge.source === id).map((edge) => leadsTo(edge, names));
    const note = h("span", { id: newId(), hidden: true }, onward.join("; "));
    const button = h(
      `button.node${holds ? ".holds" : ""}`,
      {
        type: "button",
        "aria-describedby": note.id,
        onclick: () => page.openSource(grounds, [button]),
        onkeydown: (event) => move(event, id),
        onfocus: () => light(id),
        onblur: () => light(),
        onmouseenter: () => light(id),
        onmouseleave: () => light(),
      },
      h("span", name),
      " ",
      h("b", detail),
    );
    buttons.set(id, button);
    return h("li", button, note);
  }

  const layers = LAYERS.map((layer) =>
    h(
      "div.layer",
      h("h3", t(`layer_${layer}`)),
      h("ul", nodes.filter((node) => node.layer === layer).map(nodeItem)),
    ),
  );
  const diagram = h("div.graph", lines, layers);
  new ResizeObserver(() => {
    const origin = diagram.getBoundingClientRect();
    const end = (id, side) => {
      const box = buttons.get(id).getBoundingClientRect();
      return [box[side] - origin.left, box.top + box.height / 2 - origin.top];
    };
    edges.forEach(({ source, target }, i) => {
      const [[x, y], [toX, toY]] = [end(source, "right"), end(target, "left")];
      const middle = (x + toX) / 2;
      paths[i].setAttribute("d", `M${x} ${y}C${middle} ${y} ${middle} ${toY} ${toX} ${toY}`);
    });
  }).observe(diagram);
  return h("div.scroll", { role: "group", "aria-label": title }, diagram);
}

function asTable({ nodes, edges, title }, page) {
  const names = new Map(nodes.map((node) => [node.id, node.name]));
  const row = ({ id, layer, name, detail, grounds }) => [
    t(`layer_${layer}`),
    h(
      "button.link",
      { type: "button", onclick: (e) => page.openSource(grounds, [e.target]) },
      name,
    ),
    detail,
    edges.filter((edge) => edge.source === id).map((edge) => h("div", leadsTo(edge, names))),
  ];
  const ordered = LAYERS.flatMap((layer) => nodes.filter((node) => node.layer === layer));
  return table(
    title,
    ["step", "name", "value", "leads_to"].map((key) => t(key)),
    ordered.map(row),
  );
}

function leadsTo({ target, is_against }, names) {
  return t(is_against ? "edge_against" : "edge_for", { name: names.get(target) });
}
