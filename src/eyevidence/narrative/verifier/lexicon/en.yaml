# What English words mean to the verifier; docs/methods/verifier.md describes each section.
# Words on one line may stand for each other. A word may be on several lines, and inflections
# are understood. A word that is nowhere here matches only itself.

# Each holds for the words beside it, and must do so in a draft too.
operators:
  not: not, no, none, neither, nothing, non, lack, absent, absence, free of, free from, fail to, failed to, unable, avoid, refrain, yet to, nobody, devoid, no one
  possible: may, might, can, could, possible, possibly, possibility, perhaps, maybe, potential, potentially, suspect, suspicion, suspicious, conceivable, may well, conceivably
  likely: likely, probably, probable, tend, tendency, prone, liable, apt, presumably
  suggests: suggest, suggestive, point to, point towards, point toward, indicate, indicative, indication, consistent with, in keeping with, imply, hint, sign of, appear, seem, look as, look like, resemble, feature of, looks as though, look as though, seem to, appear to, compatible with, signal, typical of, look as if, looks as if
  certain: definitely, certainly, surely, undoubtedly, always, guarantee, proven, without doubt, for certain, for sure, definite, definitive
  if: if, when, whenever, where, in case, in the event, provided, providing, as long as, so long as, once, assuming, suppose, subject to, on condition, were it, whether, if and when
  until: until, till, pending, before, up until, up to the point
  before: before, prior to, ahead of, in advance of, pre, precede
  after: after, following, post, since, once, subsequent to, afterwards, afterward, subsequently, thereafter, followed by, after that
  only: only, alone, solely, just, merely, exclusively, on its own, by itself, in itself, nothing but, limited to, restricted to, confined to, purely, sole
  too: too, overly, excessively, excessive
  more than: more than, over, above, greater than, higher than, exceed, beyond, in excess of, longer than, ">", upwards of, larger than, bigger than, older than, exceeding, surpass, in excess, worse than
  less than: less than, under, below, lower than, fewer than, "<", smaller than, younger than, shorter than, beneath, short of
  at least: at least, or more, or above, or better, or higher, or greater, or over, or longer, or larger, no less than, not less than, no fewer than, minimum, ≥, and above, no shorter than, not shorter than, never less than, never below, never shorter than, or beyond
  at most: at most, up to, or less, or fewer, or worse, or below, or lower, or poorer, no more than, not more than, maximum, as much as, as many as, as high as, ≤, cap at, capped at, not exceed, no longer than, no greater than, no better than, not beyond, nothing beyond, nothing more than, at best
  within: within, inside, no later than, in the next, over the next, in under, not more than, no more than, during, in, at most, not exceed, over the course of, no worse than, not worse than, not beyond, no greater than, not above, not outside, not go beyond
  about: about, around, approximately, roughly, some, or so, circa, approx, "~", ≈, close to, approximate, in the region of
  would: would, will
  needed: if need be, if necessary, if needed, if required, as needed, as necessary, as required, when needed, when necessary, when required, where necessary, where needed, should it be needed
  outside: outside, beyond, exceed, out of, not within, past

# These may come and go, but for `advised` and `required`. Where both texts have one, it must agree.
links:
  and: and, as well as, plus, together with, along with
  or: or
  from: from
  to: to, through
  because: because, since, due to, owing to, given that, on account of, as a result of
  so: so, therefore, thus, hence, as a result, consequently, which is why, that is why, for this reason
  done: was, were, has been, have been, had, already, did, was done, were done, has, have
  advised: should, ought, recommend, recommendation, advise, advice, advisable, need, require, requirement, call for, warrant, merit, is to be, are to be, to be, best, important, good idea, please, make sure, be sure, worth, takes, it takes, urge, encourage, suggest, appropriate to, wise, sensible, are advised, better to, be best, is indicated, reserved for, indicated, missing, is necessary, be necessary, preferable, preferred, preferably, best to, favoured, is the time to, is time to
  required: must, have to, need, require, requirement, essential, is to be, are to be, to be, takes, make sure, be sure, call for, mandatory, is necessary, be necessary
  instead: in place of, instead of, rather than, as opposed to, instead
  present: present, yes, positive, there
  relates: than, cause, mean
  example: such as, for example, for instance, like, including, e.g
  fraction: out of
  contrast: but, whereas, while, although, though, however

numbers: {zero: 0, one: 1, single: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10, eleven: 11, twelve: 12, thirteen: 13, fourteen: 14, fifteen: 15, sixteen: 16, seventeen: 17, eighteen: 18, nineteen: 19, twenty: 20, thirty: 30, forty: 40, fifty: 50, sixty: 60, seventy: 70, eighty: 80, ninety: 90}

units:
  - "%, percent, per cent"
  - d, dioptre, diopter
  - µm, um, micron, micrometre, micrometer
  - mm, millimetre, millimeter
  - mm3, cubic millimetre, cubic millimeter, cubic mm
  - mm2, square millimetre, square millimeter, square mm
  - mmhg, mm hg, millimetre of mercury
  - °, degree
  - ×, times, fold, x
  - percentage point, point
  - letter, etdrs letter
  - line
  - mg, milligram
  - hour
  - day
  - working day, business day, workday, weekday
  - week
  - month
  - year, years old, year of age

