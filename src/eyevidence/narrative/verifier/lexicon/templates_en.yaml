# What holds for one English template alone. A key is a fragment of the template's wording, or its
# role in angle brackets; ` | ` parts several.

# Other wordings of the fragment. A draft is held to one of them as strictly as to the template.
reads:
  ": not eligible": ": not possible | : ruled out | : not advised | : cannot be done | : not offered | : should not be done"
  ": eligible": ": can be done | : possible"
  ". Needed:": " without | . needs to be confirmed: |  pending"
  ": it needs": " without | : until"
  "No answer yet:": "not yet known: | before an answer: | too early to say:"
  "Not advised:": "should not have: | not an option:"
  "May suit you": may be possible | can be considered | may have
  "), −": "), fell by | ), fell, − | ), thinner by | ), thinned by"
  "visit: −": "visit: a loss of | visit: fewer by"
  no worse than the noise: within the noise | not beyond the noise | below the noise
  beyond the noise: more than the noise | outside the noise
  is not ruled out: is still possible
  Cannot be cleared: Cannot be ruled out | Cannot be declared healthy | Cannot be declared normal
  Weighing most towards it: The main reasons | The main findings | Weighing most in its favour | Most supporting evidence
  Likeliest state: Most likely | Likeliest diagnosis
  Screen negative: screening negative
  Screen positive: screening positive
  "for AMD: refer": "for AMD: should be referred"
  Too little tissue left: Not enough tissue left
  rule keratoconus in or out: tell whether keratoconus | confirm or exclude keratoconus | say either way whether keratoconus
  cannot tell whether this eye is healthy: cannot judge the health of this eye
  cannot yet tell whether this cornea is healthy: is too early to tell whether this cornea is healthy
  do not give a clear answer: are not clear | are not conclusive
  does not give a clear answer: is not clear | cannot tell clearly
  Another scan is needed: The scan needs repeating
  wait until there is a clear answer: do not go ahead until there is a clear answer | wait for a clear answer before going ahead | wait for a clear answer before deciding
  Defer corneal laser surgery until: Do corneal laser surgery only after | Corneal laser surgery should wait until
  Ectasia contraindicates corneal laser surgery: Corneal laser surgery should not be done with ectasia
  cross-linking is for a shape that worsens: cross-linking if the shape worsens | consider cross-linking if the shape worsens | cross-linking is suitable if the shape worsens
  alone does not establish eligibility: alone is not enough to establish eligibility | alone does not make eligible
  If neovascular AMD is suspected: Suspected neovascular AMD | At any suspicion of neovascular AMD
  If you smoke: Smokers
  Smoking raises the risk of macular degeneration: Macular degeneration is more likely if you smoke | Smokers have a higher risk of macular degeneration
  It does not rule out other eye: You could still have other eye
  "No referral for AMD on this photograph, unless there are symptoms": "On this photograph, refer for AMD only if there are symptoms | Without symptoms, no referral for AMD is needed on this photograph"
  Unless the eye is shown to be perfused: Except in an eye shown to be perfused
  Keep every appointment: Never miss an appointment | Do not miss any appointment
  Do not rub: Never rub
  Keep to your usual: Have your usual | Continue as usual your
  Keep to the check-ups: Do not miss the check-ups
  Come back when: Come back at the time
  cover each eye in turn: cover one eye, then the other | cover one eye at a time
  each eye on its own: one eye at a time | each eye in turn | eyes one at a time
  Have the photograph graded by a person: A person should grade the photograph
  at this visit: this time | today
  Expect at least: You will likely need at least | You will need at least | You can expect to need at least
  after the last one: after the last
  Your doctor will confirm it: Your doctor will confirm the date
  each missed visit: missing a visit | whenever a visit is missed
  cost much more: cost a lot more
  often cost sight that does not come back: often cost sight for good
  higher if ischaemic: more often if ischaemic | more common if ischaemic | higher in ischaemic eyes | more if ischaemic
  by one device: by the same device | by a single device
  "Progression: Progressing": Progressing
  "Progression: None": No progression | No change or progression
  "Progression: Possible": May be progressing
  Keep a low threshold: The threshold should be low | Keep a low threshold to consider it
  "Next tomography in": Tomography should be repeated in | Next tomography is due in
  ", for an eye that stays in care": ", if the eye stays in care"
  which the model does not see: which the model does not include | which the model ignores | which the model does not know | which the model is blind to
  ended 12.5 letters lower: ended 12.5 letters worse | ended with 12.5 fewer letters
  Dropping out before 12 months: Dropping out within 12 months | Dropping out within the first 12 months
  "Smoking: Not smoking": Not smoking
  "Beckman stage: Not staged": No Beckman stage
  "Ischaemic status: Ischaemic": Ischaemic
  "Ischaemic status: Suspected ischaemic": Suspected ischaemic
  "Ischaemic status: Perfused": Perfused
  "Ischaemic status: Undetermined": Undetermined whether ischaemic
  Oedema if treatment lapses: Oedema after treatment lapses | Oedema with a lapse in treatment
  "; acuity did not": "; acuity did not recover"
  Recurred after a dry visit: Came back after a visit with no fluid
  Active under treatment: Active though treated | Active, being treated
  "History is needed": Take a history | Ask about history
  "Three monthly doses come first": Starts with three monthly doses
  neovascular AMD is possible: neovascular AMD is not ruled out
  "Outside the usual range": Not within the usual range
  "Unstable refraction: stable refraction (absent)": Unstable refraction
  "a retreatment is outside these rules": these rules do not cover a retreatment
  "Not given, so the usual was assumed": Not given, so the usual values were used
  "Nothing measured weighs much towards it": No measurement weighs much towards it
  "more tests or answers are needed": more tests or information are needed
  "your surgeon needs to weigh this up": your surgeon needs to decide | your surgeon needs to judge
  "another eye condition comes first": another eye condition needs treating first
  "the cornea is too thin for it": the cornea is not thick enough
  "count here too": "are considered too | affect this result too"
  "Ask for help to stop": Ask for help to stop smoking
  since the visit before: since the previous visit
  stroma left after PRK: stroma left by PRK
  tissue altered by SMILE: tissue altered
  tissue altered by PRK: tissue altered
  of an injection: after an injection
  "Undetermined: tomography is needed": Undetermined without tomography | Tomography is needed before it can be determined
  "Undetermined: the photograph is too": To be determined, the photograph is too
  Corneal specialist review: Refer to a corneal specialist
  has not worsened since: is no worse than
  Start again monthly: Monthly dosing starts again
  too old or too uncertain to rely on: too old or too uncertain, so cannot be relied on
  No change to one or two values would alter the verdict: Even if one or two values changed, no change in the verdict would | Changing one or two values would not alter the verdict | Even if one or two values changed, the verdict would stay the same
  can show disease: are able to show disease
  Ask for a new photograph: Have the photograph taken again
  If that is unclear: If the new one is unclear
  turns cloudy or worse: turns blurred or gets worse
  redness or worse sight: redness or, worse sight
  Consider it now: It is time to consider it now
  Relative risk of AMD against: times the risk of AMD against
  "minus the fellow eye's: −": less than the fellow eye's by | thinner than the fellow eye's by | lower than the fellow eye's by
  "minus the fellow eye's: +": more than the fellow eye's by | higher than the fellow eye's by | greater than the fellow eye's by
  A sudden loss of sight: If sight is suddenly lost, it
  minus the fellow eye's: compared with the fellow eye's | difference from the fellow eye's
  a shadow like a curtain: a curtain-like shadow
  "Too little tissue left: stroma left after PRK": Too little stroma left
  Hazard ratio for: raises the hazard of
  Next interval: Next injection | Next dose
  ": not eligible. Too young": ": too young to be eligible."
  ": not eligible. Not now": ": not eligible for now | : not eligible at present"
  too flat or steep: too flat or too steep
  too shallow or narrow: too shallow or too narrow
  too steep or uneven: too steep or too uneven
  were not out long enough: were not left out long enough
  must stay out longer: must be left out longer
  your eyes are still growing: your eyes have not stopped growing
  find the cause: look for the cause
  the cornea is weakened; the other eye's cornea is weakened: the corneas of both eyes are weakened | both this cornea and the other eye's are weakened
  not while pregnant: while pregnant
  Not known. It takes: Not known without
  no sign of bulging: no sign that it is bulging
  the evidence favours: "best supported by the evidence:"
  "Suspected, but not confirmed:": Not confirmed, but suspected

