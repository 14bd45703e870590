# What English words mean to the verifier; docs/verifier.md describes each section.
# Words on one line may stand for each other. A word may be on several lines, and inflections
# are understood. A word that is nowhere here matches only itself.

free: >-
  a, an, the, this, that, these, those, it, its, itself, they, them, their, there, here, you, your, yours, yourself,
  we, us, our, she, her, he, his, him, be, have, do, been, of, in, on, at, to, for, by, with, as, into, onto, from, up, out,
  over, through, across, along, upon, against, towards, toward, among, amongst, between, via, within, under, about, around, than, and, or, but, also, too, as well, as well as,
  plus, so, then, thus, therefore, hence, because, since, which, who, whom, whose, what, where, while, whereas, although, though, however,
  yet, whether, how, either, such, such as, like, including, include, for example, for instance, e.g, i.e, namely, that is, in other words, in addition, additionally,
  moreover, furthermore, overall, respectively, otherwise, instead, rather, just, simply, please, kindly, own, any, anything, some, something, someone, anyone, thing, ones,
  eye, ocular, patient, people, person, individual, case, result, finding, value, figure, number, reading, measurement, measure, data, information, item, parameter, input, detail,
  show, shown, reveal, demonstrate, display, find, found, see, seen, detect, identify, observe, note, noted, notice, present, presence, exist, occur, happen, arise, develop, experience, involve, contain, carry, hold, feature,
  give, given, provide, offer, supply, get, got, obtain, receive, undergo, make, made, take, taken, took, perform, carry out, conduct, go, come, put, bring, become, turn, remain, stay, keep, continue, stand, lie, sit, fall, run, amount, equal, total, reach,
  use, using, apply, base, basis, according, regard, concern, relate, respect, term, due, owing, reason, ground, account, mean, means, meaning, explain why, reflect, represent, correspond, constitute, serve, count, consist, comprise, follow, following, follows, list, named, call, known as, termed, so-called,
  say, state, report, describe, mention, read, estimate, calculate, compute, assess, assessment, evaluate, evaluation, analysis, rate, grade, classify, judge, deem, regarded, considered, conclude, conclusion, verdict, outcome, answer, status, situation, level, degree, extent, size, kind, type, form, way, point, part, area, place, time, period, moment, stage, step, course, process, matter, issue, fact,
  current, currently, at present, presently, at the moment, for now, so far, to date, as yet, at this point, at this time, at this stage, right now, still, already, again, ever, available, existing, relevant, specific, specifically, particular, respective, actual, actually, really, indeed, directly, itself, together, separately, all, whole, entire, full, fully,
  will, would, shall, going to, able, help, try, sure, make sure, be sure, ensure, remember, let, allow, work, order, in order, purpose, aim, intend, meant, arrange, book, schedule, attend, proceed, go ahead, undertake, complete,
  test, exam, examination, check, evidence, sign, clinical, clinically, medical, look, appear, appearance, pattern, factor, source, derive, draw, drawn, come from, tell, know, option, procedure, approach, method, condition, problem, care, visit, down, back to, off, whatever, well, good idea, important, best, worth, beforehand, ahead, there is, set, limit to, affect, cause, lead, produce, yield, leave, pose, face, suffer, get worse by, located, range from, ranging, span, lies, item, aspect, similar, likewise, meanwhile, at the same time, in turn, in all, when it comes to, apart, software, system, tool, record, document, file, chart, note that, name, enter, field, entry

addable: each, one, can, could, now, today's, only, first, same, new, further, more, expect, predict, mark, doctor, clinic, range, limit, interval, change, disease, treatment, surgery, scan, model, rule, score, probability, risk, vision, shape, cornea, retina, image, main, clear, compare, long, ask, when, once, earlier, history, end, start, lens, power, formula, next, enough

droppable: further, new, main, even, above all, plainly, exactly, clear, shape, ask, range, interval, same, first, now, when, once, start, end, history, cornea, disease, blood, compare, special, plan, great, long, mark, next, scan, rule, last, earlier, only just

# Free words that count beside a number, or before a quality.
bounds: over, under, about, around, within, too, just