things:
  - right eye, od, right side, on the right, right-hand eye
  - left eye, os, left side, on the left, left-hand eye
  - other, fellow, another, opposite, contralateral, second, different, else
  - both, bilateral, bilaterally, between the eye, between eye, ou, both eyes, both of your eyes, your two eyes, both your eyes, both the eyes, both of the eyes, both sides
  - keratoconus, keratoconic
  - ectasia, ectatic, keratectasia
  - amd, macular degeneration, age-related macular degeneration, armd, degeneration of the macula
  - neovascular, wet, exudative
  - neovascularisation, neovascularization
  - cornea, corneal
  - retina, retinal
  - macula, macular
  - fundus, back of the eye, back of your eye, back of this eye
  - front, anterior
  - back, posterior, rear
  - centre, center, central, middle, centred, centered, centrally, centring
  - photograph, photo, picture, image, photography, shot, snapshot, fundus image
  - scan, tomography, imaging, tomographic, tomogram, scanning
  - map, topography
  - doctor, physician, clinician, professional
  - surgeon
  - clinic, service, department, unit, centre, center, team, hospital, care, room
  - surgery, operation, procedure, surgical, operate, operative, operatively, surgically
  - treatment, treat, therapy, care, manage, management, therapeutic
  - laser
  - refractive, refraction, prescription, vision correction, refract
  - cross-linking, crosslinking, cxl, cross-link
  - injection, inject, dose, shot, dosing
  - vision, sight, eyesight, acuity, visual acuity, visual, seeing, view
  - disease, condition, disorder, problem, illness, pathology, abnormality, issue, trouble, ailment
  - haemorrhage, hemorrhage, bleeding, bleed, blood
  - oedema, edema, swelling, swollen, swell, swelled
  - leak, leakage, exudation, exudative, leaky, exudate, exude, ooze, seep, weep
  - fluid, liquid
  - activity, active
  - occlusion, block, blockage, occlude, obstruction, obstruct
  - vein, venous
  - artery, arterial
  - vessel, blood vessel, vascular
  - tumour, tumor
  - infection, infect, infectious
  - injury, trauma
  - graft, transplant
  - break, tear, torn
  - detachment, detach, come loose, came loose, come away, loose, separate, pull away, lift
  - pain, painful, ache, hurt, sore, soreness, discomfort
  - redness, red
  - pressure, iop
  - disc, disk, optic disc
  - atrophy, atrophic
  - ischaemic, ischemic, ischaemia, ischemia
  - perfuse, perfusion
  - myopic, myopia, short-sighted, nearsighted, short-sightedness
  - hyperopic, hyperopia, hypermetropic, long-sighted, farsighted, hypermetropia
  - emmetropia, emmetropic, plano
  - diabetic, diabetes
  - pregnant, pregnancy
  - nursing, breastfeeding, breast-feeding, breastfeed, lactation
  - smoke, smoker, tobacco, cigarette
  - allergy, allergic
  - itch, itchy, itchiness
  - symptom, symptomatic, complaint
  - glasses, spectacles, eyeglasses
  - contact lens, contacts
  - lens, iol, intraocular lens, implant, artificial lens
  - power, strength
  - formula, formulae, equation
  - device, machine, instrument, biometer, scanner
  - index, indices
  - row, table, printout
  - constant
  - keratometry, keratometric, k reading, k value, k, corneal curvature
  - maximum k, max k, maximum keratometry
  - curvature, curve
  - thickness, thick, pachymetry
  - depth, deep
  - length
  - height
  - elevation
  - asymmetry, asymmetric, asymmetrical
  - shape, form, contour, morphology, profile
  - cone, conical
  - bulge, protrude, protrusion, push forward, push outward, stick out, bow, balloon, stick outward, swell outward, jut
  - probability, chance, likelihood, risk, likely, odds, probable
  - risk, hazard, danger, chance, likelihood
  - interval, range, ci, confidence interval, credible interval, uncertainty interval, uncertainty
  - interval, gap, spacing, apart, wait
  - lapse, gap, break, interruption, interrupt, pause, away, absence, stop, off treatment
  - limit, threshold, cut-off, cutoff, boundary, bound, margin, maximum, minimum
  - range, limit, scope, bound
  - noise, measurement error, error, variability, variation, measurement noise, measurement variability, test-retest variability, repeatability, random variation, chance variation, margin of error
  - appointment, visit, check-up, checkup, follow-up, followup, consultation, check, review, examination, exam, check-ups, follow-ups
  - trial, study, clinical trial, research
  - cohort, population, group, sample
  - literature, published, publication, published study, published research, published data, published evidence, research, study
  - forecast, prediction, predict, prognosis, projection, project, expect, anticipate, estimate, predicted, expected, outlook
  - model, algorithm
  - rule, criteria, criterion
  - regimen, protocol, schedule, plan, scheme, course, programme, program, routine, approach
  - drug, medicine, medication, agent
  - target, aim, goal, intended
  - mean, average, on average
  - median
  - sd, standard deviation
  - score, scale
  - stage, staging, phase, grade
  - tissue
  - stroma, stromal
  - patch, spot, area, blot, blotch
  - shadow, shade
  - curtain, veil
  - flash, flashing light, flash of light
  - floater, floating spot, floating speck, speck
  - distortion, distort, metamorphopsia, bent, wavy, crooked, warp, curved, bend
  - grid, amsler grid, graph paper, squared paper
  - frame, doorframe, doorway
  - colour, color, coloured
  - 3d, three-dimensional, 3-d
  - human, person, manual, manually, grader, human grader, reader, someone
  - family, relative, familial, hereditary
  - diagnosis, diagnose
  - complication
  - lesion
  - effect, impact, benefit
  - association, correlation, link, associate, associated with, associated, related, linked, tied
  - cause, reason, why, explanation, explain, account for
  - age, aged, old, ageing, aging
  - pupil, pupillary
  - pigment, pigmentary, pigmentation, pigment change, pigment abnormality
  - angiography, angiogram, angiographic
  - ablation, ablate
  - history, past, previous, prior, earlier
  - screen, screening
  - quality
  - scar, scarring
  - sport
  - help, support, assistance
  - type, kind, form, sort, subtype
  - rate, pace, speed
  - either eye, either of your eyes, one or both eyes, at least one eye, one eye or the other, one eye or both
  - room, space
  - label, labelling, labeling, indication, approved range, approved use, licence, labelled range, labelled indication
  - lining, layer, endothelium
  - blow, knock, impact, hit, trauma
  - surface, ocular surface
  - chart, eye chart, vision chart, letter chart
  - view, field, frame, picture, image, field of view, photograph, photo, shot
  - health, general health
  - us, american, united states, fda
  - europe, european
  - specialist, expert, consultant, subspecialist
  - contact sport, collision sport
  - homozygous, homozygosity, homozygote, two copies
  - each eye, each of your eyes

