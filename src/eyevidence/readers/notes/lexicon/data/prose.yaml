# Findings, operations and drugs as letters and case reports describe them.
words:
  the: "the|his|her|a|an; the|his|her right|left; both"
  was: "was|were|is|are|remained|appeared|became"
  raised: "increased|elevated|raised|high|higher"
  layer: "ellipsoid zone|line|band|layer; ez|is/os; is/os junction|line; inner segment ellipsoid; inner [segment] /|and outer segment junction|line; photoreceptor [layer]"
  broken: "disruption|loss|defect|attenuation|discontinuity|irregularity|absence|interruption"
  bright: "hyperreflective; hyper reflective; highly reflective"
  white: "white|whitish|whitened"
  tear: "tear|break|hole|dialysis"

by_site:
  scar|scarring|scarred|fibrosis|fibrotic|瘢痕: "note_on_cornea -> corneal_scarring; note_on_retina -> chorioretinal_scar"
  hemorrhage|heme|hem|haem|hge|hg|hemorrhagic|出血: "note_on_retina -> retinal_hemorrhage"
  edema|edematous|swelling|swollen|水肿: "note_on_cornea -> corneal_edema"
  exudate|exud|exudation|lipid|渗出: "note_on_retina -> hard_exudates"
  leakage|leak|leaking|渗漏: "note_on_retina -> angiographic_leakage"
  ischemia|ischemic: "note_on_retina -> retinal_ischemia"
  neovascularization|NV|新生血管: "note_on_cornea -> corneal_neovascularization"
  haze|hazy: "note_on_cornea -> corneal_haze"
  opacity|opacification|clouding|混浊|浑浊: "note_on_cornea -> corneal_opacity"
  infiltrate: "note_on_cornea -> corneal_infiltrate"
  ulcer|ulceration: "body -> nothing; note_on_cornea -> corneal_ulcer"
  perforation: "note_on_cornea -> corneal_perforation"
  thinning|变薄: "note_on_cornea -> stromal_thinning"
  rejection: "note_on_cornea -> corneal_graft_rejection"
  graft: "note_on_cornea -> corneal_graft"
  vascularization|vascularized: "note_on_cornea -> corneal_neovascularization"
  laser [treatment|therapy|surgery]: "note_on_retina -> laser_photocoagulation"
  pain|ache|aching|soreness|painful|疼痛|胀痛: >-
    anti_vegf_injection intravitreal_injection decreased_vision blurred_vision red_eye photophobia -> ocular_pain
  painless: "eye decreased_vision blurred_vision -> no ocular_pain"
  hyperpigmentation|hypopigmentation|depigmentation|hyperpigmented|hypopigmented|depigmented: "retina -> pigment_abnormality"
  infiltration|abscess: "cornea -> corneal_infiltrate"
  melt|melting: "cornea -> corneal_ulcer"
  thinner: "cornea -> stromal_thinning"
  decompensation|decompensated: "cornea -> corneal_edema"
  thickened: "retina -> retinal_thickening; choroid cornea -> nothing"
  shallowing|shallowed: "anterior_chamber -> shallow_anterior_chamber"
  sheathed: "retina -> vascular_sheathing"
  opacified: "cornea -> corneal_opacity; lens_capsule -> posterior_capsule_opacification"
  laceration: "eyelid conjunctiva lacrimal_system -> ocular_trauma"
  splitting: "retina -> retinoschisis"
  notch|notching: "optic_nerve -> optic_disc_cupping"

decoys:
  not_these: >-
    mm hg; thickened choroid; impending perforation; normal|uneventful|uncomplicated|term pregnancy <,|and>;
    laser <spot|mark|pointer|flare|ophthalmoscope|ophthalmoscopy>; scanning|femtosecond|excimer laser;
    guttae <ciprofloxacin|chloramphenicol|ofloxacin|moxifloxacin|timolol|atropine|dexamethasone|prednisolone>;
    orbital congestion; (intraocular lens|iol) inserter|forceps|folder