# A clause ends at these words, as it does at punctuation.
breaks: and, or, but, so, because, since, while, whereas, although, though, however, which, yet, therefore, thus, hence, then, with, such as, as well as, plus, if, until, after, before, when, once, where, whether, despite, even

# Each of these holds for the words of its own clause, and must do so in a draft too.
operators:
  not: not, no, never, none, neither, nor, nothing, non, lack, absent, absence, free of, free from, fail to, failed to, unable, negative, avoid, refrain, no longer, yet to, rather not, nobody, devoid
  possible: may, might, can, could, possible, possibly, possibility, perhaps, maybe, potential, potentially, suspect, suspicion, suspicious, a chance that, conceivable, is a chance
  likely: likely, probably, probable, tend, tendency, prone, liable, apt, presumably
  suggests: suggest, suggestive, point to, point towards, point toward, indicate, indicative, indication, consistent with, in keeping with, imply, hint, sign of, appear, seem, look as, look like, resemble, evidence of, feature of, look, similar
  certain: definitely, certainly, surely, undoubtedly, always, guarantee, proven, without doubt, for certain, for sure, definite, definitive
  if: if, when, whenever, where, in case, in the event, provided, providing, as long as, so long as, once, assuming, suppose, subject to, on condition, were it
  until: until, till, pending, before, up until, up to the point
  before: before, prior to, ahead of, in advance of, pre, precede
  after: after, following, post, since, once, subsequent to, afterwards, afterward, later, subsequently, thereafter, followed by
  only: only, alone, solely, just, merely, exclusively, on its own, by itself, in itself, nothing but, limited to, restricted to, confined to, purely, sole
  too: too, overly, excessively, excessive
  more than: more than, over, above, greater than, higher than, exceed, beyond, in excess of, longer than, ">", upwards of, larger than, bigger than, older than, past, outside, out of
  less than: less than, under, below, lower than, fewer than, "<", smaller than, younger than, shorter than, beneath, short of
  at least: at least, or more, or above, or better, or higher, or greater, or over, or longer, or larger, no less than, not less than, no fewer than, minimum, ≥, and above, no shorter than, not shorter than, not below, never less than, never below, not under, never shorter than, or beyond
  at most: at most, up to, or less, or fewer, or worse, or below, or lower, or poorer, no more than, not more than, maximum, as much as, as many as, as high as, ≤, cap at, capped at, not exceed, no longer than, no greater than, no better than, not beyond, nothing beyond, nothing more than, at best
  within: within, inside, no later than, in the next, over the next, in under, not more than, no more than, during, in, by, over, for, at most, not exceed
  about: about, around, approximately, roughly, some, or so, circa, approx, "~", ≈, close to, approximate, in the region of

# These bind the words before them.
trailing: or more, or above, or better, or higher, or greater, or over, or longer, or larger, or less, or fewer, or worse, or below, or lower, or poorer, or so, and above, alone, on its own, by itself, in itself, afterwards, afterward, later, or beyond

links:
  and: and, as well as, plus, together with, along with
  or: or
  from: from, in place of, instead of, rather than, than
  to: to, through
  because: because, since, due to, owing to, given that, on account of, as a result of
  so: so, therefore, thus, hence, as a result, consequently, which is why, that is why, for this reason
  by: by
  done: was, were, has been, have been, had, already, did
  advised: should, ought, recommend, recommendation, advise, advice, advisable, need, require, requirement, necessary, call for, warrant, merit, is indicated, is to be, are to be, to be, best, important, good idea, please, make sure, be sure, due, worth, depend on, takes, it takes, is for, urge, encourage, suggest, outstanding, missing
  required: must, have to, need, require, requirement, necessary, essential, is to be, are to be, to be, takes, make sure, be sure, call for, mandatory, outstanding, missing

# A clause that starts with one of these gives an instruction.
commands: >-
  refer, repeat, ask, see, check, review, examine, exclude, contact, go, find, have, do, keep, defer, wait, tell, use, state, consider, inject,
  cover, look, come, print, export, settle, prefer, choose, start, expect, get, book, arrange, seek, visit, make, take, avoid, attend, continue, return,
  let, inform, request, obtain, perform, postpone, delay, hold, stop, confirm, verify, compare, measure, remeasure, recheck, retake, redo, give, provide, enter,
  record, specify, supply, send, rule, treat, restart, resume, call, consult, speak, talk, discuss, try, test, assess, investigate, identify, determine, establish,
  select, pick, favour, stick, follow, carry, never, schedule, put, resolve, clarify, monitor, think, mention, enquire, inquire, extend, shorten, lengthen, reprint, add,
  dilate, refrain, set, maintain, begin, plan, head, reach, order, evaluate, rescan, work, opt, switch, indicate, document, leave, be, watch, administer, query, search, do not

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