actions:
  - refer, referral, send, sent
  - see, visit, consult, consultation, review, attend, go to, seen, appointment, contact, seek, opinion, attention, care, examine, assess, assessment, evaluate, evaluation, look at, check, input, come in, go and see
  - examine, examination, exam, check, look at, look, inspect, review, assess, assessment, evaluate, evaluation, test, investigate, investigation, monitor, check-up, checkup, screen, cover, look for, take a look, have a look, work-up, workup, scrutiny, looked over, look over, look into, checked out, check-ups
  - contact, call, phone, ring, get in touch, reach out, ask, speak, talk
  - ask, request, enquire, inquire, seek, question, query, discuss, talk, speak, consult, get, check with, find out, arrange, book, inquiry, enquiry, bring up, raise with, take a history, obtain, history-taking, ask for
  - tell, inform, know, mention, notify, report, let know, disclose, alert, make aware, share, say
  - repeat, again, another, new, further, anew, afresh, once more, fresh, second, serial, re, regular, more, additional
  - rule out, exclude, exclusion, eliminate, clear, clearance, dismiss, preclude, discount, all-clear
  - rule in, confirm, establish, verify, confirmation, prove, show, demonstrate
  - confirm, check, verify, verification, confirmation, double-check, cross-check, make sure
  - determine, tell, say, know, establish, decide, judge, conclude, conclusive, settle, clear, certain, sure, resolve, answer, conclusion, show, find out, work out, identify, clarify, confirm, ascertain, decision, determination, definite, definitive, firm, for certain, for sure, known, make out, be sure, give an answer, clear-cut, definitively, conclusively, characterise
  - record, document, note, state, give, list, report, provide, specify, enter, file, chart, supply, name, mention, known, available, indicate, on record, on file, documentation, log, registered, noted
  - defer, postpone, delay, wait, hold off, put off, on hold, pause, hold back, put on hold, suspend, shelve, push back, put back, hold off on
  - withhold, withheld, leave out, left out, omit, hold back, held back, suppress, exclude
  - stop, quit, give up, cease, cessation, discontinue, halt, end, give it up, kick the habit
  - continue, keep, carry on, go on, maintain, stick, stay, ongoing, remain, persist, attend, follow, adhere, keep up, proceed, go to, come to, turn up, show up, carry on with, keep to, keep up with, keep going, keep on
  - start, begin, began, begun, initial, baseline, onset, commence, outset, initiate, first, beginning, initially, entry, at first, from the start
  - come back, return, go back, revisit, attend
  - recover, come back, return, regain, restore, reverse, reversible, recovery, come back to normal, bounce back, improve again, rebound
  - recur, recurrence, come back, came back, return, reappear, relapse, recurrent
  - resolve, clear, gone, disappear, resolution, clear up, dry up, settle, go away
  - change, alter, shift, move, differ, difference, different, affect, modify, vary, swing, alteration, flip, switch, influence, overturn, adjust
  - differ, disagree, difference, conflict, discrepancy, mismatch, contradict, disagreement, inconsistent, deviate, vary, at odds, contradictory, apart, diverge, different, spread, inconsistency, discordant, clash
  - agree, match, consistent, fit, agreement, concur, in line, tally, correspond
  - agree, approve, confirm, approval, agreement, consent, give the go-ahead, sign off, is happy, okay
  - raise, increase, rise, rose, risen, higher, elevate, elevated, go up, went up, gone up, grow, greater, heighten, boost, push up, climb, add, drive up
  - drop, fall, fell, fallen, decrease, decline, reduce, lower, loss, lose, lost, reduction, go down, gone down, cost, diminish, worse, worsen, deteriorate, dip, slip, deterioration, worsening, take away
  - improve, better, improvement, gain, sharpen, enhance, help
  - worsen, worse, deteriorate, deterioration, progress, progression, progressive, advance, decline, poorer
  - grow, growth, enlarge, expand, spread, bigger, larger, enlargement, expansion, increase, grew, develop
  - shrink, smaller, shrinkage, regress, regression
  - extend, lengthen, longer, extension, prolong, increase, more, add, longer than, stretch, widen
  - shorten, shorter, reduce, cut, less, sooner, shorter than, bring forward
  - harm, damage, hurt, threaten, impair, endanger, affect, compromise, spoil, jeopardise, put at risk, injure, impact, interfere, hinder, worsen, undermine
  - weaken, weak, weakness, weaker, fragile
  - prevent, prevention, avert, stop
  - consider, think about, think of, contemplate, consideration, weigh, weigh up, thought, plan, take into account, look into, ponder, explore, deliberate, assess, evaluate, review, have in mind, on your mind, interested in
  - prefer, favour, favor, preferable, preference, better, choose, opt, support, use, preferred, recommend
  - choose, select, pick, choice, decide, chosen, chose, determine
  - support, weigh, argue for, favour, favor, contribute, contributor, point to, point towards, point toward, evidence, count, drive, driver, supportive, weight, in favour, speak for, suggest, indicate, indicator, factor, behind, reason, contribution, argue, back up, lend support, speak, point, argue in favour, tip, lean
  - count, matter, relevant, bear on, affect, influence, take into account, taken into account, contribute, play a part, play a role, factor, considered, important, bearing, weigh, relate, role, pertinent
  - include, allow for, account for, take into account, taken into account, factor in, consider, cover, reflect, incorporate, capture, see, account, take account of, reckon with, make allowance for, adjust for, count, built in, factor, part of
  - assume, assumption, presume, suppose, take, taken, treat as, default, use, take to be, taken to be, take as, taken as, rely on, based on, expect, presuppose, applied, apply
  - calculate, calculation, compute, work out, derive, determine
  - convert, conversion, derive, turn, become, progress
  - correct, correction, adjust, adjustment
  - misjudge, misestimate, miscalculate, misread, wrong, inaccurate, err, incorrectly, wrongly, mislead
  - compare, comparison, against, versus, relative to, vs, than, since
  - cover, close, shut, block
  - rub
  - heal, healing, recovery
  - flag, mark, warning
  - print, printout, printed
  - read, readable, legible, interpret, open, parse
  - grade, gradable, gradeable, assess, read, interpret, judge, review, evaluate, assessable, readable
  - miss, skip, missed
  - drop out, dropout, lost to follow-up, loss to follow-up, leave care, leaving care, discontinue
  - fit, fitted, train, built, develop, derive
  - validate, validation, test
  - switch, change
  - dilate, dilation, dilatation, mydriasis, mydriatic
  - replace, get rid of, remove, do without, free you from
  - plan, schedule, arrange, set, book, ask, agree, request, tell, told, instruct
  - propose, suggest, offer, recommend, give
  - multiply, multiplication
  - pass, elapse, expire, exceed, over, run out, gone by, lapse, past
  - complete, finish, full, completion, done, end
  - cite, reference, quote
  - order
  - rest on, base on, rely on, depend on, use, derive, come from, draw on, built on
  - made for, design, intend, meant, develop, built, suit, specific, devise, tailor, create
  - allow, permit, eligible, accept, acceptable, qualify, suitable, possible, eligibility, permissible
  - fill, filled with, contain, tamponade, occupy
  - reach, hit, attain, get to, grow to
  - place, put, position, locate, site
  - overlap, overlapping
  - overrule, override, outweigh, overturn, cancel, negate
  - move, dislodge, displace, shift
  - export, save, output
  - explain, account for, explanation
  - contraindication, contraindicate

