"""Our readers and networks beside the tools that a user would otherwise pick."""

import os
from functools import partial
from statistics import median

import numpy as np
from PIL import Image

import eyevidence
from benchmarks import identifiers, medspacy_peer
from benchmarks.speed import costs, inputs
from benchmarks.speed.page import duration, times
from eyevidence.evidence.scans import Spacing
from eyevidence.imaging.fundus import SIDE
from eyevidence.imaging.oct.band import band_of, with_depth
from eyevidence.models.oct_lesions import lesion_model
from eyevidence.models.runtime import session

PHOTOGRAPHS, PAGES, SLICES, NOTES = 16, 10, 5, 50


def _warm(call, runs=3):
    call()
    return costs.typical(partial(costs.of_call, call), runs)


def printouts(run):
    from rapidocr import RapidOCR

    # Both sides use every core, or as many threads as this variable says.
    threads = int(os.environ.get("OMP_NUM_THREADS") or -1)
    engine = {"EngineConfig.onnxruntime.intra_op_num_threads": threads}
    peer = RapidOCR(params={"Global.log_level": "error", **engine})
    readers = eyevidence.extract, lambda path: peer(Image.open(path).convert("RGB"))
    # The first page warms both up.
    _, *pages = (
        [run.seconds(costs.of_call(partial(read, path))) for read in readers]
        for path in inputs.drawn("cornea/pentacam_printouts/p*", 1 + PAGES, run.random())
    )
    return np.median(pages, axis=0)


def photographs(run):
    """What a user would write: Pillow, then eager torch. Weights do not affect its time."""
    import timm
    import torch

    cohort = run.input(inputs.photograph_cohort, PHOTOGRAPHS)
    files = cohort.read_text().splitlines()[1:]
    model = timm.create_model("resnet50", num_classes=1).eval()

    def resnet(batch, layout, files):
        model.to(memory_format=layout)
        for start in range(0, len(files), batch):
            chosen = files[start : start + batch]
            images = [Image.open(file).convert("RGB").resize((SIDE, SIDE)) for file in chosen]
            pixels = torch.from_numpy(np.stack(images)).permute(0, 3, 1, 2)
            with torch.inference_mode():
                model((pixels / 255).contiguous(memory_format=layout)).sigmoid()

    theirs = []
    for batch in (1, 8):
        for layout in (torch.contiguous_format, torch.channels_last):
            resnet(batch, layout, files[:batch])
            theirs.append(run.seconds(costs.of_call(partial(resnet, batch, layout, files))))
    ours = run.seconds(_warm(partial(eyevidence.predict, "amd-photo", cohort)))
    return ours / PHOTOGRAPHS, min(theirs) / PHOTOGRAPHS


def segmenter(run):
    import torch

    from eyevidence.training.oct_lesions.network import Committee, Segmenter
    from eyevidence.training.oct_lesions.splits import FOLDS

    files = inputs.drawn("oct/volumes/volume_a/bscans/*", SLICES, run.random())
    frames = (np.asarray(Image.open(file).convert("L")) for file in files)
    strips = [with_depth(band_of(frame, Spacing()).strip)[None] for frame in frames]
    served = session(lesion_model(None)[1], threads=1)
    ours = _warm(lambda: [served.run(None, {"strips": strip}) for strip in strips])
    eager = Committee([Segmenter(pretrained=False) for _ in range(FOLDS)]).eval()
    threads = torch.get_num_threads()
    torch.set_num_threads(1)
    with torch.inference_mode():
        theirs = _warm(lambda: [eager(torch.from_numpy(strip)) for strip in strips])
    torch.set_num_threads(threads)
    return ours.cpu / SLICES, theirs.cpu / SLICES


def _notes(run):
    """Their folder, their texts, and the thousands of words in them."""
    folder = run.input(inputs.real_notes, NOTES)
    texts = [path.read_text(encoding="utf-8") for path in sorted(folder.iterdir())]
    return folder, texts, sum(len(text.split()) for text in texts) / 1000


def notes(run):
    """medspaCy's terms are the phrases that we find, and it has no measurement to read."""
    folder, texts, thousands = _notes(run)
    ours = _warm(partial(eyevidence.extract, folder)).cpu / thousands
    if not run.options.medspacy:
        return ours, None
    facts = eyevidence.extract(folder).facts
    terms = {f.source.text.lower() for f in facts if f.category not in (None, "measurement")}
    timed = medspacy_peer.ask(run.options.medspacy, "seconds", notes=texts, terms=[*terms], runs=1)
    return ours, median(timed["seconds"]) / thousands


def deidentifying(run):
    _, texts, thousands = _notes(run)
    identifiers.ours(["A first call loads the lists."])
    ours = identifiers.ours(texts)[1] / thousands
    if not run.options.presidio:
        return ours, None
    return ours, identifiers.presidio(run.options.presidio, [texts])[0][1] / thousands


def measure(run, section):
    section.table("Task", "Ours", "Peer", "Its time", "Times as fast")
    for compare, task, peer, target in (
        (printouts, "Reading a printout", "rapidocr", 2),
        (photographs, "A photograph to its probability", "ResNet-50", 2),
        (segmenter, "Segmenting an OCT slice", "eager torch", 2),
        (notes, "Reading 1,000 words of notes", "medspaCy", 5),
        (deidentifying, "De-identifying 1,000 words", "Presidio", None),
    ):
        try:
            ours, theirs = compare(run)
        except ModuleNotFoundError as missing:
            print(f"{peer}: {missing}")
            ours = theirs = None
        ratio = theirs and theirs / ours
        peer_cells = (duration(theirs), times(ratio)) if theirs else ("not installed", "skipped")
        section.row(task, duration(ours) if ours else "–", peer, *peer_cells)
        if target:
            section.at_least(f"{task}, against {peer}", target, ratio)