numbers: {zero: 0, one: 1, single: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10, eleven: 11, twelve: 12, thirteen: 13, fourteen: 14, fifteen: 15, sixteen: 16, seventeen: 17, eighteen: 18, nineteen: 19, twenty: 20, thirty: 30, forty: 40, fifty: 50, sixty: 60, seventy: 70, eighty: 80, ninety: 90}

things:
  - right, od
  - left, os
  - other, fellow, another, opposite, contralateral, second, different, else
  - both, bilateral, bilaterally, each, either, two eye, between the eye, between eye, ou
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
  - photograph, photo, picture, image, photography, shot
  - scan, tomography, imaging, tomographic, tomogram, scanning
  - map, topography
  - doctor, physician, clinician, specialist, expert, consultant, professional
  - surgeon
  - clinic, service, department, unit, centre, center, team, hospital, care, room
  - surgery, operation, procedure, surgical, operate, operative, operatively, surgically
  - treatment, treat, therapy, care, manage, management, therapeutic
  - laser
  - refractive, refraction, prescription, vision correction
  - cross-linking, crosslinking, cxl, cross-link
  - injection, inject, dose, shot, dosing
  - vision, sight, eyesight, acuity, visual acuity, visual, seeing, view, visual field, field of vision
  - disease, condition, disorder, problem, illness, pathology, abnormality
  - haemorrhage, hemorrhage, bleeding, bleed, blood
  - oedema, edema, swelling, swollen, swell, swelled, hydrops
  - leak, leakage, exudation, exudative, leaky, exudate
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
  - break, tear
  - detachment, detach, come loose, came loose, come away, loose, separate, pull away, lift
  - pain, painful, ache, hurt, sore, soreness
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
  - curvature, curve
  - thickness, thick, pachymetry
  - depth, deep
  - length
  - height
  - elevation
  - asymmetry, asymmetric, asymmetrical
  - shape, form, contour, morphology, profile
  - cone, conical
  - bulge, protrude, protrusion, push forward, push outward, stick out
  - probability, chance, likelihood, risk, likely, odds, probable
  - risk, hazard, danger, chance, likelihood
  - interval, range, ci, confidence interval, credible interval, uncertainty interval, uncertainty
  - interval, gap, spacing, apart, wait
  - lapse, gap, break, interruption, interrupt, pause, away, absence, stop, off treatment
  - limit, threshold, cut-off, cutoff, boundary, bound, margin, maximum, minimum
  - range, limit, scope, bound
  - noise, measurement error, error, variability, variation, measurement noise, measurement variability
  - appointment, visit, check-up, checkup, follow-up, followup, consultation, check, review, examination, exam
  - trial, study
  - cohort, population, group, sample
  - literature, published, publication, published study, published research, published data, published evidence, research, study
  - forecast, prediction, predict, prognosis, projection, project, expect, anticipate, estimate
  - model, algorithm
  - rule, criteria, criterion
  - regimen, protocol, schedule, plan, scheme, course
  - drug, medicine, medication, agent
  - contraindication, contraindicate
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
  - association, correlation, link, associate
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