qualities:
  - eligible, eligibility, suitable, suit, suitability, candidate, qualify, appropriate, suited, candidacy, fit, right for, an option, apply, applicable, a good option, good candidate, a choice, fitting, a fit, good fit, option, possible for, open to
  - apply, hold, valid, applicable, true, stand, cover, relevant, work
  - safe, safely, safety
  - reliable, rely, trust, trustworthy, dependable, reliability, depend, certain, reliably, sound, solid, accurate, count on
  - enough, sufficient, adequate, suffice, sufficiently
  - healthy, normal, physiological, physiologic, fine, health
  - usual, normal, typical, standard, routine, regular, common, ordinary, customary, expected, default, conventional, everyday, average, accustomed
  - usually, typically, normally, generally, as a rule, in general, commonly, tend, in most case, ordinarily, mostly
  - often, frequently, regularly, frequent, commonly, regular, routinely
  - regular, periodic, regularly, routine, ongoing, periodically, consistent
  - stable, steady, stabilise, stabilize, stability, unchanged, same, stay, in check, maintain, remain, kept, held, steadily
  - clear, definite, conclusive, firm, definitive, clearly, plainly, certain, definitely
  - positive, positively
  - negative
  - early, initial, beginning
  - intermediate, middle, mid
  - late, advanced
  - earlier, previous, prior, past, previously, before, former, history, preceding, last, formerly, older, in the past, before now, preexisting, pre-existing
  - last, latest, most recent, most recently, previous, final, preceding
  - next, following, upcoming, subsequent, coming, repeat, follow-up
  - first, beforehand, priority, initial, initially, precedence, before, before anything else, to begin with, at the outset, up front
  - new, newly, fresh, recent, recently, new-onset, newly developed
  - now, currently, at present, current, presently, at the moment, right now, at this time, at this visit, at this point
  - today, same day, same-day, this very day, that day, before the day is out, on the day
  - at once, immediately, immediate, right away, straight away, now, without delay, right now, straightaway, instantly
  - urgent, urgently, urgency, without delay, as soon as possible
  - soon, promptly, prompt, shortly, quickly, as soon as possible, timely, before long, without delay, in the near future, as soon as you can
  - emergency
  - sooner, earlier, before then, before that, early, ahead of time
  - sudden, suddenly, abrupt, abruptly, acute, all at once, all of a sudden, sharp
  - quickly, fast, rapid, rapidly, quick, swiftly, speed
  - faster, more quickly, more rapidly, quicker
  - slow, slowly, gradual, gradually, delay, slow down, slower
  - serious, severe, grave, major, dangerous
  - very, extremely, markedly, severely
  - a lot, much, greatly, considerably, significantly, substantially, markedly, a great deal, widely, sharply, significant, substantial, considerable, strongly, far, heavily, strong, marked, noticeably, quite a bit, great deal, notably, appreciably, meaningfully
  - little, slightly, slight, a bit, somewhat, small, small amount, bit, minor, limited, not much
  - few, several, small number, handful, some, couple, certain, part, a number of
  - almost, nearly, virtually, practically
  - most, main, mainly, chief, chiefly, strongest, principal, primary, primarily, key, leading, top, greatest, biggest, largest, heaviest, most strongly, most heavily, major, highest, mostly, most important, principally, most of all, dominant, foremost, weightiest, heavily, largely, chief among, above all
  - above all, especially, particularly, in particular, most of all
  - more, further, additional, extra, another, closer, other, added, closely, more closely, detailed, thorough
  - less, fewer, lower, smaller
  - high, elevated, raised
  - low
  - moderate, medium
  - mildest, least severe, least advanced, slightest, lightest
  - large, big
  - long, lengthy, prolonged, extended
  - short
  - wider, broader, larger, wide, widen
  - thin, thinning
  - thinnest, minimum, minimal, lowest
  - steep, steepen, steeper, steepness
  - flat, flatten, flatter
  - uneven, irregular, unevenness, irregularity, lopsided
  - dark, dim, underexposed, darkness
  - bright, overexposed, brightness
  - blur, blurry, hazy, fuzzy, cloudy, out of focus, foggy, misty, haze, clouding
  - dry, fluid-free
  - straight
  - young
  - old, outdated, out of date, dated, stale
  - harder, more difficult, difficult, hard, less easy, trickier, tougher
  - near, close to, borderline, approach, close, nearly, verge, at the edge, marginal, on the edge, nearing
  - like, similar, resemble, comparable, same
  - same, identical, one, single
  - opposite, other, reverse, contrary
  - special, specialised, specialized, specialty, speciality, specially, custom
  - inside, interior, within, in, inner
  - under, beneath, below, underneath, sub, behind, lower, inferior
  - upper, above, superior, top
  - left, remain, residual, leftover, leave
  - each, every, per, all, apiece
  - in turn, one at a time, separately, on its own, individually, by itself, alternately, one by one, one after the other, at a time, alone, then the other, one eye at a time, one eye after the other, independently
  - on purpose, deliberately, intentionally, deliberate, intentional, planned, purposely, by design
  - chronic, persistent, long-term, lasting
  - optical, optically
  - local, locally
  - own, natural, native, crystalline
  - reassure, reassurance, good sign, good news, comfort
  - even, even though, even if, even when, regardless, no matter, despite
  - fine, good, well, okay, ok, normal, all right, alright
  - seem, feel, appear, look, think
  - whole, entire, full, complete, all, total, fully
  - later, after
  - worn, worn out, worn away, thinned, damaged, atrophic
  - extreme, excessive
  - vigorous, hard, forceful, heavy, vigorously
  - shallow
  - narrow, tight
  - simplified, simple
  - correct, right, accurate
  - minus, subtract

