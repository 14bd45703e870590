// The slice viewer: any frame of any scan, with its lesions and layers drawn or not.
import { picture } from "../draw/blocks.js";
import { view } from "../lib/api.js";
import { choice, field, select } from "../lib/forms.js";
import { EYES, dotted, eyeName, failure, latest } from "../lib/parts.js";
import { fill, h } from "../login/dom.js";
import { t } from "../login/language.js";

export async function slices(page) {
  const scans = page.case.scans.map((scan, index) => ({ ...scan, index }));
  const asked = {
    index: Number(page.params.get("scan") ?? -1),
    frame: Number(page.params.get("frame")),
  };
  const eyes = [...EYES, null].filter((eye) => scans.some((scan) => scan.eye === eye));
  const viewers = eyes.map((eye) =>
    viewer(
      page,
      scans.filter((scan) => scan.eye === eye),
      asked,
    ),
  );
  return h(
    "div.stack",
    h("p.small", t("slices_hint")),
    h("div.viewers", await Promise.all(viewers)),
  );
}

async function viewer(page, scans, asked) {
  const cache = new Map();
  const [frame, map, legend, alert] = [
    h("div.frame"),
    h("div.figure"),
    h("p.small"),
    h("div", { role: "alert" }),
  ];
  const [count, lesions, failed] = [h("output"), h("div.row"), h("div")];
  const titles = scans.map((each, i) => [String(i), dotted(each.title, each.file)]);
  const start = Math.max(
    scans.findIndex((each) => each.index === asked.index),
    0,
  );
  const chooser = select({ onchange: () => choose() }, titles, String(start));
  const slider = h("input", { type: "range", min: 1, oninput: () => turnTo(slider.value) });
  const overlays = ["outlines", "layers"].map((name) =>
    choice("checkbox", name, t(`overlay_${name}`), {
      checked: true,
      onchange: () => turnTo(slider.value),
    }),
  );
  const controls = h("div.slider", field(t("slice"), slider), count);
  let scan;

  const load = latest(
    async (path, query) => {
      const key = JSON.stringify([path, query]);
      if (!cache.has(key)) cache.set(key, await view(path, query));
      return cache.get(key);
    },
    async (shown) => {
      const [image, thickness] = [shown.picture, shown.thickness].map(
        (each) => each && picture(each),
      );
      // Swapped only once decoded, so that scrolling does not flicker.
      await Promise.all([image.decode(), thickness?.decode()]);
      fill(frame, image);
      fill(map, thickness);
      fill(legend, shown.legend);
      fill(alert);
    },
    (error) => fill(frame) && fill(alert, failure(error)),
  );

  function turnTo(number) {
    slider.value = number;
    const place = t("slice_of", { number: slider.value, count: scan.frames });
    slider.ariaValueText = count.value = place;
    const [outlines, layers] = overlays.map((each) => each.firstChild.checked);
    return load(`${page.path}/scans/${scan.index}/${slider.value}`, {
      ...page.query,
      outlines,
      layers,
    });
  }

  function choose(number) {
    scan = scans[chooser.value];
    slider.max = scan.frames;
    controls.hidden = scan.frames === 1;
    const onclick = () => turnTo(scan.outlined.find((n) => n > slider.value) ?? scan.outlined[0]);
    fill(
      lesions,
      scan.frames > 1 &&
        scan.outlined.length > 0 && [
          h("button.compact", { type: "button", onclick }, t("next_lesion")),
          h("span.small", t("slices_outlined", { count: scan.outlined.length })),
        ],
    );
    fill(
      failed,
      scan.failed.length > 0 &&
        h("p.notice.caution", t("scan_failed", { checks: scan.failed.join("; ") })),
    );
    return turnTo(number || scan.first);
  }

  frame.addEventListener(
    "wheel",
    (event) => {
      // Only once the viewer is in use: otherwise the wheel scrolls the page.
      if (document.activeElement !== slider) return;
      event.preventDefault();
      turnTo(Number(slider.value) + Math.sign(event.deltaY));
    },
    { passive: false },
  );
  frame.addEventListener("click", () => slider.focus({ preventScroll: true }));
  await choose(scans[start].index === asked.index && asked.frame);
  return h(
    "section.stack",
    h("h2", eyeName(scans[0].eye)),
    field(t("scan"), chooser),
    failed,
    h(
      "div.viewer",
      h("div.stack", frame, alert),
      h("div.stack", controls, h("div.row", overlays), lesions, legend, map),
    ),
  );
}