actions:
  - refer, referral, send, sent
  - see, visit, consult, consultation, review, attend, go to, seen, appointment, contact, seek, opinion, attention, care, examine, assess, assessment, evaluate, evaluation, look at, check, input
  - examine, examination, exam, check, look at, look, inspect, review, assess, assessment, evaluate, evaluation, test, investigate, investigation, monitor, check-up, checkup, screen, cover, look for
  - contact, call, phone, ring, get in touch, reach out, ask, speak, talk
  - ask, request, enquire, inquire, seek, question, query, discuss, talk, speak, consult, get, check with, find out, arrange, book
  - tell, inform, know, mention, notify, report
  - repeat, again, another, new, further, anew, afresh, once more, fresh, second, serial, re, regular, more, additional
  - rule out, exclude, exclusion, eliminate, clear, clearance, dismiss, preclude, discount, all-clear
  - rule in, confirm, establish, verify, confirmation, prove, show, demonstrate
  - confirm, check, verify, verification, confirmation, double-check, cross-check, make sure
  - determine, tell, say, know, establish, decide, judge, conclude, conclusive, settle, clear, certain, sure, resolve, answer, conclusion, show, find out, work out, identify, clarify, confirm, ascertain, decision, verdict, determination, definite, definitive, firm, find, for certain, for sure
  - record, document, note, state, give, list, report, provide, specify, enter, file, chart, supply, name, mention, known, available, indicate
  - defer, postpone, delay, wait, hold off, put off, hold, on hold, pause
  - withhold, withheld, leave out, left out, omit, hold back, held back, suppress, exclude
  - stop, quit, give up, cease, cessation, discontinue, halt, end
  - continue, keep, carry on, go on, maintain, stick, stay, ongoing, remain, persist, attend, follow, adhere, keep up, proceed
  - start, begin, began, begun, initial, baseline, onset, commence, outset, initiate, first, beginning, initially
  - come back, return, go back, revisit, attend
  - recover, come back, return, regain, restore, reverse, reversible, recovery
  - recur, recurrence, come back, came back, return, reappear, relapse, recurrent
  - resolve, clear, gone, disappear, resolution, clear up, dry up, settle, go away
  - change, alter, shift, move, differ, difference, different, affect, modify, vary, swing, alteration, flip, switch, influence, overturn, adjust
  - differ, disagree, difference, conflict, discrepancy, mismatch, contradict, disagreement, inconsistent, deviate, vary, at odds, contradictory, apart, diverge, different, spread
  - agree, match, consistent, fit, agreement, concur, in line, tally, correspond
  - agree, approve, confirm, approval, agreement
  - raise, increase, rise, rose, risen, higher, elevate, elevated, go up, went up, gone up, grow, greater, heighten, boost, push up, climb, add, more likely, drive up
  - drop, fall, fell, fallen, decrease, decline, reduce, lower, loss, lose, lost, reduction, go down, gone down, cost, diminish, worse, worsen, deteriorate
  - improve, better, improvement, gain, sharpen, enhance, help
  - worsen, worse, deteriorate, deterioration, progress, progression, progressive, advance, decline, poorer
  - grow, growth, enlarge, expand, spread, bigger, larger, enlargement, expansion, increase, grew, develop
  - shrink, smaller, shrinkage, regress, regression
  - extend, lengthen, longer, extension, prolong, increase, more, add
  - shorten, shorter, reduce, cut, less, sooner
  - harm, damage, hurt, threaten, impair, endanger, affect, compromise, spoil
  - weaken, weak, weakness, weaker, fragile
  - prevent, prevention, avert, stop
  - consider, think about, think of, contemplate, consideration, weigh, weigh up, thought, plan, take into account
  - prefer, favour, favor, preferable, preference, better, choose, opt, support, use, preferred, recommend
  - choose, select, pick, choice, decide, chosen, chose, determine
  - support, weigh, argue for, favour, favor, contribute, contributor, point to, point towards, point toward, evidence, count, drive, driver, supportive, weight, in favour, speak for, suggest, indicate, indicator, factor, behind, reason, contribution
  - count, matter, relevant, bear on, affect, influence, take into account, taken into account, contribute, play a part, play a role, factor, considered, important, bearing, weigh, relate, role, pertinent
  - include, allow for, account for, take into account, taken into account, factor in, consider, cover, reflect, incorporate, capture, see, account
  - assume, assumption, presume, suppose, take, taken, treat as, default, use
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
  - fit, fitted
  - validate, validation, test
  - switch, change
  - dilate, dilation, dilatation, mydriasis, mydriatic
  - replace, instead of, get rid of, in place of, remove, do without, free you from
  - plan, schedule, arrange, set, book, ask, agree, advise, recommend, request, tell, told, instruct
  - propose, suggest, offer, recommend, give
  - multiply, multiplication
  - pass, elapse, expire, exceed, over, run out, gone by, lapse, past
  - complete, finish, full, completion, done
  - cite, reference, quote
  - order
  - rest on, base on, rely on, depend on, use, derive, come from, draw on, built on
  - made for, design, intend, meant, develop, built, suit, specific, devise, tailor, create
  - allow, permit, eligible, accept, acceptable, qualify, suitable, possible, eligibility