# Read as the words on the right. `|` starts a clause, and a word with `?` needs no partner.
spelled:
  cannot, can't, can not, could not, couldn't, no way: not
  not possible, impossible, not able, not be possible: not able?
  don't, do not: do not
  doesn't, didn't, isn't, aren't, wasn't, weren't, hasn't, haven't, hadn't, won't, wouldn't: not
  shouldn't: should not
  mustn't: must not
  it's, that's, there's, you're, you've, we've, they're, you'll, we'll, you'd, it'll: it
  without, in the absence of: "| if? not"
  unless, except if, except when, except where: if not
  other than: "| not other?"
  undetermined, indeterminate, inconclusive, undecided, unresolved, unsettled, unclear, uncertain, equivocal, unsure, remain open, still open, open question: "| not determine"
  unknown: "| not known"
  untreated, treatment-naive: "| not treat"
  unreliable, untrustworthy: "| not reliable"
  unreadable, illegible: "| not read"
  ungradable, ungradeable: "| not grade"
  unsafe: "| not safe"
  unstable: "| not stable"
  unusual, atypical, uncommon: "| not usual"
  ineligible, unsuitable, unsuited, inappropriate: "| not eligible"
  inadvisable, advise against, recommend against, discourage: "| not advise"
  unrecorded, undocumented, unstated, unspecified, unreported, unavailable: "| not record"
  unconfirmed, unverified: "| not confirm"
  unflagged: not flag
  unadjusted, uncorrected: not adjust
  unpublished: not publish
  uncontrolled, poorly controlled: not control
  unperfused, nonperfusion, nonperfused: not perfuse
  unnamed: not name
  incomplete, unfinished: not complete
  insufficient, inadequate, insufficiently: "| not enough"
  inactive: not active
  asymptomatic, symptom-free: "| not symptom"
  painless, pain-free: "| not pain |"
  irreversible, permanent, permanently, for good: "| not recover"
  outstanding: need
  nor: or not?
  more likely: raise risk
  anything but: not
  go ahead, proceed: proceed
  ophthalmologist, eye specialist, eye care professional: eye doctor
  ophthalmic, ophthalmology: eye
  postoperative, postoperatively, post-op: after surgery
  preoperative, preoperatively, pre-op: before surgery
  likeliest, most likely, most probable, most probably: most probability
  monthly, once a month, once per month, once every month, every month, each month, per month: each one? month
  weekly, once a week, once per week, once every week, once each week, every week, each week, per week: each one? week
  yearly, annual, annually, per year, each year, every year, per annum: each one? year
  a year: each? one? year
  a month: one? month
  a week: one? week
  a working day, a business day, the next working day, the next business day: one workday
  fortnight: 2 week
  half a year: 6 month
  twice: 2 times
  recheck, re-check, re-examine, reassess, retest: repeat check
  remeasure, re-measure, remeasurement: repeat measure
  retake, retaken, redo, redone: repeat take
  rescan, re-scan: repeat scan
  reprint: repeat? print
  recalculate, recompute, recalculation: repeat calculate
  restart, resume, recommence: start again
  retreatment, re-treatment: repeat treatment
  nonsmoker, non-smoker: not smoke
  namd: neovascular amd
  submacular: under macula
  subretinal: under retina
  overdue: due pass?
  is, are, am, being: be
  has, having: have
  does, doing: do
  both corneas, both your corneas, both of your corneas: ou cornea
  both retinas, both your retinas: ou retina
  take priority, takes priority, take precedence, takes precedence, has priority: first
  right cornea: od cornea
  left cornea: os cornea
  right retina: od retina
  left retina: os retina
  right macula: od macula
  left macula: os macula
  or worse sight, or worse vision, or worse eyesight, or poorer sight, or poorer vision: or worse sight
  one eye at a time: each? separately
  the eyes, the two eyes, two eyes: both? eye
  in or out, out or in: confirm exclude
  has changed, have changed: been? change
  has become, have become: been? become
  should you, should it, should the, should there, should your, should they: if? should? it
  raise the possibility of, raise the possibility that, raise suspicion of, raise the suspicion of: possible
  too dark to: too dark not? to
  too bright to: too bright not? to
  too blurred to, too blurry to: too blur not? to
  is for: be advise?
  fall outside, fall beyond, lie outside: outside
  fall within, lie within: within
  fall below, fall under: below
  fall short of: lack
  front surface: front
  back surface: back
  next few days, coming days, a few days, matter of days: day
  saw: see
  chosen, chose: choose
  despite treatment, in spite of treatment: under treatment
  rather than, instead of: "| instead not?"
  too early to say, too early to tell, too soon to say, too soon to tell, hard to say, hard to tell: not determine
  one eye and then the other, one eye then the other, one eye after the other, first one eye and then the other: each? separately
  goes: go
  goes up, goes up with: rise
  goes down: drop
  needn't, need not, not need, not require, is not needed, are not needed, is not required, not necessary, no need, unnecessary, not have to: not necessary
  ask an, ask a, asked you to, asked you: ask?
  cloudy or worse: cloudy or worse
  wait for: wait until?
  going: go
  going ahead: proceed
  see better: improve sight
  see well, see fine, see clearly: sight fine
  one more, once more: another
  has to: need
  never: not ever
  no longer: not anymore
  whether or not: whether
  hydrops: acute? swelling
  in the next few days, within the next few days, over the next few days, in the coming days: within day
  sees worse, see worse: worse sight
  neither: not
  missing from the record, missing from the records: not record
  from now: then
  rules this eye out, rules the eye out, rules it out, rule it out: rule out
  more likely than any other: most probability

