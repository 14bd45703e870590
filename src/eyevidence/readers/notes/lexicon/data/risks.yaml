# Wordings that raise a red flag or a caution, or settle one. common.yaml has the notation.
words:
  detachment_named: "[rhegmatogenous|tractional] retinal detachment; RD; rrd"

phrases:
  curtain_over_vision: >-
    curtain <over|across|coming|falling|descending|in|like|effect|sensation|$eye>; <dark|black|gray|grey|a|new|no|denies|or|and|,|/> curtain;
    shadow|veil <in|over|across [the|his|her] vision|eye|field|right|left>;
    眼前 [有] 幕布 [样] 遮挡; 幕布样遮挡; 视物遮挡 [感]
  only_eye: >-
    only [seeing|good|functional|functioning] eye <,|.|$eye>; one eyed; monocular <patient|status|precautions>; functionally monocular;
    prosthetic|glass eye; artificial eye <,|.|$eye|on|in|since>; <left|right> artificial eye;
    ocular prosthesis; eye is [a] prosthesis|prosthetic; 义眼
  blindness: "blind <[in] $eye>; blind <in one eye>; <$eye [is]> blind <,|.|since|from>"
  no hiv_infection: "hiv test|serology|status [is|was|:] negative"
  ehlers_danlos_syndrome: "ehlers danlos"
  keloid: "keloid former|scar|scarring; 瘢痕疙瘩"
  chemotherapy: "chemo"
  blebitis: "infected bleb; bleb [related|associated] infection"
  pregnancy: "pregnancy test [is|was|:] positive; positive pregnancy test"
  no stable_refraction: "myopia [is] [still] progressing|increasing; progressive myopia"
  nothing: "<no|without|denies> progressive myopia"
  sudden_vision_loss: >-
    vision|sight [is] much|markedly|dramatically worse <[in] [$eye] (since yesterday|since last night|since this morning|overnight)>
  past retinal_detachment + past retinal_detachment_repair: >-
    repaired|reattached [$side] $detachment_named;
    $detachment_named <[in] [$eye] [,] [successfully|surgically] repaired|reattached>;
    视网膜脱离 [复位|修复] 术后
  retinal_detachment: >-
    repaired [$side] $detachment_named <[$eye] [,] [now|has|but] recurred|recurrent>;
    <recurrent|recurrence of [a|the]> [repaired] $detachment_named; 视网膜脱离 [复位|修复] 术后 复发;
    redetached|redetachment; re detached|detachment; $detachment_named <$eye , repaired $eye>
  past corneal_ulcer: "<healed> corneal ulcer"
  past retinal_neovascularization: "<regressed|fibrosed|involuted|inactive> nve"
  retinal_neovascularization: "<partially|partly|incompletely|not regressed> nve"
  disc_neovascularization: "<partially|partly|incompletely|not regressed> nvd"
  corneal_ulcer: "<non|not|partially|partly healed> corneal ulcer"
  planned metamorphopsia: "<amsler [grid] daily|weekly for [any|new]> distortion|metamorphopsia"
  retinal_detachment + planned retinal_detachment_repair: >-
    <listed|booked|scheduled|consented for [urgent|emergency] [$side]> $detachment_named repair|surgery;
    <plan|needs|requires [:] [for] [urgent|emergency] [$side]> $detachment_named repair|surgery;
    $detachment_named repair|surgery <[$eye] tomorrow|planned|scheduled|booked>
  past disc_neovascularization: "<regressed|fibrosed|involuted|inactive> nvd"
  foreign_body_sensation: "(feels like|felt like|feeling of|sensation of) a foreign body"
  past retinal_break: >-
    treated|lasered [retinal|horseshoe] tear|break <$eye|,|.>; retinal|horseshoe tear|break|hole <[$eye] [,] lasered|barricaded>
  suspicious_topography: >-
    suspicious|abnormal|suspect topography|tomography|pentacam; topography|tomography|pentacam [is|was|:] suspicious|abnormal;
    inferior steepening; skewed [radial] axis|axes; 角膜地形图异常
  chemical_burn: >-
    chemical|alkali|alkaline|acid burn|injury|splash <$eye|,|.|to|of|in|from|with>; 碱|酸|化学 烧伤;
    bleach|lime|ammonia|acid|alkali|cement splash|splashed <[in|into|to] $eye>