qualities:
  - eligible, eligibility, suitable, suit, suitability, candidate, qualify, appropriate, suited, candidacy, fit, right for, an option, apply, applicable
  - apply, hold, valid, applicable, true, stand
  - safe, safely, safety
  - reliable, rely, trust, trustworthy, dependable, reliability, depend, certain, reliably
  - enough, sufficient, adequate, suffice, sufficiently
  - healthy, normal, physiological, physiologic, fine, health
  - usual, normal, typical, standard, routine, regular, common, ordinary, customary, expected, default, conventional
  - usually, typically, normally, generally, as a rule, in general, commonly, tend, in most case, ordinarily, mostly
  - often, frequently, regularly, frequent, commonly, regular, routinely
  - regular, periodic, regularly, routine, ongoing, periodically, consistent
  - stable, steady, stabilise, stabilize, stability, unchanged, same, stay, in check, maintain, remain, kept, held, steadily
  - clear, definite, conclusive, firm, definitive, clearly, plainly, certain, definitely
  - positive, positively
  - early, initial, beginning
  - intermediate, middle, mid
  - late, advanced
  - earlier, previous, prior, past, previously, before, former, history, preceding, last, formerly, older, had, already, ever, recent
  - last, latest, most recent, most recently, previous, final, preceding
  - next, following, upcoming, subsequent, coming
  - first, beforehand, priority, initial, initially, precedence, before, before anything else
  - new, newly, fresh, recent, recently, new-onset, newly developed
  - now, currently, at present, current, presently, at the moment, right now, at this time, today, at this visit, at this point
  - today, same day, same-day, this very day, that day, before the day is out, on the day
  - at once, immediately, immediate, right away, straight away, now, without delay, right now, straightaway, instantly
  - urgent, urgently, urgency, without delay, as soon as possible
  - soon, promptly, prompt, shortly, quickly, as soon as possible, timely, before long, without delay, in the near future, as soon as you can
  - emergency
  - sooner, earlier, before then, before that, early, ahead of time
  - sudden, suddenly, abrupt, abruptly, acute, all at once, all of a sudden
  - quickly, fast, rapid, rapidly, quick, swiftly, speed
  - faster, more quickly, more rapidly, quicker
  - slow, slowly, gradual, gradually, delay, slow down, slower
  - serious, severe, grave
  - very, extremely, markedly, severely
  - a lot, much, greatly, considerably, significantly, substantially, markedly, a great deal, widely, sharply, significant, substantial, considerable, strongly, far, heavily, strong, marked, noticeably, quite a bit, great deal, notably, appreciably, meaningfully
  - little, slightly, slight, a bit, somewhat, small, small amount, bit, minor, limited, not much
  - few, several, small number, handful, some, couple
  - almost, nearly, virtually, practically
  - most, main, mainly, chief, chiefly, strongest, principal, primary, primarily, key, leading, top, greatest, biggest, largest, heaviest, most strongly, most heavily, major, highest, mostly, most important, principally, most of all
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
  - uneven, irregular, unevenness, irregularity
  - dark, dim, underexposed, darkness
  - bright, overexposed, brightness
  - blur, blurry, hazy, fuzzy, cloudy, out of focus, foggy, misty, haze
  - dry, fluid-free
  - straight
  - young
  - old, outdated, out of date, dated, stale
  - harder, more difficult, difficult, hard, less easy, trickier, tougher
  - near, close to, borderline, approach, close, nearly, verge
  - like, similar, resemble, comparable, same
  - same, identical, one, single
  - opposite, other, reverse, contrary
  - special, specialised, specialized, specialty, speciality, specially, custom
  - inside, interior, within, in, inner
  - under, beneath, below, underneath, sub, behind, lower, inferior
  - upper, above, superior, top
  - left, remain, residual, leftover, leave
  - each, every, per, all, any, apiece
  - in turn, one at a time, separately, on its own, individually, by itself, alternately, one by one, one after the other, at a time, alone, then the other
  - on purpose, deliberately, intentionally, deliberate, intentional, planned, purposely, by design
  - chronic, persistent, long-term, lasting
  - optical, optically
  - local, locally
  - own, natural, native, crystalline
  - reassure, reassurance, good sign, good news, comfort
  - even, even though, even if, even when, regardless, no matter, despite
  - fine, good, well, okay, ok, normal, all right, alright
  - seem, feel, appear, look, think