# Phrases that say the same, without articles. Their words may come in any order.
equivalents:
  - withhold, not give, not calculate, not use, not show, not offer, not include, not list, not provide, not report, not given, not shown, not compute, not present, not supply
  - defer, not perform, not proceed, not undergo, not carry out
  - not rule out, remain possible, still possible, remain possibility
  - contraindicate, rule out, not eligible, must not, not allow, bar, barred
  - not advise, not eligible, not good option, not good choice
  - outside, not in, not cover, not apply, not fit, out of
  - out of view, not in view, not visible, not show, not capture, outside view, not in frame, outside frame, miss, not include, not cover, leave out, not seen
  - dry, not fluid, not leak
  - unchanged, not change
  - too little, not enough, too few
  - too thin, not thick enough
  - lack, not enough
  - new vessel, neovascularisation
  - centre retina, macula
  - dislike light, light sensitivity, sensitive light, photophobia, discomfort light, aversion light, bother light, intolerance light, light hurt, trouble light, light uncomfortable
  - keep, not miss, not skip, attend
  - rule in or out, confirm exclude, determine whether, confirm rule out
  - first year, first 12 month, year one, one year, 12 month
  - refractive surgery, laser surgery, laser vision correction, refractive laser surgery
  - stay care, continue treatment, remain follow-up, keep attending, continue follow-up, keep appointment
  - laser surgery replace glasses, laser vision correction, laser refractive surgery
  - negative, not sign
  - almost nothing, very little, hardly anything, barely anything
  - next, repeat
  - no answer, not determine, not decide
  - worse, drop, poorer
  - intravitreal injection, eye injection
  - only, not other, nothing else
  - differ, not agree, not match, not same
  - not worse, not progress
  - closer look, further test, more test, further examination, further check, more investigation
  - cone, cone shape
  - come first, take priority, treat first, deal first, address first, attention first, sort first
  - too young, not old enough, under age
  - little room, not much room, limited space, short room
  - not heal well, heal poorly, heal badly, poor healing
  - impair healing, slow healing, poor healing, heal poorly
  - hold steady, stop worse, stop progress, stabilise, halt
  - drop out, stop attending, leave treatment, stop follow-up, lost follow-up
  - harder predict, less predictable, less easy predict
  - runs family, family history
  - as printed, printout, printed
  - earlier surgery, had surgery
  - earlier laser surgery, had laser surgery
  - due, time for
  - before 12 month, within 12 month, within first year, in first year
  - not come back, permanent, for good, lasting
  - vary, differ between people, differ from person to person
  - normal ageing, normal age change
  - not reassuring, not good sign
  - less accurate, not as accurate
  - undetermined, no result, no answer, no conclusion, no decision, no verdict
  - post-refractive, refractive surgery, after refractive surgery
  - too uncertain, too unreliable, not certain enough, not reliable enough
  - not enough rule, not confirm
  - alone not, not enough, not enough alone
  - not know, not clear
  - not in view, not in picture, miss, not in photograph
  - stay same, not change, not alter, unchanged, remain same
  - vary great deal, differ widely
  - no referral, not need referral, not refer
  - symptom-free, not symptom
  - cost sight, lose sight, sight loss
  - still growing, still developing, not finished growing, not fully grown
  - not now, not present, not moment, not time
  - needs explaining, find cause, investigate, find reason
  - too shallow, not deep enough
  - too narrow, not wide enough
  - too dark, not bright enough
  - too blurred, not sharp enough, not clear enough
  - low threshold, readily
  - lens implant, implant, artificial lens
  - earlier visit, previous visit, last visit
  - nothing weighs much, not strong evidence, not much support
  - screen negative, not sign, not find
  - screen positive, positive result
  - missing, not record, not available
  - not include, leave out, exclude, ignore
  - left after, leave
  - out of view, not in view
  - retina doctor, retina specialist
  - retina clinic, retina specialist
  - due now, time for
  - not determine need, not determine until

# Words that only hold a sentence together.
grammar: >-
  a, an, the, this, that, these, those, it, its, itself, they, them, their, there, here, you,
  your, yours, yourself, we, us, our, she, her, he, his, him, be, have, do, been, was, were, had,
  did, has been, have been, of, in, on, at, to, for, by, with, as, into, onto, from, up, out,
  over, through, across, along, upon, towards, toward, among, amongst, between, via, within,
  under, about, around, than, and, or, but, also, too, as well, as well as, plus, so, then, thus,
  therefore, hence, because, since, which, who, whom, whose, what, where, while, whereas,
  although, though, however, yet, how, either, such, such as, for example, for instance, e.g,
  i.e, namely, that is, in other words, in addition, additionally, moreover, furthermore,
  overall, respectively, just, please, kindly, any, will, shall, down, off, during, throughout,
  themselves, ones, there is

