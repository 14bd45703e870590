// Sending files, watching them being read, and asking for what a reader could not tell.
import { fill, focus, h } from "../login/dom.js";
import { t } from "../login/language.js";
import { Refusal, get, session, upload } from "./api.js";
import { dropZone } from "./dropped.js";
import { field, form, select } from "./forms.js";
import { EYES, eyeName, failure } from "./parts.js";

const POLL_MS = 300;
const MODALITIES = ["oct", "angiography", "slo", "ultrasound"];

/** A drop zone that posts to `path`. `ondone` is given the finished job. */
export function intake(path, ondone) {
  const [bar, stage] = [h("progress", { "aria-label": t("progress") }), h("p", { role: "status" })];
  const progress = h("div.card.stack", { hidden: true }, stage, bar);
  const outcome = h("div.stack", { role: "alert" });
  const zone = dropZone((files) => send(files, {}));
  const node = h("div.stack", zone, progress, outcome);
  const stay = (event) => event.preventDefault();

  function show(text, done, total) {
    if (stage.textContent !== text) fill(stage, text);
    if (done) Object.assign(bar, { max: total, value: done });
    else bar.removeAttribute("value");
  }

  async function send(files, options) {
    [zone.hidden, progress.hidden] = [true, false];
    fill(outcome);
    show(t("sending", { count: files.length }));
    focus(stage);
    try {
      addEventListener("beforeunload", stay);
      const sent = ({ loaded, total }) => show(stage.textContent, loaded, total);
      const started = await upload(path, body(files, options), sent).finally(() =>
        removeEventListener("beforeunload", stay),
      );
      const job = await finished(started, ({ state, done, total }) =>
        show(t(state === "queued" ? "queued" : "reading", { done, total }), done, total),
      );
      // The reader may have moved on to another patient.
      if (node.isConnected) await ondone(job);
    } catch (error) {
      const lacks = [...(error.detail ?? "").matchAll(/--(eye|date-order|date|scale|modality)\b/g)];
      const names = [...new Set(lacks.map(([, name]) => name.replace("-", "_")))];
      const save = (given) => send(files, { ...options, ...given });
      fill(
        outcome,
        failure(error),
        names.length > 0 &&
          h(
            "div.card",
            form(
              { action: t("read_again"), save },
              h(
                "div.fields",
                names.map((name) => optionField(name, true)),
              ),
            ),
          ),
      );
      focus(outcome);
    }
    [zone.hidden, progress.hidden] = [false, true];
  }

  return node;
}

async function finished(job, onprogress) {
  while (job.state === "queued" || job.state === "running") {
    onprogress(job);
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    job = await get(`jobs/${job.id}`);
  }
  if (job.state !== "done") throw new Refusal("unread", job.error);
  return job;
}

/** Nothing is chosen beforehand: an eye or a scale is never guessed. */
export function optionField(name, required = false) {
  const choices = (pairs) => select({ name, required }, [["", "–"], ...pairs]);
  const control = {
    eye: () => choices(EYES.map((eye) => [eye, eyeName(eye)])),
    date: () => h("input", { name, required, type: "date" }),
    date_order: () => choices(["dmy", "mdy"].map((order) => [order, t(order)])),
    scale: () => h("input", { name, required, maxlength: 40 }),
    modality: () => choices(MODALITIES.map((kind) => [kind, t(`modality_${kind}`)])),
  }[name]();
  return field(t(name), control, name === "scale" && t("scale_hint"));
}

function body(files, options) {
  const { upload_bytes: most, files: mostFiles } = session.limits;
  if (files.length > mostFiles || files.reduce((sum, [, file]) => sum + file.size, 0) > most) {
    const error = new Refusal("too_large");
    error.message = t("upload_limits", { files: mostFiles, megabytes: Math.floor(most / 1e6) });
    throw error;
  }
  const data = new FormData();
  for (const [name, value] of Object.entries(options)) data.append(name, value);
  for (const [name, file] of files) data.append("files", file, name);
  return data;
}