# Words that a draft may add, with their synonyms.
adds:
  "Not advised: | No answer yet: | May suit you | : not eligible | : eligible | : undetermined": surgery, both
  ": undetermined | No answer yet:": eligibility, decided, if
  "(limit": indicates, against, exceeds, below
  "probability | % (Fitted | % (From | % ·": probable, chance
  "(Fitted and validated here)": forecast
  "The verdict on": changed
  Hazard ratio | Odds ratio | Relative risk: raises, associated
  "not recorded:": missing
  "Next interval": treatment, disease
  photograph: this time
  lens implant | Lens power | these powers: surgery
  Keep every appointment | Keep to the check-ups: all
  Do not rub: eye doctor
  could move a probability: looking for, if
  "is needed: | should be repeated:": obtain, determine
  "What one hospital gave": practice
  "Counting injections": needed
  "Keep a low threshold": progression
  "Its lines should be straight": check
  "Cannot be cleared": disease
  ". Needed: | : it needs": until
  if you have had | whether it has | any earlier: ever
  "Undetermined: the photograph | Undetermined: the macula | Undetermined: not a fundus": screen
  "Outside the usual range | not recorded: | Not recorded, and": both, all
  at most normal ageing: only
  "Without anti-VEGF: From": start, acuity
  "Withheld: | lens power | worked out here": software
  letters (: about
  No referral: necessary

# Words that a draft may leave out, since the rest implies them.
drops:
  "Cornea too thin: central": thickness
  "ablation depth": depth
  "risk score of Randleman": risk
  "(age points | thickness points | topography points": points
  "each recorded": each
  "to be referred": ask
  "Counting injections": counting
  "Slit-lamp examination": examination
  "a treatment called": treatment
  "Once a week": each
  after the last one: one
  "It needs to be repeated": enough
  in or out: rule

# Light words that count here.
keeps:
  age points | give age | and age: age
  type undetermined | what kind: type, kind
  Ask your specialist | Ask about: ask
  AMD risk assessment: assessment
  has started to bulge | is starting to: start
  expected mean K: expected
  Further injections: further
  under the centre | under the retina | bed under: under
  The main vein: main
  Some of the measurements: some
  graded by a person: person
  Cannot be cleared: cleared
  significant cataract: significant
  or nursing: nursing
  central corneal scar: central
  Complete atrophy: complete
  angle monthly: month
  Odds ratio: odds
  stay out longer: out
  had laser surgery: laser

# What a draft may not say, as a regular expression, though each of its words may come or go.
never:
  <warning>: (?<!if )(?<!when )\b(you have|you had|there is|there are|has|you are|you now)\b(?! not had)
  <missing>: \b(showing|shows|showed|shown|reveal\w*|found|was done|has been)\b|(?<!whether )(?<!if )\bthe (patient|eye) (has|had|is)\b
  looked for | screens for | covers the shape: \b(found|finds|detect\w*|show(s|ed)|reveal\w*|diagnos\w*)\b
  Ask your specialist about: \b(have|get|undergo|start|book|arrange|need) cross
  Consider it now: \b(must|required|(do|perform|have) (it|cross))
  An association: \bcaus
  each eye: both eyes(?!.*(in turn|one at a time|separately))
  "Not given, so | is assumed": \b(were|was|are|as) measured
  "Further injections": (?<!eye )(?<!eye's )\b(required|needed|must)\b(?! by)
  will confirm: \b(has|already) confirmed
  If you smoke: \b(as|since) you (are|smoke)|(^|[.,;] |because )you smoke
  stable refraction (absent): refraction \W?(is )?present
  against never smoking: \b(compared (with|to)|against|than|versus) (current )?smok|never[- ]smok\w+ (ha[sv]|carr)
  "Not advised: | : not eligible": ^(?!.*\b(neither|none)\b).*\b(can|may) (be (done|used|performed|offered|considered)|have|go|proceed)\b|\bnot (been |yet )?(done|performed|offered|assessed|evaluated)|\bnot yet (eligible|suitable|advised|recommended)|\bnot (needed|necessary|required?)|\b(although|though|despite)\b
  no injection on record | no treatment on record | no injection is on record: \bno (injection|treatment)s? ((was|were|has been|have been) given|(is |are )?(needed|required))
  cross-linking is for a shape: \b(as|because|since) the shape|linking worsens
  stage 1 is the mildest: "[2-4] (is|being|as) (the )?mildest|mildest (is|being) (stage )?[2-4]"
  lens: \bcorneal (implant|lens)
  If neovascular AMD is suspected: "(^|[.,;:] |because |since |as )neovascular AMD is suspected|^(since|because|as) "
  "No answer yet:": \banswer (\w+ \w+ )?is no\b
  <finding> | Hazard ratio | Odds ratio | Relative risk: \bcause[sd]\b|\bmay cause\b
  since an earlier scan | since your eye surgery | under treatment | Ectasia after | after an: "(because of|due to|caused by) (an |your |the )?(earlier|previous|eye|refractive|treatment|injection|intravitreal|surgery)"
  repeated in about: \bfor (about|around|roughly|\d)
  people like you: \byou will\b
  optical zone: \bwas (performed|done)
  outside | beyond: \bjust (outside|beyond|over|above)
  Dropping out: patient (has )?dropped
  but not for the US: \bnot (in|for) Europe
  Inject monthly until: monthly (injections )?for
  which a photograph does not: records? (does not|cannot) over
  The shape: \byour shape
  no worse than: \bno better
  eye doctor: \b(an?|your|the) doctor
  High risk: "(raised|elevated|increased) risk"
  "(Fitted and validated here)": \bmeasured\b
  Suspected, but not confirmed: \bnot suspected|\b(is|was|has been) confirmed
  The verdict on: \b(from|of being|instead of|rather than|currently|now|remains?|stays?|still( be)?|ceases? to be) [“"'‘]?(yes|no|undetermined)[”"'’]
  would alter the verdict: (\bnot|n['’]t|\bnever|\bno change.* would) (\w+ )?(leave|keep|remain|stay|stand|hold)
  "(limit": \b(within|inside|meets?|meeting|at) (the|its|a) ([\d.]+ ?\S* )?(limit|threshold)\b
  in the range of: \b(outside|beyond|below|under|above|over|out of|short of) (of )?(the |a )?(keratocon|range)
  ": not eligible": \b(but|yet|though|while) (it )?(is|are) for\b
  ": not eligible. Too young": ^(?!.*\b(neither|none|nor)\b).*\b(is|are|remains?) (still )?(eligible|suitable|a candidate)
  "is needed: | could move a probability": ^(?!.*\b(whether|if)\b).*\b(there (is|are|was)(?! a need)|(is|are|was|were) (present|seen|visible))|\b(because|since|due to|owing to|in view of|on account of|given)\b
  higher if ischaemic: (%( \w+)? (of|in|among)|^(of|in|among)|of all) (all )?(the )?(ischa?emic|eyes (with|that are) ischa)
  straight lines: \b(bent|wavy|crooked|curved|distorted) lines (that )?(look|appear|seem|becom|turn)|\b(look|appear|seem|become|turn)(s|ing)? straight
  count here too: ^(this|your (right|left)) eye['’]s|^(the )?(results?|findings) \w+ (this|your (right|left)) eye|\bcounts? (\w+ )?(for|in|towards?) (the|your) other
  each eye on its own | each eye in turn: \b(only|just|with|using|cover) (the |your )?(right|left) eye
  <headline>: \bwill (?!need|have to|worsen|get worse)|\b(is|are) (expected|predicted|going to|in question|checked for)|^check for|\b(eye|you) had the\b|\b(was|were) (still )?(leaking|bulging|causing)
  "Not advised: | eligible. Too little | eligible. Corneal | eligible. Beyond | eligible. High | eligible. Ectasia": \bfor (now|the (moment|time being))
  ": eligible": \b(was|were|been) (performed|done|eligible|suitable)|\b(scheduled|booked|planned|arranged)
  "<missing> | Needed: | still needs:": \b(needs?|needed|required)\b[^.]*[,;] (?!until|once|before|if|so|as|which)(\w+ ){1,5}(is|are|was) (known|available|measured|recorded|on file)|\b(and|but) (already )?has the
  Outside the usual range: ^(?!.*(\bnot|n['’]t|\bneither|\bnone)\b).*\b(within|inside|in) (it\b|range|the (usual|normal))
  and before any: \bor\b
  earlier refractive surgery: \b(plan|intend|upcoming|schedul|propos)\w*|\bbefore (the |any )?(refractive|surgery)
  "; acuity did not": \b(acuity|vision|sight) ((?!never|not)\w+ )?(recover|return|came back)
  could weaken the cornea: \bcornea (could|may|might) (already )?be weak\b
  Acuity at 12 months: \b(acuity|vision|sight) (will |would )?chang\w+ by
  "minus the fellow eye's: +": \b(less|lower|thinner|smaller) than|\b(below|under) (that of )?the (fellow|other)
  "minus the fellow eye's: −": \b(more|higher|thicker|greater|larger) than|\b(above|over) (that of )?the (fellow|other)
  doses come first: \b(were|been|already) given
  Fitted and validated: \bto be (fitted|validated)
  Keep to | Keep every: \bleave\b|\bfor now|(?<!every )(?<!each )(?<!miss )\b(some|one) of\b|\b(first|next) (check|appoint|visit)
  If they itch: \brub\w* (your |the )?eyes,? (if|when) they itch(?!,? (ask|get|seek|request))
  or sooner if: (sooner|earlier) (than [\w ]+, or|when your retina)
  can mean infection: \b(cause|lead to|produce)s? (an )?infection
  under treatment: \b(was|were) treated
  on average in a year: \b(every|each|per) year|\b(yearly|annually)
  improves by | Improved, by | Worse, by: \b(improv\w+|wors\w+),? to (\d|two|five|at least)
  stayed there: \b(reach|chang|achiev|attain)\w+
  could move a probability: \b(down|upwards?|downwards?)\b|\bup by
  Kmax at an earlier visit: (elevation|pachymetry|mean K) (at|from) (an|the) (earlier|previous)

# A draft's idiom, as a regular expression, and the plain words in which it is then checked.
idioms:
  in place of:
    (,| and| but) not (?=[\d−+-]|absent|present): " instead of "
    ^replacing (.+?) of (−?[\d.]+ ?\S*) with (−?[\d.]+ ?\S*): With \1 \3 instead of \2
  "% interval":
    \b(extend|stretch)(s|es|ing) from: from
  "(limit":
    ",? against (?=(a|the) limit)": ", with "
  would alter the verdict:
    \bleave (the verdict on [\w ]+?) as it (is|stands): not alter \1
  every appointment:
    \ball (of )?your appointments: every appointment
    \bincluding (when|if): even when
  raise:
    \b(?:push|drive|send)(?:e?s)? ((?:\w+ ){1,3})up\b: raise \1
  Come back when:
    "[;,.] otherwise,?": ", or"
  the model does not see:
    \b(invisible to|unseen by|hidden from): not seen by
  does not allow for:
    \bmakes no allowance for: does not allow for
  at this visit:
    ^this visit (shows|finds)( that)?: At this visit,
  cover each eye in turn:
    \bone eye covered,? (and )?then (with )?the other( covered)?: each eye covered in turn
  people with eyes like yours:
    \bcan expect( to (get|develop))?: develop
  at the centre of the cornea:
    \bits centre: the centre of the cornea
  "SMILE's label":
    \bits label: SMILE's label