# Light words, which a draft may add or leave out.
free: >-
  like, including, include, rather, simply, own, anything, something, someone, anyone, thing,
  eye, ocular, patient, people, person, individual, case, result, finding, value, figure, number,
  measurement, measure, data, information, item, parameter, input, detail, show, shown, reveal,
  demonstrate, display, find, found, see, seen, detect, identify, observe, note, notice, present,
  presence, exist, occur, happen, arise, develop, experience, involve, contain, carry, hold,
  feature, give, given, provide, offer, supply, get, got, obtain, receive, undergo, make, made,
  take, taken, took, perform, carry out, conduct, go, come, put, bring, become, turn, remain,
  stay, keep, stand, lie, sit, run, amount, equal, reach, use, base, basis, according, regard,
  concern, relate, respect, term, due, owing, reason, ground, account, mean, reflect, represent,
  correspond, constitute, serve, count, consist, comprise, follow, following, list, call,
  known as, termed, so-called, say, state, report, describe, mention, read, estimate, calculate,
  compute, assess, assessment, evaluate, evaluation, analysis, rate, grade, classify, judge,
  deem, conclude, conclusion, verdict, outcome, status, situation, level, degree, extent, size,
  kind, type, form, way, point, area, place, time, period, moment, stage, step, course, process,
  matter, issue, fact, current, currently, at present, presently, at the moment, for now, so far,
  to date, as yet, at this point, at this time, at this stage, right now, still, already,
  available, existing, relevant, specific, specifically, particular, respective, actual,
  actually, really, indeed, directly, together, going to, able, try, sure, make sure, be sure,
  ensure, remember, let, allow, work, order, in order, purpose, aim, intend, meant, arrange,
  book, schedule, attend, undertake, test, exam, examination, check, evidence, sign, clinical,
  clinically, medical, look, appear, appearance, pattern, factor, source, derive, draw, drawn,
  come from, tell, know, option, procedure, approach, method, condition, visit, back to,
  whatever, good idea, important, worth, ahead, set, cause, lead, produce, yield, pose, face,
  suffer, located, range from, span, aspect, likewise, meanwhile, at the same time, in turn,
  in all, when it comes to, document, file, chart, note that, name, enter, field, entry, went,
  gone, gave, came, became, held, kept, done, told, said, shows, sought, classification,
  category, scheme, mark, characterise, amount to, come to, stand at, work out at, translate,
  imply that, comprising, plan, side, site, region, spot on, portion, share, proportion, rate of,
  count of, one of those, anyone who, whoever, those who, thus far, up to now, until now,
  present time, on file, in place, at hand, in question, concerned, involved, underlying,
  general, generally speaking, essentially, basically, accordingly, consequently, in summary,
  in short, bear in mind, keep in mind, be aware, please note, of note, notably that,
  explanation for, attributable, attribute, stem, originate, arising, prompt by, associated with,
  accompany, along with, alongside, together with, coupled, combine, combination, addition,
  besides, well as, in the form of, by way of, by means of, through the, on the basis of,
  in light of, in view of, with regard to, in terms of, as for, as to, as regards, refer to the,
  entail, encompass, capture, pick up, picked up, turn out, prove to be, seen on, visible,
  evident, apparent, acquire, collect, gather, generate, deliver, administer, put at, placed,
  assign, label, designate, labelled, setting, context, scenario, circumstance, instance, event,
  episode, occasion, session, attempt, effort, able to, manage to, enable, permit to, so that,
  so as to, ensure that, want, wish to know, reading, total, in total, altogether, reviewed here,
  topic, subject, quantity, variable, metric, content, things, whichever, wherever, get done,
  have done, go on to, end up, wind up, finish up, come out, left with, stood, lay, remainder,
  amounting, totalling, equivalent to, equals, nature, character, presentation, picture of,
  grounds, rationale, obstacle, barrier, caveat, caution, instead, otherwise, help to, helps to,
  based on, base on, rest on, according to, per the, leave, seeing, add, interpretation,
  interpret, feel, surface, saw, finish, view of, wise, become aware, ongoing, sample,
  describe as, give rise to, responsible, behind, driven by, thanks to, relating, belong, attach,
  come with, go with, possess, retain, exhibit, manifest, present with, leave with, arrive,
  arrive at, attain, achieve, land, settle on, function, act, acts as, behave, view as,
  regard as, take as, seen as, thought of, look to be, found to be, shown to be, position,
  location, situated, round, piece, sort, variety, version, class, series, pair, question, query,
  point in time, time point, timepoint, stretch, duration, window, timeframe, time frame, date,
  as of, nowadays, these days, at this moment, for the time being, for the moment, meantime,
  in the meantime, in this case, in that case, in which case, in practice, in effect, in fact,
  of course, as such, that said, nevertheless, nonetheless, on the other hand, by contrast,
  in contrast, conversely, similarly, finally, lastly, firstly, secondly, next to,
  apart from that, besides that, what is more, on top of, added to, getting on, capable,
  take time to, remember to, organise, organize, set up, fix, line up, sort out, deal with,
  handle, address, tackle, attend to, care for, look after, reader, audience, somebody, anybody,
  participant, look of, impression, description, summary, statement, message, insight, knowledge,
  understanding, idea, sense, output, readout, tally, sum, calculation, estimation, judgement,
  judgment, opinion, determined by, dictated, governed, decided by, explained by, wear,
  take part, engage, habit, play, participate, that much, dealt with, defined as

# A draft may add these, and not leave them out.
addable: >-
  some, one, now, first, further, expected, predicted, expect, predict, doctor, clinic, range,
  limit, interval, disease, problem, scan, model, rule, score, vision, shape, image, main,
  compare, comparison, ask, when, once, next, record, eligibility, suitability, would, answer,
  difference, after that, afterwards, thereafter, own, together, help, age, old, length, amount,
  per, each of, both of, all of, very same, meaning, stage, threshold, known, care, cover, all,
  diagnosis, decide, decision, formula, device, detailed, properly, carefully, closely, exact,
  apply, ask for, scale, progress to, grading, staging, service, team, continue, to be, single

# A draft may leave these out, and not add them.
droppable: >-
  further, main, plainly, exactly, clear, shape, range, interval, same, when, once, start, end,
  disease, problem, blood, great, rule, against, ×, age, help, meaning, like, all, full, cover,
  own, expect, every, bed, ask for, necessary

