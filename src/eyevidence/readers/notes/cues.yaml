# The words that qualify a mention, by role. A phrase may have several roles, and the longest
# phrase at any place wins. ` | ` parts phrases; `{a,b}` is either, and `{a,}` is optional.

# How a sentence hangs together
comma: ", | 、"
and: "and | & | as well as | plus | 及 | 和 | 与 | 以及 | 并"
or: "or | nor | and/or | / | 、 | 或 | 或者 | 及 | 和"
slash: "/"
colon: ":"
link: ": | = | ¦ | - | --"
open: "( | ["
close: ") | ]"
stop: >-
  ; | ¦ | {positive,pos,+ve} for | but | however | although | though | yet | whereas | while | except | except for
  | apart from | aside from | other than | besides | only | just | otherwise | nevertheless
  | therefore | thus | hence | so | because | then | instead | rather | which | who | whose | where
  | when | until | unless | save for | -> | → | => | 但 | 但是 | 然而 | 仅 | 除 | 故 | 因此 | 遂
contrast: "but | however | 但 | 但是"
reason: "due to | secondary to | 2/2 | given | caused by | related to | in the setting of | in view of | 因 | 由于"
subject: "she | he | they | we | i | it | there | {the,this,} {patient,pt} | 患者"
verb: >-
  is | are | was | were | be | been | being | has | have | had | having | does | did | do
  | {show,reveal,demonstrat,disclos,exhibit,confirm,indicat,report,complain}{,e,s,es,ed}
  | shown | appear{s,ed} | seem{s,ed} | remain{s,ed} | became
  | present{s,ed,ing} {,with} | develop{s,ed} | underwent | receiv{es,ed} | state{s,d} | notes | admit{s,ted}
  | endorse{s,d} | describe{s,d} | continue{s,d} | takes | uses | wears | feels | felt | c/o | came
  | comes | returns | returned | measure{s,d} | improved | declined | decreased to | 可见 | 见 | 示
  | 显示 | 提示 | 诉 | 自诉 | 出现 | 行 | 予 | 给予
seen: "seen | noted | found | present | identified | observed | detected | appreciated | visible | reported | palpated | heard | elicited | evident | demonstrated | visualized"
filler: >-
  . | 。 | maternal | paternal | older | younger | a | an | the | any | all | some | her | his | their | this | that | these | other | further | more
  | new | obvious | significant | evident | apparent | definite | frank | overt | gross | active
  | also | now | still | again | currently | today | completely | totally | fully | entirely | since then
  | successfully | gradually | finally | eventually | subsequently | rapidly | quickly | promptly
  | essentially | spontaneously | clinically | visually | very | " | ' | * | 's | known | to {be,have}
  | {which,although that,that} {has,have,had,is,was,seemed to have} | 明显 | 已 | 完全 | 基本 | 均 | 的 | 有
# What follows one of these is another matter, until the list goes on.
aside: >-
  after | since | following | during | despite | from | before | on | at | for | with | w/ | under
  | over | by | 伴
within: "{only,just} {in,on} | in | of | to | on | at | for | from | into | involving | affecting | within | over | near"
to: "to | -> | → | => | --> | 至 | 到"
with: "with | w/ | c/ | associated with | complicated by | c/b | 伴 | 合并 | 伴有 | 继发"
# These assert what stands beside them, so a list of denials does not run on into them.
affirms: >-
  + | (+) | [x] | ☑ | ☒ | {1,2,3,4}+ | +ve | positive | pos | present | yes | trace | tr | mild
  | minimal | slight | moderate | mod | marked | few | a few | several | multiple | some | scattered
  | small | tiny | shallow | dense | early | stable | unchanged | persist{s,ed,ent,ing} | residual
  | remains | still | improv{ed,ing} | worse | worsening | increas{ed,ing} | decreas{ed,ing} | less
  | reduced | resolving | old | temporally | nasally | inferiorly | superiorly | centrally | intact
  | in place | in situ | centered | centred | patent | good | normal | clear | flat | quiet | ++ | +++
  | {not,not yet,not fully,not completely,partially,partly,almost,nearly,mostly,largely,incompletely,markedly,significantly,greatly,considerably,substantially,slightly} {resolved,regressed,absorbed,resorbed,reabsorbed,healed,closed,disappeared,cleared,subsided}
  | {partial,incomplete,near,near complete,almost complete,no} {resolution,regression,absorption,resorption,closure,healing} {of,} | 阳性 | 少量 | 少许 | 轻度 | 中度 | 重度
  | 散在 | 大量 | 仍 | 有 | 可见 | 见 | 存在 | {部分,大部分,未,未完全,较前}{吸收,消退}
