"""What `deidentify` takes out of a note, and what it leaves."""

import re
import tempfile
from datetime import date, timedelta
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import eyevidence


def cleaned(text, **options):
    with tempfile.TemporaryDirectory() as folder:
        note = Path(folder, "note.txt")
        note.write_text(text, encoding="utf-8")
        result = eyevidence.deidentify(note, Path(folder, "out"), **options)
        assert result.problems == []
        output = Path(result[0].output).read_text(encoding="utf-8")
    return re.sub("EV-[A-Z]{14}", "EV", output)


# Each identifier is written as {what it is|what stands in for it}.
MARKED = re.compile(r"\{(.*?)\|(.*?)\}", re.DOTALL)
SENTENCES = [
    "She was treated at {Mass General|[PLACE]} with Pagenax",
    "Aadhaar: {4821 7730 9915|[ID]}, and his is {5930 1184 2276|[ID]}",
    "患者留下微信 {oyjg1957|[ID]}",
    "Seen with Smt. {Lakshmi|[NAME]} today",
    "rx sent to the shop on {elm st|[PLACE]}.",
    "He stays at {Flat 2/1|[PLACE]}, up the stairs",
    "Seen by Dr {Oluwaseun Adebayo-Okonkwo|[NAME]} and Mr {van der Merwe|[NAME]}.",
    "{Priya Raman|[NAME]} and {Thandiwe|[NAME]} came with {Zhiqiang He|[NAME]}",
    "spoke to {john smith|[NAME]} and dr {o'malley|[NAME]}; f/u w/ {kowalczyk|[NAME]} in 2 wks",
    "A 67-YEAR-OLD MAN, {HAROLD FINCH|[NAME]}, REFERRED BY DR. {ROOT|[NAME]}.",
    "{O'Brien, Patrick J.|[NAME]} reviewed it with {T. Nakamura|[NAME]}'s fellow.",
    "{Mark Brown|[NAME]} has a brown iris. {Brown|[NAME]}'s vision is good.",
    "Mr {Fuchs|[NAME]} has Fuchs dystrophy. Mrs {Walker|[NAME]} uses a walker.",
    "Mr {Parkinson|[NAME]} has Parkinson's disease.",
    "Her daughter {Siobhan|[NAME]} rang.\n\nYours sincerely,\n\n{Kwabena Tetteh|[NAME]} FRCOphth",
    "Signed by {Hope Stone|[NAME]}, MD. HVF MD -3.2 dB.",
    "Thanks to {José Álvarez|[NAME]} and {Иванов|[NAME]} for their help with the patient.",
    "Clinic A\n{DOE,JANE|[NAME]}\n{Oluwaseun, Priya|[NAME]} came.",
    "Ms {Ma\u200bson|[NAME]} is well.",
    "Treated at {St. Anne's Hospital in Dayton, OH|[PLACE]} and at {Harbor Point|[PLACE]}.",
    "seen at {moorfields eye hospital|[PLACE]}, lives at {14 acacia avenue, leeds ls1 4ab|[PLACE]}",
    "She lives in {Little Snoring|[PLACE]} and works for {Marks & Spencer|[PLACE]}.",
    "Post to:\n{12 Mill Lane\nNether Wallop\nHampshire\nSO20 8EG|[PLACE]}",
    "Home is {736 Cambridge St., Brighton, MA 02135|[PLACE]}. ZIP {48104|[PLACE]}.",
    "Ring {(954) 555-0142|[PHONE]}, {+44 20 7946 0958|[PHONE]} or {07700 900123|[PHONE]}.",
    "Write to {s.o'neill@example.co.uk|[EMAIL]}, see {https://example.org/p?id=4|[URL]}.",
    "SSN {078-05-1120|[ID]}, NHS No: {943 476 5919|[ID]}, member ID {W123456789|[ID]}.",
    "Implant S/N {2C1047 033|[ID]}, VIN {1HGCM82633A004352|[ID]}, IP {10.2.33.41|[ID]}.",
    "Reg {AB12 CDE|[ID]}, licence {D4471-22|[ID]}, acct# {55-1029|[ID]}.",
    "MRN: {00482913|EV}. Notes for {00482913|EV} were found.",
    "A {92|90+}-year-old, aged {ninety-two|90+}, {96|90+}F. An 89-year-old. Axis 95.",
    "Seen on {6/22|[DATE]} and on {4/10|[DATE]}; injected {4/22|[DATE]}. Surgery on {6/12|[DATE]}.",
    "Seen {Tues 18th|[DATE]}, back {Fri 4/22|[DATE]} or on the {25th|[DATE]} in clinic.",
    "Born in {1929|[DATE]}. Her son was born in 1960. DOB {2 July 1931|[DATE]}.",
    "{Ann Lee|[NAME]}, {2 July 1951|[DATE]}, was seen on {2024-01-10|T0}.",
    "Injected on {10 January 2024|T0}, {Jan 24th, 2024|T+14d} and {2024-02-07T10:30:00Z|T+28d}.",
    "Seen {14/03/2024|T+13d} and {01/03/2024|T0}.",
    "Seen {03/04/2024|[DATE?]}, in {March 2019|2019}, on {5 May|[DATE]} and in 2021.",
    "患者{王秀英|[NAME]}，女，68岁，由女儿{李娜|[NAME]}陪同，{张|[NAME]}主任查房。",
    "{刘志强|[NAME]}昨天来电。姓名：{欧阳建国|EV} 年龄：{91|90+}岁",
    "身份证号：{11010519491231002X|[ID]} 电话：{13812345678|[PHONE]}，{010-58269911|[PHONE]}",
    "住址：{北京市朝阳区建国路88号3号楼502室|[PLACE]}。曾就诊于{复旦大学附属眼耳鼻喉科医院|[PLACE]}。",
    "{2024年3月18日|T0}手术，{二〇二四年四月一日|T+14d}复查，{2023年5月|2023年}起病。",
    "{李四|[NAME]}于昨日入院，邮箱{zhang@163.com|[EMAIL]}，来自{香港|[PLACE]}。",
    "手机{１３９００００１２３４|[PHONE]}，其母享年{九十三|90+}岁。",
]
KEPT = [
    "IOP at the last visit was 12/14; on 14/17; pain on 3/10 scale; seen 6/12; on the 3rd day.",
    "Fuchs endothelial dystrophy, Descemet folds, sub-Tenon's block, Bruch's membrane, Amsler.",
    "Charles Bonnet syndrome; Marcus Gunn pupil; Weiss ring; Bell's palsy; Stevens-Johnson.",
    "A Lester pusher, Westcott scissors, an Ahmed valve, SN60WF by Barrett Universal II.",
    "Eylea, Vabysmo, Ozurdex, Xalatan and Plaquenil, as in MARINA and the Rotterdam Study.",
    "VA 6/12, 20/40-2, on 6/9 line; IOP 14/17, 12/12 by Goldmann; review 4/52; OCT 12 weeks.",
    "-3.25 -1.00 x 180; CCT 545/550; epi 1:100000; 500-1000 mg; 2019-2021; H35.3211; NCT03823287",
    "MILD DR NOTED. IRMA. MR OD PLANO. PATIENT WILL RETURN. MAY NEED LASER IN EYE CLINIC.",
    "Iris Brown, Conj White. Rose Bengal negative. Will review in Glaucoma Clinic. Mark the axis.",
    "A Japanese man from India with a Glasgow Coma Scale of 15 takes St. John's wort.",
    "pt c/o blurry va od x 2 wks. no srf. s/p ppv, mp, el. frank pus. cont pf qid",
    "Name, age and address were checked.\nDate, time and site confirmed.\nPlan, review",
    "Whipple's disease, Budd-Chiari, Baker's cyst, Hoffman's reflex, a Gleason 7 tumour.",
    "Café au lait spots, de novo, in Sjögren syndrome.",
    "患者3月前于当地医院诊断白内障，高度近视，黄斑水肿，房水清，周边网膜平，余未见异常，康复良好。",
    "患者平卧，予康柏西普、马来酸噻吗洛尔。祖母有青光眼。术后1月复查，医生建议转上级医院。",
]


@pytest.mark.parametrize("marked", SENTENCES)
def test_identifiers_go_and_every_other_word_stays(marked):
    assert cleaned(MARKED.sub(r"\1", marked)) == MARKED.sub(r"\2", marked)


@pytest.mark.parametrize("text", KEPT)
def test_clinical_text_is_unchanged(text):
    assert cleaned(text) == text


def test_the_order_of_day_and_month_can_be_given():
    text = "Seen 03/04/2024 and 03/05/2024."
    assert cleaned(text, date_order="dmy") == "Seen T0 and T+30d."
    assert cleaned(text, date_order="mdy") == "Seen T0 and T+1d."


@settings(max_examples=25)
@given(
    first=st.dates(date(1990, 1, 1), date(2030, 1, 1)),
    days=st.integers(1, 4000),
    form=st.sampled_from(
        ["%Y-%m-%d", "%d %B %Y", "%b %d, %Y", "%d-%b-%Y", "%Y年%m月%d日", "%d.%m.%Y"]
    ),
)
def test_any_two_dates_keep_their_interval(first, days, form):
    later = first + timedelta(days)
    assert cleaned(f"On {later:{form}}, not {first:{form}}.") == f"On T+{days}d, not T0."