# A word on the left lets a draft add or leave out those on the right.
implies:
  keratoconus, ectasia, thickness, shape, laser, tomography, cross-linking, steepening: cornea, corneal
  refer, referral: specialist, see
  laser, lasik, prk, smile: surgery, laser, treatment, surgical, correction
  bulge, bulging: forward, outward, outwards
  dilate, dilated, dilation: pupil
  lens, iol: implant, power, intraocular, artificial, implantation
  formula, haigis, srk, holladay, hoffer, shammas: formula, power, lens
  injection, inject, cross-linking: treatment
  letter, line, acuity: vision, visual, sight, acuity, chart
  leak, dry, exudation: fluid
  emergency: urgent, urgently
  cohort: train, training, fitted, built
  whether: eligible, suitable, candidate, appropriate, qualify, suit, right for, option
  oct, tomography, angiography: imaging
  photograph, photo, picture: retinal, fundus, retake
  lapse, gap: treatment, care
  ratio: times, ×
  probability, chance, risk, likely: probability, chance, likelihood
  young: age, old
  undetermined, unknown: clear
  repeat: again, new, second
  only: limited
  literature: published, study, research, evidence
  dropping out, drop out: care, follow-up, treatment
  "%": probability, chance, likelihood, odds, within
  limit, threshold: against, versus, vs, compared
  next: after, later
  none, neither, nor: every, each, all
  extend, lengthen, shorten: last, previous, next
  review, referral: specialist, doctor
  tell, answer, know, known, determine, undetermined, say, show, find out: clear, clearly
  eligible, implant, ablation, bed, afterwards, refractive, phakic, left, surgeon, surgical: surgery, operation
  anti, drug, allergy, care, interval, stop: treatment
  chamber: anterior
  ischaemic, perfused: occlusion
  atrophy, drusen: lesion, macular
  sphere, cylinder, equivalent: refraction
  kmax, k, maximum k: keratometry, curvature
  pachymetry: thickness
  washout: wear, stop
  elevation: surface
  ratio, literature: report, reported
  isotretinoin, steroid: drug, medication, medicine
  stay, remain, one: same
  sign, signs: change

# What a draft may add, by the role, pathway, eye or trend of its template, or a sense or word in it.
licensed:
  OD: right eye, od, right side, on the right
  OS: left eye, os, left side, on the left
  cornea: cornea, corneal
  retina_prognosis, amd_screening: retina, retinal
  "%": risk
  rising: enlarge, larger, rise, rose, risen, increase, raise, higher, go up, went up, climb, grow, grew
  falling: shrink, smaller, thin, fall, fell, fallen, decrease, drop, lower, reduce, decline, go down, went down, reduction
  advice, next_visit, alert, missing: should, need, must, recommend, advise, require, is to be, to be, have to, necessary, advisable, call for, warrant, ought, is indicated, reserved for, best, recommendation, be sure, make sure
  estimate, flip, advice, warning, would: if, assuming, provided, as long as
  finding, estimate, headline, flip, missing: can
  possible: sign of, suggest, indicate, seem, appear, point to, look like, suspect
  alert: specialist
  only: enough, sufficient
  retina_prognosis: macula, macular
  month, months, year, years, weeks: after, later
  estimate: treatment, earlier, previous
  not, advised, missing, advice, next_visit: whether, clear
  amd_screening: screen
  surgery, post, since, last, ask, before, visit, injection: earlier, history, previous, prior, previously, past
  interval, dose, doses, injection, injections: injection, dose, dosing, should, recommend
  advised: before
  stable, improved, worse: acuity, visual acuity, sight
  first: should, need, must, have to
  estimate, flip, rising, falling, would: change, start, end, same

# Neither may take the place of the other, though each may come or go.
opposites:
  under, below, beneath: over, above
  against: for, towards, toward
  start, begin, first: end, last
  all, whole, full: some, part
  same: further, next
  earlier, history, previous, prior: now, next, current, currently, ongoing, plan, planned, intend, intended, schedule, book, expected
  within, in, during, by: after, later
  after, following: before
  now: later, afterwards, next
  each, every: one, some
  maximum: minimum
  look for, screen, check: found, detect, reveal
  associated, association: cause
  ask, consider: undergo, perform, receive
  assume, assumed: measure
  expected, predicted: measure, actual
  if: because, although, though
  with: or
  look at, assess: found
  first: before, previous, last
  active: determine
  done, was done: needed
  ask: tell
  will: would
  limit: interval, mean
  total: mean
  cause: include
  although, though, despite: because, so
  every: within
  more: new
  since: before
  treatment: surgery

# Free words that count beside a number, or before a quality.
bounds: >-
  over, under, about, around, within, too, just

# Eyes and places. They count in a name, and keep to what they are said of.
sides: >-
  od, os, other, fellow, another, opposite, contralateral, both, both eyes, either eye, front,
  back, anterior, posterior, whole, under, central, centre, right eye, left eye, different,
  each eye

# Operators that bind the words before them.
trailing: >-
  or more, or above, or better, or higher, or greater, or over, or longer, or larger, or less,
  or fewer, or worse, or below, or lower, or poorer, or so, and above, alone, on its own,
  by itself, in itself, afterwards, afterward, or beyond, or shorter

# A clause ends at these, as it does at punctuation.
breaks: >-
  and, or, but, so, because, since, while, whereas, although, though, however, which, therefore,
  thus, hence, then, such as, as well as, plus, if, until, after, before, when, once, where,
  whether, despite, even, that, who, nor, with, in place of, instead of, rather than, following,
  even when, even if, even though

# A clause that starts with one of these gives an instruction.
commands: >-
  refer, repeat, ask, see, check, review, examine, exclude, contact, go, find, have, do, keep,
  defer, wait, tell, use, state, consider, inject, cover, look, come, print, export, settle,
  prefer, choose, start, get, book, arrange, seek, visit, make, take, avoid, attend, continue,
  return, let, inform, request, obtain, perform, postpone, delay, hold, stop, confirm, verify,
  compare, measure, remeasure, recheck, retake, redo, give, provide, enter, record, specify,
  supply, send, rule, treat, restart, resume, call, consult, speak, talk, discuss, try, test,
  assess, investigate, identify, determine, establish, select, pick, favour, stick, follow,
  carry, never, schedule, put, resolve, clarify, monitor, think, mention, enquire, inquire,
  extend, shorten, lengthen, reprint, add, dilate, refrain, set, maintain, begin, plan, head,
  reach, order, evaluate, rescan, work, opt, switch, indicate, document, leave, be, watch,
  administer, query, search, don't, report, note, remember, ensure, dose, pause, withhold,
  screen, offer, bring, close, quit, double, re, grade, weigh, favor, employ, apply, rely,
  direct, organise, allow, space, reduce, increase, revisit, alert, notify, share

# These may stand before a command.
adverbs: >-
  often, frequently, regularly, first, also, always, today, urgently, promptly, now, just,
  simply, instead, immediately, again, kindly, otherwise, only, still, preferably, carefully,
  routinely