# Read as the words on the right. `|` starts a clause, and a word with `?` need not be matched.
spelled:
  cannot, can't, can not, could not, couldn't, not possible, impossible, not able, not be possible, no way: not
  don't, doesn't, didn't, isn't, aren't, wasn't, weren't, hasn't, haven't, hadn't, won't, wouldn't: not
  do not, don't: do not
  shouldn't: should not
  mustn't: must not
  needn't: need not
  it's, that's, there's, you're, you've, we've, they're, you'll, we'll, you'd, it'll: it
  without, in the absence of: "| if? not"
  unless, except if, except when, except where: if not
  other than: "| not? other"
  undetermined, indeterminate, inconclusive, undecided, unresolved, unsettled, unknown, unclear, uncertain, equivocal, unsure, remain open, still open, open question: "| not determine"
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
  unnecessary: not need
  incomplete, unfinished: not complete
  insufficient, inadequate, insufficiently: "| not enough"
  inactive: not active
  asymptomatic, symptom-free: "| not symptom"
  painless, pain-free: "| not pain |"
  irreversible, permanent, permanently, for good: "| not recover"
  missing: missing? not? record?
  ophthalmologist, eye specialist, eye care professional: eye doctor
  ophthalmic, ophthalmology: eye
  intravitreal: intravitreal
  postoperative, postoperatively, post-op: after surgery
  preoperative, preoperatively, pre-op: before surgery
  likeliest: most likely
  monthly, once a month, once per month, once every month, every month, each month, per month: each one? month
  weekly, once a week, once per week, once every week, once each week, every week, each week, per week: each one? week
  yearly, annual, annually, per year, each year, every year, per annum: each one? year
  a year: each? one? year
  a month: one? month
  a week: one? week
  a working day, a business day, the next working day, the next business day: one working day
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

# Phrases that say the same. Their words may be replaced as above, and come in any order.
equivalents:
  - withhold, not give, not calculate, not use, not show, not offer, not include, not list
  - defer, not perform, not go ahead, not proceed, not have
  - not rule out, possible, remain possible, still possible
  - not rule out, not determine
  - contraindicate, rule out, not eligible, must not, not allow, bar
  - not advise, not eligible
  - outside, not within, not in, not cover, not apply, not fit
  - within, not beyond, not worse than, not exceed
  - out of view, not in view, not visible, not show, not capture, outside view, not in frame, miss, not include, not cover, leave out
  - dry, not fluid, not leak
  - unchanged, not change
  - too little, not enough, too few
  - too thin, not thick enough
  - lack, not enough, not have enough
  - new vessel, neovascularisation
  - centre of the retina, macula
  - dislike of light, light sensitivity, sensitive to light, photophobia, discomfort in light, aversion to light, bother by light, light bother, intolerance of light, light hurt
  - if need be, if necessary, as needed, as necessary, when required
  - keep, not miss, not skip
  - rule in or out, confirm or exclude, determine whether
  - first year, first 12 month, year one, one year, 12 month
  - refractive surgery, laser surgery, laser vision correction, refractive laser surgery
  - stay in care, continue treatment, remain in follow-up, keep attending, continue follow-up, remain under care
  - laser surgery to replace glasses, laser vision correction, laser refractive surgery
  - negative, not sign
  - almost nothing, very little, hardly anything, barely anything
  - beyond noise, more than noise, real

# A word on the left lets a draft add or leave out those on the right.
implies:
  keratoconus: cornea
  refer: specialist
  laser: surgery, treatment
  lasik, prk, smile: surgery, laser
  bulge: forward, outward
  dilate: pupil
  lens: implant
  amd: age
  injection: treatment
  cross-linking: treatment
  letter, line: vision
  leak: fluid
  dry: fluid
  emergency: urgent
  cohort: patient, train
  withhold: not