# These can also be part of a name, as in "decreased appetite".
describes: "increased | decreased | reduced | small | early | old | worsening | persistent | multiple"
# What a finding's other eye can be said to have: "2+ OD, trace OS".
grades: >-
  + | ++ | +++ | (+) | {1,2,3,4}+ | +ve | positive | pos | present | yes | y | true | trace | tr | mild | minimal
  | slight | moderate | mod | marked | severe | few | a few | several | multiple | some | small | large
  | persistent | persists | active | dense | early | less | more | also | too | 阳性 | 有 | 少量 | 轻度 | 中度 | 重度
normal: "normal | clear | wnl | nad | dry | flat | quiet | n/a | na | nt | not {assessed,examined,tested} | no view | 正常 | 透明"
article: "a | an | the | her | his"
number: "0"
level: "upper | lower"
sign: "+ | (+) | (-) | +ve | -ve | [ ] | [x] | ☐ | ☑ | ☒"

# Assertion
# Phrases that only look like cues.
nothing: >-
  {no,without,not} {,any} {,significant,interval,significant interval,appreciable,definite,further} {change,changes,increase,decrease,improvement,progression,worsening,reduction,growth,enlargement,response,benefit,relief} {in,of,to,from,with}
  | no {,significant,interval} change | no {improvement,better,worse,progression,doubt,response}
  | not {only,necessarily,just,changed,improved,improving,worse,better,controlled,well controlled,responding,responsive}
  | {advised,told,asked} to {attend,come,come in,present} {because of,due to}
  | not {,yet} {,visually,clinically} significant | not {bothered,troubled} by | not {,been} {due,related} to
  | {with or,with and} without | without {difficulty,contrast,correction,glasses,complication,complications,incident}
  | whether or not | gram {negative,-negative} | no {,known} {cause,explanation,reason} {of,for}
  | {non,non-} {specific,granulomatous,healing,healed,clearing,resolving,progressive,tender,central,significant}
  | history of {,the} {present,presenting} {illness,complaint} | history and physical | history taking
  | {day,days,week,weeks,month,months,year,years,hour,hours} {,'} {history,hx} {of,} | {day,week,month} h/o
  | {year,years,yr,month,months,week,day} {,-} old | {for,over,in,during,within} the {past,last} | prior to
  | not {successfully,adequately,well} | {chief,main,primary} {concern,concerns} {of,about} | {non,non-,not} visually
  | {subsequently,then,later} had | in order to | {evidence,criteria,findings,support} for | diagnosed with | in the way of | short of
  | as {,soon as,much as} possible | if {any,so} , | {no,not} {.,#} {1,2,3,4,5} | {prevent,preventing,avoid,slow,risk of} {,further} {worsening,progression} of
  | likely {explains,explain,accounts for,causing,the cause of,responsible for} | free {fluid,air,floating}
  | {mother,father,parents,daughter,son,sister,brother,family,mom,mum} {,has,had} {noticed,noted,notes,reports,reported,states,stated,says,brought,denies,denied,was counselled,was counseled,was informed}
  | {accompanied by,brought by,brought in by,per,according to,with,by,to} {,her,his,the} {mother,father,parents,daughter,son,sister,brother,family,mom,mum}
  | family {doctor,physician,practice,medicine} | {vs,versus} {last,prior,previous} | post {-,} menopausal
  | 无{,明显}{变化,改善,好转,诱因,进展} | 未见{,明显}{变化,改善,好转} | 无痛性 | 无法 | 不适 | 无菌 | 现病史
denies: >-
  no | without | w/o | with no | never | nor | neither eye | not {think,believe,feel} {that,} | neither | nil | none of | absence of | lack of | free {of,from}
  | {not aware,unaware} of | no {,further} recurrence of | rather than | instead of | clear of | ø | ∅ | no longer | {no,without,w/o} {,any} {evidence,sign,signs,findings,e/o} {of,for,to suggest,suggesting,suggestive of,}
  | {not,n't,never} {,currently} {have,had,has,having,show,shown,reveal,demonstrate,see,find,detect,identify,notice,noticed,note,report,reported,experience,experienced,develop,developed,exhibit,endorse,describe,suggest,use,using,take,taking,wear,wearing,feel,appreciate,require,need,receive,received,undergone}
  | not {,been} {on,in,associated with,accompanied by,treated with,complain of,complaining of,known to have,consistent with,suggestive of,give a history of,appear to have}
  | not {found,noted,felt,thought,shown,appear,seem} to {have,be,be in,represent}
  | not {experiencing,showing,demonstrating,reporting,visualize,indicate,contain,recall,observe,admit to}
  | {no,without} {,any} {radiographic,radiologic,radiological,sonographic,echocardiographic,histologic,histological,mammographic,ct,mri,mr,ecg,ekg,clinical,convincing,definite,definitive,objective} {evidence,signs,findings} {of,for,to suggest}
  | {no,without} {suggestion,indication,suspicion,features,stigmata,episodes,symptoms} of | no {suspicion,concern} for
  | {not,n't} {,been} {demonstrated,revealed,identified,detected,complained of,suffered,suffer from,exhibited,seen any,noticed any,get,produce,cause,support,confirm,display,disclose}
  | {not,n't} {,appear to,seem to} {be any,been any} | not {complaining of,diagnostic of,indicative of,compatible with,complicated by}
  | {uninvolved,not involved} by | nothing {suggestive,suspicious,indicative} {of,for} | {not,n't} present with
  | {devoid,void} of | exclud{es,ed} {a,an,any} | {absent,lacks,lacking} any | lacks | sans | w/out
  | nothing to {suggest,indicate} | {cannot,could not,unable to} {see,find,detect,identify,appreciate,elicit,palpate}
  | {fails,failed} to {show,reveal,demonstrate} | no {complaints,complaint,c/o} {of,}
  | {rules,ruled} {,her,him,the patient} out {for,} | 无 | 未见 | 没有 | 未及 | 未发现 | 未查见 | 未出现
  | {可,可以,基本}排除 | 不伴 | 未诉 | 无明显 | 已排除 | 未行 | 未予 | 未用 | 未接受 | 从未 | 未曾 | 未伴 | 不存在
# These deny a whole list, however its items are worded.
denies_all: >-
  den{y,ies,ied,ying} | {negative,neg,-ve,unremarkable,unrevealing,nonreactive,non-reactive} for
  | {no,without,without any} {,serious,major,other,ocular,postoperative,intraoperative} {complications,complication,adverse events,adverse effects,side effects} {such as,including,like}
  | {,pertinent} negatives {,include} | 否认
# These reach only the next few words.
denies_next: >-
  not | n't | non | non- | (-) | [ ] | ☐ | -ve | neg | negative | absent | resolved | 不 | 未 | 非
clears: "{,complete} {resolution,resorption,reabsorption,absorption,regression,disappearance,closure,healing,clearance,clearing} of | {complete,full,total} {resolution,regression} | closed the | no {problems,issues,trouble} with"
denied: >-
  0 | (-) | [ ] | ☐ | -ve | neg | negative | absent | none | nil | n | no | never | nkda | nka | false | denied | denies | free | -free | not
  | {not,no longer,never} {,been,be,clearly,definitely} {heard,palpable,palpated,seen,present,found,noted,detected,observed,identified,visible,evident,appreciated,demonstrated,reported,elicited,visualized,visualised,performed,done,given,used,attempted,shown,apparent,appreciable,audible,auscultated,encountered,recorded,documented,isolated,detectable,demonstrable,identifiable,suggested,felt,experienced,required,undertaken,carried out,administered,started,prescribed}
  | {cannot,could not,can not} be {seen,found,identified,detected,demonstrated,appreciated,elicited,palpated,visualized,visualised}
  | {came back,returned,tested,proved} negative | {nonreactive,non-reactive,undetectable,lacking}
  | none {seen,noted,identified,detected,present,reported} | ruled out | excluded | 阴性 | 无 | 未见 | 否 | 已排除 | 未引出
# These are said of a mention only as the answer to it: "SRF: no", "SRF in the right but not the left".
bare: "0 | n | no | not | never | false | free | 无 | 未见 | 否"
healed: "closed | sealed | healed | 闭合"
resolved: >-
  resolved | disappeared | gone | cleared | subsided | resorbed | reabsorbed | absorbed | regressed | vanished
  | {re-,re}{epithelialized,epithelialised} | dried up | went away
  | {not,no,never} {recur,recurred,recurrence} | 消失 | 消退 | 吸收 | 已愈
doubts: >-
  ? | ?? | +/- | ± | possibl{e,y} | poss | probabl{e,y} | prob | likely | unlikely | presumed | presumably
  | suspect | suspected | {suspicion,suspicious,concern,concerns,concerning,worrisome} {of,for,about}
  | questionable | question of | query | equivocal | doubtful | doubt | perhaps | maybe | r/o | {,to} rule out
  | to exclude | {cannot,can not,can't,could not,unable to,difficult to} {,fully,entirely,completely} {exclude,rule out,r/o}
  | {may,might,could} {have,be,represent,indicate} | suggestive of | suggest{s,ing} | possibility of
  | {unclear,uncertain,unsure,not sure,not clear} {if,whether} | ddx | differential {,diagnosis,diagnoses} {,includes,include}
  | {is,was} either | vs | versus | evaluate for | {low,no high} {suspicion,likelihood,probability} {of,for}
  | 可疑 | 疑似 | 疑为 | 疑 | 怀疑 | 考虑 | {不,不能,未能,不可}{排除,除外} | 待排除 | 排除 | 可能
# These doubt a diagnosis, and not the complaint that is being looked into.
queries: "{evaluation,eval,work-up,workup,investigation} {of,for} | {considered,thought,believed,presumed} {,it,this} to be"
queried: "workup | work-up | work up | {was,were} considered"
doubted: >-
  ? | ?? | (?) | suspect | suspected | suspicion | possible | probable | likely | unlikely | questionable
  | equivocal | doubtful | uncertain | unclear | vs | versus
  | {cannot,can not,can't,could not,not,not yet,to,should,must,needs to} {,be,been} {,fully,entirely,completely} {excluded,ruled out}
  | 待排 | 待排除 | 待查 | 待定 | 可能 | 可能性大 | 可疑 | {不,不能,未能}{排除,除外}
versus: "vs | versus"
recalls: >-
  {,past,prior,previous} {,medical,ocular,surgical} {history,hx} {of,} | h/o | hx/o | pmh | pmhx | poh | pohx
  | {history,hx} {is,was,} {significant,notable,remarkable,positive} for
  | previously {,been} {diagnosed,treated} {with,for} | 既往 | 既往有 | 曾 | 曾经 | 曾有 | 曾患
# These reach only the next few words.
recalls_next: >-
  previous | previously | prev | prior | past | former | formerly | ex- | remote | childhood
  | used to {have,get,wear,take,use,be} | quit | gave up
old: "old | 陈旧性"
# A visit for an operation is about its eye.
post_op: "pod | pow | pom | post {,-} op | {postoperative,post-operative} {day,week,month,visit,check,review}"
examples: "such as | including"
status_post: "s/p | status {,-} post | 已行 | 曾行"
# These make history of a treatment only.
had: >-
  had | {was,were} on | recover{ing,ed} {,well} from | wore | post | post- | post {,-} op | p/o | {has,have,had} {,already} {had,undergone} | stop | stopped
  | discontinue{,d} | d/c | off | last | failed | 上次 | 末次 | 停用
behind_us: "后 | 术后 | stopped | discontinued | within the {last,past} year | last year"
taking: "on | taking | using | {treated,controlled,managed} {with,on,by}"
repaired: "repaired | repair | reattached | 复位术后"
recalled: >-
  in the past | previously | {as a,when a} child | in {childhood,infancy,youth} | history | hx
  | {years,yrs,year,yr,y} {ago,back,earlier,previously,prior} | years before | 史 | 病史 | 手术史 | 年前
today: "now | today | currently | this visit | 今日 | 今天 | 目前 | 现"
current: >-
  now | today | currently | current | presently | new | ongoing | this {visit,morning,time}
  | present{s,ed,ing} {,with} | here | c/o | complain{s,ed,ing} | on {exam,examination} | 现 | 目前 | 今 | 今日 | 今天 | 本次
complains: "present{s,ed,ing} with | referred with | admitted with"
relative: >-
  {family,fam} {,ocular,medical,eye} {history,hx,h/o} {of,} | fhx | fh | fohx | foh | fmhx | f/h
  | {family,fam} {,ocular,medical} {history,hx} {is,was,} {significant,notable,positive} for
  | mother | father | mom | mum | dad | parent{,s} | sister{,s} | brother{,s} | sibling{,s} | twin
  | son | daughter | aunt | uncle | cousin | niece | nephew | grand{mother,father,parent,parents,ma,pa}
  | mgm | mgf | pgm | pgf | relative{s} | {a,degree} relative | family member{,s} | in {the,her,his} family
  | 母亲 | 父亲 | 父母 | 其母 | 其父 | 妈妈 | 爸爸 | 姐姐 | 妹妹 | 哥哥 | 弟弟 | 兄弟 | 姐妹 | 祖父 | 祖母
  | 外祖父 | 外祖母 | 爷爷 | 奶奶 | 外公 | 外婆 | 儿子 | 女儿 | 家族史 | 家族中 | 家族
# All that follows in the sentence may never happen.
supposes: >-
  if | unless | in {case,the event} {of,} | should {she,he,they,you,there,the,this,any,symptoms,it}
  | {or sooner,or earlier} {prn,with,for} | to report any | {understands,accepts,aware of} {,the} possibility of
  | complications of {,the} {surgery,procedure,operation,injection,treatment} {,may,can} include
  | {post-injection,post injection,post-op,postoperative,return,discharge} instructions {,given,reviewed} :
  | risks | complications {include,including,such as} | {possible,potential} complications
  | {return,rtc,call,come back,come in,seek care,attend,present,contact us} {,immediately,urgently,sooner,asap,stat,promptly,prn,the office,the clinic,us,to clinic} {with any,for any,with new,for new,with worsening,for worsening}
  | {return,rtc,call,come back} {immediately,urgently,sooner,asap,stat,promptly,prn,right away,at once}
  | call {,us,the office,the clinic} {for,with} | {advised,told,instructed,asked,knows} to {return,call,report,seek,come,attend,contact,present}
  | {watch,watch out,look out,watching} for | warn{ed,ing,ings} | precautions | safety {net,netting,netted}
  | {counselled,counseled,educated,advised,cautioned,instructed} {on,about,of,re,regarding} {,the} {signs,symptoms,s/s,s/sx}
  | {discussed,reviewed,explained} {,the} {signs,symptoms,s/s,s/sx} | r/b/a | rba
  | 如 | 若 | 如果 | 如有 | 一旦 | 告知 | 警惕 | 风险包括 | 可能{出现,发生,导致}
# These suppose a short list only.
# With one of each, a sentence tells what to look out for.
told: "discuss{,ed,ing} | explain{,ed} | educated | counsel{ed,led} | taught | informed | advised | warned | 告知 | 交代"
reviewed: "reviewed | given | provided"
symptoms: "signs | symptoms | s/s | s/sx | sx | signs and symptoms | complications | risk | risks | 症状"
prompts: >-
  {should,would,must} {prompt,warrant,trigger,require} | warrants | {return,rtc,call,come back} {immediately,urgently,sooner,asap,stat,promptly,right away,at once}
  | {及时,立即,随时}{就诊,复诊,就医}
foresees: >-
  risk {of,for,factor for,factors for} | {prn,as needed} for | at risk | chance of | prevent | preventing | prevention of | avoid
  | prophylaxis {of,for,against} | {monitor,monitoring,screen,screening,check,observe} for
  | {may,might,could,can} {develop,cause,lead to,result in,progress to} | allerg{y,ic,ies} to
  | {allergic,adverse} reaction{,s} to | {worried,worries,anxious,asked,asks,asking,read,heard} about
  | {educated,cautioned} {on,about,re,regarding}
  | {fear,afraid,scared,frightened} of | information {on,about} | leaflet {on,about}
  | {husband,wife,spouse,partner,friend,neighbor,neighbour,colleague} {,who,also} {has,had}
  | {丈夫,妻子,爱人,朋友,邻居}{有,患,患有} | 担心 | 害怕
  | intolerant {of,to} | 预防 | 防止 | 避免 | 以防 | 筛查
allergy: "allerg{y,ic,ies} {to,} | {allergic,adverse} reaction{,s} to"
foreseen: >-
  risk | risks | precautions | warning{,s} | leaflet | prophylaxis | prevention | screening | allergy
  | 风险 | 过敏
  | 随诊
# These concern treatments and tests, not what they are for.
plans: >-
  plan | plans | planned | planning | will | would | should | may | might | could | consider
  | considering | rec | recommend{,s,ed} | advis{e,ed} | suggest | schedul{e,ed} | book{,ed} | {list,listed,booked,scheduled,referred,posted,wait-listed,waitlisted} {,her,him} for | waiting {,list} for | adv | to {start,undergo,have,be given}
  | candida{te,cy} | {eligible,suitable,due,referred,refer,referral,evaluation,assessment,consult,consultation,workup,work-up,cleared} for
  | offer{,ed} | discuss{,ed} | {second opinion,opinion} {on,about,concerning,regarding} | option{,s} | declin{e,es,ed} | refus{e,es,ed} | defer{,s,red} | hold
  | {wants,wishes,desires,requests,elects,elected,seeking,seeks,interested in,keen on,keen for,awaiting,await}
  | {thinking,asked,asks,asking,enquired,inquired,talked,spoke} about | would {like,benefit from} | hop{es,ing} for
  | need{,s} | proceed with | consent{,ed} {for,to} | next | future | upcoming | possible | pre {,-} op
  | {no,not a} {need,indication,candidate} for | prior to | before | rtc | arrange | order
  | 建议 | 拟 | 拟行 | 计划 | 择期 | 必要时 | 拒绝 | 考虑 | 预约 | 要求 | 暂缓 | 下次 | 可行
planned: >-
  planned | scheduled | booked | recommended | advised | offered | discussed | considered | declined
  | refused | deferred | postponed | cancelled | canceled | indicated | necessary | needed | pending
  | not {,yet} {indicated,necessary,needed,recommended,advised,feasible} | contraindicated | candidate
  | evaluation | consult | consultation | workup | work-up | tomorrow | next {week,month,visit,time}
  | {will,would,may,might,could,should} {help,improve,be} | prn | as needed | 术前
  | to be {arranged,done,performed,scheduled,booked,considered,given} | {at,on} {,a} later date
done: >-
  today | given | performed | done | administered | injected | received | underwent | completed
  | continu{e,es,ed,ing} | cont | start{,ed} | commence{,d} | begin | prescribed | taper | using | taking
  | 今日 | 今天 | 继续 | 已 | 予 | 给予
# A measurement that is aimed at, or is not today's.
aims: "goal | target | aim | aiming | expected | predicted | keep | 目标"
from: "from | 由 | 从"
earlier: >-
  from | previous | previously | prev | prior | past | last {,visit,time,exam,week,month,year} | formerly
  | baseline | tmax | t max | {max,maximum,peak,highest,untreated,pretreatment,pre-treatment} | had been
  | used to be | compared {to,with} | vs | versus | as high as | 上次 | 既往 | 由 | 从 | 原 | 最高 | 此前
was_earlier: >-
  previously | before | last {visit,time,exam,week,month,year} | {previous,prior} {visit,exam} | baseline
  | in the past | {years,yrs,year,yr} ago | -> | → | => | -->
# Beside the first visit, "the last" is the latest.
first_visit: "at presentation | initial | initially | first {visit,examination,exam}"
was: "was | were"

# Eyes
right: >-
  r/e | od | o.d. | o.d | {right,rt,r,rt.} {,-} eye | oculus dexter | (r) | 右眼 | 右侧眼
left: >-
  l/e | os | o.s. | o.s | {left,lt,l,lt.} {,-} eye | oculus sinister | (l) | 左眼 | 左侧眼
both: >-
  b/e | ou | o.u. | o.u | {both,each,either,bilateral} {eye,eyes} | neither eye | {both,the two} of {her,his,the} eyes | oculus uterque
  | {od,r,re,right,right eye} {>,>>,<,<<,=,>=,≥,more than,greater than,worse than,more so than,less than} {,the,in the} {os,l,le,left,left eye}
  | {os,l,le,left,left eye} {>,>>,<,<<,=,>=,≥,more than,greater than,worse than,more so than,less than} {,the,in the} {od,r,re,right,right eye}
  | 双眼 | 两眼 | 左右眼
# Both eyes in an order, for "respectively".
right_then_left: "{right,r,od,re} {and,&,/,+} {,the,her,his} {left,l,os,le} {,eye,eyes} | right eye and {,the} left eyes"
left_then_right: "{left,l,os,le} {and,&,/,+} {,the,her,his} {right,r,od,re} {,eye,eyes}"
# These name an eye only beside something of the eye.
initial: "r | l | re | le | be"
right_side: "right | rul | rll | rt | r | re | right {,-} sided | 右 | 右侧"
left_side: "left | lul | lll | lt | l | le | left {,-} sided | 左 | 左侧"
both_sides: "bilateral | bilaterally | bilat | b/l | both | be | both sides | 双侧 | 双"
fellow: "{fellow,other,contralateral,opposite} eye | 对侧眼 | 另一眼 | 另眼"
same: "{same,that,this} eye | 该眼"
affected: "unilateral | 单眼 | {one,only} eye | {affected,operative,operated,involved,treated} eye | 患眼 | 术眼"
one_eye: "unilateral | 单眼 | {one,only} eye"
unknown_eye: "{good,better,worse,unaffected,normal,healthy} eye | 健眼"
respectively: "respectively | 分别"
ocular: >-
  eye | eyes | ocular | lid | lids | eyelid | eyelids | brow | orbit | orbital | globe | fundus | fundi | fundal
  | pupil | pupils | cornea | corneas | corneal | lens | iris | disc | discs | optic | macula | maculae | macular
  | retina | retinal | vitreous | visual | vision | va | iop | lacrimal | nasolacrimal | canthus | rectus
  | conjunctiva | conjunctival | choroidal | 眼睑 | 上睑 | 下睑 | 眼底 | 瞳孔
not_an_eye: >-
  right {away,now,after,before,here,there,gaze,handed,-handed,hand dominant} | all right | left {gaze,handed,-handed}
  | {was,were,be,been,is,are,has,had,have,she,he,patient,pt,they,we,i,then} left | left {the,a,an,to,in,untreated,alone,open,intact,behind,without,message,before}
  | {looking,look,looks,gaze,turn,turned,tilt,tilted} {,to,to the} {right,left} | {right,left} {head,face} {tilt,turn}
  | {close,closes,closed,closing,cover,covers,covered,covering} {each,either} eye
  | {right,left} {homonymous,hemianopia,hemianopsia,hemifield} | os {calcis,trigonum,pubis}
  | {per,cervical,internal,external} os | {mg,mcg,tablet,tab,tabs,po,units,capsule} od | r/v | r/t | l/min
  | {mmol,mg,g,iu,u} / l | {deferred,referred,refer} {to,by} {,the,her,his} od | 左右
elsewhere: >-
  knee | knees | hip | leg | legs | arm | arms | hand | hands | foot | feet | ankle | ankles | wrist | elbow
  | shoulder | thigh | calf | toe | finger | ear | ears | lung | lungs | lobe | lobes | breast | kidney | renal
  | chest | abdomen | abdominal | flank | neck | back | extremity | extremities | limb | limbs | ventricle
  | ventricular | atrium | atrial | carotid | femoral | cerebral | parietal | occipital | frontal | pleural
  | by mouth | tablet{,s} | oral | orally | po | systemic | intravenous | iv | subcutaneous | 口服 | 静脉滴注 | pulmonary | basilar | hemisphere | groin | cheek | jaw | 膝 | 下肢 | 上肢 | 肺 | 耳 | 肾 | 手 | 足

# Dates, by the words just before them
born: "dob | d.o.b | d.o.b. | born | date of birth | birth {,-} date | birthdate | birthday | 出生 | 出生日期 | 生日 | 生于 | 出生年月"
visit: >-
  date | dated | dos | visit | {visit,exam,examination,clinic,encounter,service,note,consultation,consult,assessment,report} date
  | date of {,the} {visit,service,exam,examination,clinic,encounter,consultation,consult,assessment,note,review}
  | {seen,examined,presented,attended,reviewed,evaluated,admitted,returned,saw} | today | clinic | note | encounter
  | 日期 | {就诊,检查,门诊,记录,入院,复诊,随访}{日期,时间} | 就诊 | 门诊 | 初诊
maybe_visit: "follow {,-} up | followup | f/u | fu | review | recheck | appointment | 复诊 | 复查 | 随访"
# The date of the note only where it has no other.
written: >-
  date of {,the} {surgery,operation,procedure,admission,discharge,dictation} | {surgery,operation,procedure,admission,discharge} date
  | signed | dictated | typed | printed | transcribed | created | updated | {手术,出院,打印}{日期,时间}
coming: >-
  next | rtc | return | scheduled | schedule | booked | planned | plan | will | due | until | expires | expiry
  | exp | rebook | see again | listed | 下次 | 预约 | 拟于 | 定于 | 计划
gone_by: "last | previous | prior | past | prev | {compared,comparison} {to,with} | from | 上次 | 末次 | 既往"
lasting: "for | x | since"
onset: "{referral,onset,injury,start} date | first {dx,diagnosed} | since | onset | began | started | starting | beginning | 自 | 起"