phrases:
  # Symptoms.
  decreased_vision: >-
    DOV; (diminution|diminishing|impairment|deterioration|blurring and loss) of|in [his|her] $vision;
    $fall of|in [the] (best corrected visual acuity|bcva|visual function);
    visual|vision deterioration|deficit|compromise; $lowered visual function;
    $vision [had|has] [gradually|progressively|further] deteriorated|worsened|declined <.|,|and|in|over|after|because|due>;
    vision [had|has] gradually|progressively|slowly decreased|diminished; vision $was reduced|decreased|poor <in|.|,|and>;
    failing|defective|subnormal $vision; lost [his|her|the] vision|sight
  sudden_vision_loss: >-
    $sudden [,] [unilateral|bilateral|monocular] (diminution of|deterioration of|deterioration in|reduction of) (vision|visual acuity);
    $sudden unilateral|bilateral|monocular (loss of vision|vision loss|visual loss);
    $sudden visual|vision decrease|decline|deterioration; sudden DOV; sudden blindness
  sudden_vision_loss + no ocular_pain: >-
    $sudden [,] painless [,] [unilateral|bilateral|monocular] (loss of|decrease in|decrease of|drop in|decline in|reduction in|diminution of) (vision|sight|va|visual acuity);
    $sudden [,] painless [,] [unilateral|bilateral|monocular] vision|visual loss;
    painless [,] sudden|acute (loss of vision|vision loss|visual loss)
  blurred_vision: "vision $was blurred|blurry|hazy|cloudy|foggy; misty|clouded vision; clouding|haziness|blurriness of [his|her] vision; foggy sight"
  blindness: "no useful vision; went|became|registered blind; total|complete blindness"
  metamorphopsia: "lines [appear|appeared|look|looked|are|were] wavy|bent|crooked|distorted; distortion of vision; distorted central vision|images"
  scotoma: "gray|grey spot|patch <in [the|his|her] [central] vision>; central shadow; centrocecal|cecocentral|ring scotoma|defect"
  visual_field_defect: >-
    curtain; [visual] field deficit|deterioration|progression|narrowing|depression|damage|impairment;
    (deterioration|constriction|narrowing|loss|progression|worsening) of|in [$the] [peripheral] visual field;
    defect in [$the] visual field; visual field $was constricted; (reduction in|loss of|reduced|decreased) retinal sensitivity;
    diffuse (reduction in sensitivity|depression); quadrantanopia|quadrantanopsia
  floaters: "floating spot|object|shadow; cobweb; myodesopsia; muscae volitantes"
  photophobia: "intolerance to light; light intolerance"
  nyctalopia: "night vision loss|problem|difficulty|impairment; impaired night vision; poor vision at night"
  color_vision_defect: "color vision $was reduced|impaired|abnormal|decreased; abnormal|defective color vision; red desaturation"
  red_eye: "sclera|scleral|episcleral hyperemia|injection|congestion; eye $was red; reddened eye"
  tearing: "watering; excessive tears"
  ocular_pain: "pain in|around|behind [$the] eye; eye $was painful|sore; ophthalmalgia"

  # The front of the eye.
  ptosis: "droop|drooping|ptosis of [$the] [upper] lid|eyelid"
  dermatochalasis: "blepharochalasis|blepharochalasia"
  eyelid_edema: "$edema of [$the] [upper|lower] lid|eyelid; lid|eyelid $was swollen|edematous"
  proptosis: "protrusion|bulging of [$the] eye|eyeball|globe; bulging eye"
  ophthalmoplegia: >-
    (limitation|restriction) of|in [ocular|eye|extraocular] movement|motility|gaze; limited|restricted abduction|adduction|elevation|upgaze;
    ocular|eye|extraocular movement|motility $was limited|restricted; motility restriction|deficit|limitation
  ocular_trauma: >-
    lid|eyelid|canalicular|conjunctival laceration; orbital [floor|wall] fracture; blowout fracture; blow out fracture;
    acid|thermal|alkaline burn|injury; chemical splash; hit|struck|punched in [$the] eye; <after|following|blunt> trauma <.|,|to the eye>
  open_globe_injury: "globe perforation|laceration; scleral rupture; penetrating corneal injury|wound; rupture of the globe"
  corneal_edema: "k edema; cornea $was edematous|swollen; endothelial decompensation|failure; edematous graft|stroma"
  bullous_keratopathy: "corneal|epithelial bullae|bullosa; bullous corneal edema"
  corneal_opacity: "cornea $was cloudy|opaque; opacity|opacification|clouding of [$the] cornea; corneal cloudiness|whitening|leukoma"
  corneal_infiltrate: "stromal abscess; corneal stromal infiltrate|infiltration; satellite lesion|infiltrate"
  corneal_epithelial_defect: "epithelial erosion|breakdown|loss|ulceration; defect of|in the [corneal] epithelium; nonhealing epithelium"
  corneal_ulcer: "ulcer|ulceration of|in [$the] cornea|graft; graft|stromal|geographic|mooren ulcer|ulceration; stromal melt|melting|necrosis; descemetocele"
  corneal_perforation: "perforation of [$the] cornea; cornea [had] perforated; corneal microperforation"
  stromal_thinning: "thinned|thinner cornea|stroma; cornea $was thin|thinned"
  descemet_folds: "descemet [membrane] striae|wrinkles|wrinkling; striate keratopathy"
  corneal_graft: "corneal regrafting; transplanted|grafted cornea; corneal allograft; tectonic|therapeutic keratoplasty|graft; regraft"
  corneal_graft_rejection: "allograft|stromal|epithelial rejection; rejection|failure of the [corneal] graft; rejection episode; graft $was rejected"
  keratitis: "disciform keratitis|endotheliitis; endotheliitis"
  infectious_keratitis: "infectious crystalline keratopathy; staphylococcal|streptococcal|mycobacterial|nocardia|microsporidial|pythium keratitis; infectious|bacterial corneal ulcer"
  ectasia: "corneal protrusion; ectatic change; conical cornea|protrusion"
  corneal_dystrophy: "meesmann|bucklers|behnke|gelatinous|fleck|crystalline [corneal] dystrophy; ched; posterior polymorphous corneal dystrophy"
  anterior_chamber_cells: >-
    [inflammatory] cell in [$the] $ac; anterior chamber inflammatory cell|reaction; anterior segment inflammation;
    cellular reaction; inflammation|reaction of|in the anterior chamber; <1|2|3|4 +> cell <,|.|and|in the anterior>; cell <1|2|3|4 +>
  anterior_chamber_flare: "flare <1|2|3|4 +>; <1|2|3|4 +> flare; flare in the anterior chamber"
  shallow_anterior_chamber: >-
    $ac [depth] $was [very|extremely|slightly] shallow|flat; anterior chamber shallowing|collapse|flattening;
    flattening|collapse of the anterior chamber; flat chamber
  narrow_angle: "angle $was [very|extremely] narrow|occludable; narrowing of the [anterior chamber] angle; angle narrowing"
  angle_closure: "angle $was [completely] closed; closure of the [anterior chamber] angle; iridotrabecular contact; iris bombe"
  anterior_synechiae: "iridocorneal adhesion|synechiae; goniosynechiae|goniosynechia"
  posterior_synechiae: "iridolenticular adhesion|synechiae; seclusio pupillae; iris synechiae"
  iris_atrophy: "atrophic iris; atrophy of the iris"
  mydriasis: "pupil $was (mid dilated|dilated and fixed); dilated [,|and] fixed|unreactive|nonreactive pupil"
  hyphema: "blood in the anterior chamber"
  cataract: >-
    imsc; MSC <$eye>; immature|intumescent|white|total|complicated|polar|lamellar cataract; opacity|opacification|clouding of [$the] [crystalline] lens;
    cloudy|opaque lens
  posterior_capsule_opacification: "secondary capsular membrane; opacified posterior capsule"
  lens_dislocation: "dislocation|subluxation|luxation of [$the] [crystalline] lens; lens luxation; dropped nucleus"
  iol_dislocation: "dislocation|subluxation|decentration of [$the] $iol; $iol $was dislocated|subluxated|decentered"
  elevated_iop: >-
    poor|inadequate|insufficient $iop control; poor|inadequate control of [the] $iop; poorly controlled $iop;
    $iop $was [still|markedly] elevated|raised|high|uncontrolled; $iop increase; $raised intraocular tension; pressure spike
  hypotony: "ocular hypotonia; soft eye|globe"
  glaucoma: "(steroid induced|malignant|phacolytic|aphakic|juvenile|inflammatory) glaucoma; aqueous misdirection"
  anterior_uveitis: "anterior granulomatous|nongranulomatous uveitis; cyclitis"

  # The back of the eye.
  vitritis: "[inflammatory] cell in [$the] [anterior] vitreous; vitreous inflammation|infiltrate|infiltration; snowball; inflammation of|in the vitreous"
  vitreous_opacity: "vitreous opacification|clouding|turbidity|strand|membrane|haziness; opacity of|in the vitreous; cloudy|hazy vitreous"
  vitreous_hemorrhage: "$heme in|into the vitreous [cavity]; hemovitreous"
  posterior_vitreous_detachment: "detachment|separation of the posterior hyaloid|vitreous; posterior hyaloid detachment|separation"
  vitreomacular_traction: "vitreous traction on the macula|fovea; hyaloid|hyaloidal traction"
  retinal_whitening: >-
    $white retinal patch|lesion|area|opacification|infiltrate|opacity; retinal $white patch|lesion; retinal opacification;
    macular|perifoveal|ischemic whitening; whitening|opacification of the [inner] macula|retina; pale|opaque|whitened retina; purtscher flecken
  retinal_thickening: >-
    $raised [central] macular|retinal|foveal thickness; increase in [central] macular|retinal|foveal thickness;
    thickening of [$the] [inner|outer|neurosensory] retina|macula|fovea; inner retinal thickening
  retinal_edema: "$edema of the [inner] retina; edematous retina"
  subretinal_fluid: >-
    fluid [accumulation|collection] under|beneath|underneath the [neurosensory] macula|fovea; fluid [accumulation|collection] in the subretinal space;
    fluid [accumulation|collection] under|beneath|underneath the neurosensory retina; subneurosensory fluid
  intraretinal_fluid + subretinal_fluid: "fluid [both] (within and beneath|within and under|in and under|in and beneath|under and within) the retina"
  intraretinal_fluid: >-
    intraretinal edema|cavity|cavitation|pseudocyst; hyporeflective cyst|cavity; cystic|cystoid lesion|degeneration|formation;
    foveal|macular pseudocyst; microcyst <in the inner>
  serous_retinal_detachment: >-
    serous [neurosensory] detachment|elevation of the [neurosensory] retina|macula; serous neurosensory|foveal [retinal] detachment;
    bullous exudative retinal detachment; exudative bullous retinal detachment
  retinal_detachment: "retina $was [totally|completely] detached; redetachment; re detachment; mac|macula on|off RD|detachment"
  retinal_break: "giant|flap|round|u [retinal] $tear; $tear of|in the [peripheral] retina; ora dialysis"
  macular_hole: "full thickness [macular|foveal|retinal] defect <at|of|in the fovea|macula>; hole in|at the macula|fovea"
  lamellar_macular_hole: "partial thickness [macular|foveal] hole; partial thickness (macular defect|foveal defect|defect of the macula); lamellar [macular] defect"
  epiretinal_membrane: "epimacular membrane; epiretinal fibrosis|gliosis; macular epiretinal membrane"
  retinoschisis: "maculoschisis; schitic [change|cavity]; splitting of the [inner|outer] retina; myopic traction maculopathy"
  pigment_abnormality: >-
    hyperpigmentation|hypopigmentation|depigmentation|irregularity|disturbance|disruption|abnormality|clumping of|in the $rpe;
    $rpe depigmentation|hypertrophy|defect|stippling|granularity; pigment|pigmentary deposit|deposition|stippling|epitheliopathy;
    retinal|macular pigmentation; salt and pepper [fundus|retinopathy|pigmentation]
  macular_atrophy: "atrophy of|in|at the macula|fovea; atrophy of the [retinal] pigment epithelium; atrophic macula|maculopathy; atrophic macular lesion|change"
  chorioretinal_atrophy: "atrophy of the choroid|retina|choriocapillaris; atrophic chorioretinal lesion|area|patch|change; choriocapillaris atrophy"
  chorioretinal_scar: "retinochoroidal|pigmented|atrophic|toxoplasmosis|toxoplasmic scar; chorioretinal cicatrix"
  subretinal_hyperreflective_material: >-
    $bright subretinal material|lesion|change|deposit|mass|tissue; subretinal $bright lesion|change|deposit|mass|tissue|exudation; subretinal hyperreflectivity
  hyperreflective_foci: "$bright spot; intraretinal $bright foci|dots"
  ellipsoid_zone_disruption: >-
    $layer $broken; $broken of|in [the] $layer; $layer $was disrupted|absent|lost|discontinuous|irregular|attenuated;
    disrupted|discontinuous|absent|irregular $layer; outer retinal disruption; disruption of the outer retina|retinal
  pigment_epithelial_detachment: "$rpe elevation; elevation of the $rpe; hemorrhagic ped"
  polypoidal_choroidal_vasculopathy: "branching vascular network; polypoidal dilatation|dilation|structure"
  drusen: "drusenoid deposit|lesion"
  high_myopia: "high axial myopia"
  branch_retinal_artery_occlusion: "branch retinal arteriolar occlusion; occlusion of [a|the] [superotemporal|inferotemporal|superior|inferior] branch retinal artery"
  branch_retinal_vein_occlusion: "occlusion of [a|the] [superotemporal|inferotemporal|superior|inferior] branch retinal vein"
  rpe_tear: "$rpe rupture; torn|ripped rpe"
  choroidal_neovascularization: >-
    choroidal (neovascularization membrane|neovascular lesion|neovascular complex|neovessel); neovascular network|complex|net;
    type 1|2 neovascularization; classic|occult neovascularization|membrane
  subretinal_hemorrhage: "$heme under|beneath the retina; hemorrhagic subretinal fluid"
  submacular_hemorrhage: "$heme under|beneath the macula|fovea; submacular hematoma"
  preretinal_hemorrhage: "(sub internal limiting membrane|retrohyaloid|boat shaped) $heme"
  retinal_hemorrhage: "(white centered|white centred|fundus|peripapillary|perivenous) $heme"
  hard_exudates: "lipid deposit|deposition; yellow|yellowish|intraretinal|subretinal|stellate exudate; star shaped [hard] exudate"
  retinal_neovascularization: "$new_vessels of|in|on the [peripheral] retina; sea fan [neovascularization]; fibrovascular proliferation; neovascular tuft|frond"
  retinal_ischemia: >-
    peripheral ischemia; avascular retina|area; peripheral avascular zone; non perfusion area; ischemia of the [peripheral|inner] retina|macula;
    capillary occlusion|obliteration|loss; ischemic area|zone
  vascular_tortuosity: "vessel|vein $was [dilated and] tortuous; tortuous [,] dilated|engorged [retinal] vessel|vein; tortuous [retinal] artery|arteriole|vasculature"
  vascular_attenuation: "vessel|arteriole|artery $was attenuated|narrowed|narrow; narrow|thin|constricted retinal vessel|arteriole|artery; attenuated [retinal] vasculature; arterial narrowing"
  vascular_sheathing: "perivascular cuffing|exudate|infiltrate; sheathing of the [retinal] vessel|vein|artery"
  angiographic_leakage: >-
    fluorescence|fluorescent|angiographic|pinpoint|capillary|perivascular leakage|leak; leakage of [fluorescein] dye; leakage of fluorescein;
    leaking point|spot; ink blot; smokestack
  choroidal_folds: "chorioretinal fold"
  choroidal_detachment: "(hemorrhagic|serous|kissing) choroidal|suprachoroidal detachment; suprachoroidal detachment|effusion|fluid; supraciliary effusion"
  retinitis: "dusn; diffuse unilateral subacute neuroretinitis; necrotizing retinopathy"
  cmv_retinitis: "(cmv|cytomegalovirus) retinopathy|chorioretinitis; cytomegalovirus retinal necrosis"
  retinal_vasculitis: "retinal arteritis|phlebitis; occlusive vasculitis; eales [disease]"
  maculopathy: "neuroretinopathy|pamm; bull eye [maculopathy]"
  retinal_dystrophy: "achromatopsia; congenital stationary night blindness; inherited retinal disease|degeneration; tapetoretinal degeneration"
  optic_disc_edema: "$disc $was swollen|edematous; (blurred|indistinct) [optic] disc|disk margin|border; swollen optic nerve; $edema of [$the] $disc"
  optic_disc_pallor: "$disc $was [slightly|mildly] pale; pale optic nerve; pallid $disc"
  optic_disc_cupping: >-
    larger (cup|c/d|cup to disc|cup disc) [ratio]; thin|thinned|thinner [neuroretinal] rim [tissue]; [neuroretinal] rim thinning|notch|notching|loss;
    thinning|notching of the [neuroretinal] rim; glaucomatous excavation|cup; $disc excavation
  optic_neuropathy: "lhon; neuropathy of the optic nerve"
  microaneurysm: "<no|few|scattered|rare|multiple> mas"

  # Operations.
  retinal_detachment_repair: "[retinal] reattachment procedure|operation; surgery for retinal detachment; surgical reattachment; detachment repair|surgery"
  glaucoma_surgery: "[bleb] needling; bleb revision; viscocanalostomy|goniosynechialysis; antiglaucoma|antiglaucomatous surgery"
  glaucoma_drainage_device: "ex press [shunt|implant]; paul|agv implant|tube; ahmed|baerveldt [glaucoma] drainage device|implant; drainage tube|valve"
  cyclophotocoagulation: "cyclodestruction|cycloablation; diode laser cycloablation"
  cataract_surgery: "$cataract $was removed|extracted; cataract aspiration; surgery for cataract"
  cataract_surgery + iol_implantation: "sics|msics|icce /|+|with|w/ iol|pciol"
  iol_implantation: "$iol fixation|suturing; implanted with [a|an] [toric|multifocal|monofocal] $iol; implantation of [a|an] [hydrophobic|hydrophilic|foldable] toric|multifocal|monofocal|foldable|acrylic $iol"
  lensectomy: "removal|extraction of the [crystalline] lens"
  vitrectomy: "vitreoretinal surgery; mivs"
  membrane_peel: "(ilm|internal limiting membrane) flap; membrane dissection|delamination"
  vitreous_status=gas: "(sulfur hexafluoride|sulphur hexafluoride|perfluoropropane) [gas]; intraocular|intravitreal gas; gas injection"
  laser_photocoagulation: "laser coagulation|ablation <of|to the retina|avascular|tumor|lesion>; retinal|diode|thermal|green|prophylactic laser; laser demarcation"
  cryotherapy: "cryocoagulation|cryoablation|cryoapplication"
  amniotic_membrane_graft: "AMT; amniotic [membrane] graft|patch|grafting"
  cross_linking: "riboflavin [/|and] (uva|ultraviolet a); pack cxl"
  spectacles: "spectacle <wear|lens|lenses>"

  # Drugs.
  anti_vegf_injection=ranibizumab: "[inj] accentrix|razumab|ximluci"
  anti_vegf_injection=brolucizumab: "[inj] pagenax"
  anti_vegf_injection=aflibercept: "ziv aflibercept; vegf trap"
  systemic_steroids: "steroid|corticosteroid pulse; pulse|pulsed corticosteroid therapy; oral|systemic|intravenous betamethasone|hydrocortisone|corticotherapy; deflazacort"
  corticosteroid: "corticotherapy|rimexolone|cortisone; steroidal [eye] drop"
  triamcinolone: "stta|psta"
  pressure_lowering_drug: >-
    mannitol|ripasudil|unoprostone|dipivefrin; hyperosmotic [agent]; antiglaucoma|antiglaucomatous eyedrop; anti glaucomatous drop|medication|agent;
    (iop|pressure|intraocular pressure) lowering (eye drop|eyedrop|medicine|med); agm
  antibiotic: >-
    cefepime|cefmenoxime|cefixime|cefdinir|ceftazoline|piperacillin|tazobactam|sulfamethoxazole|sulfadiazine|spiramycin|teicoplanin|daptomycin;
    colistin|flucloxacillin|oxacillin|nafcillin|cephalosporin|aminoglycoside|quinolone|norfloxacin|lomefloxacin|tosufloxacin|netilmicin|cefradine
  vancomycin: "vanc"
  levofloxacin: "levaquin"
  ceftazidime: "ceftaz|ceftazidine|fortum|fortaz"
  tobramycin: "tobra"
  ganciclovir: "valganciclovir|valcyte"
  nsaid: "indocin|celecoxib|meloxicam|advil|motrin|aleve|loxoprofen"
  artificial_tears: "(artificial tears|ats|AT|pfat) prn; hyaluronate|hyaluronic [acid] [eye] drop; lubricating ointment|gel; ocular lubricant"
  anticoagulant: "enoxaparin|edoxaban|acenocoumarol|phenprocoumon|pradaxa"

  # General health.
  giant_cell_arteritis: "<?|with|versus|vs|likely|presumed|exclude> GCA"
  behcet_disease: "neuro behcet; adamantiades behcet"
  immunodeficiency: "immunosuppression <due|from|secondary>; immune deficiency"
  autoimmune_disease: "crohn [disease]; ulcerative colitis; polyangiitis; myasthenia [gravis]; antiphospholipid syndrome; psoriatic|juvenile [idiopathic] arthritis"
