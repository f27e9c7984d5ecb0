"""Figures as people say them, type them, and as a recogniser writes them."""

from datetime import date, time

import pytest

from vamos.spoken import clauses, find_figures, parse_value, sentences

TODAY = date(2026, 3, 2)  # a Monday

# kind, value: texts that hold it, separated by "|"
HOLDS = {
    ("money", "214.07"): """$214.07|it's $214.07.|two hundred fourteen dollars and seven cents|
        two hundred and fourteen dollars, and seven cents|214 dollars 7 cents|$214 and 7 cents|
        two fourteen oh seven|you owe 214.07|214.07 dollars|USD 214.07|**$214.07**|$ 214.07|
        two hundred fourteen point oh seven|two hundred fourteen oh seven|$214.07 cents|
        two-hundred-fourteen dollars and seven cents|two hundred fourteen and seven cents|
        214 dollars and 07 cents|two hundred fourteen dollars oh seven|$２１４.０７|
        card ending in four two four two two hundred fourteen dollars and seven cents|
        account 4821, $214.07|Two hundred, fourteen dollars and seven cents|
        in March two hundred fourteen dollars and seven cents|March 3rd 214 dollars 7 cents""",
    ("money", "1214.07"): """$1,214.07|$1214.07|twelve hundred fourteen dollars and seven cents|
        one thousand, two hundred and fourteen dollars and seven cents|twelve fourteen oh seven""",
    ("money", "12.50"): "twelve fifty|twelve dollars fifty|$12.5|twelve and a half dollars",
    ("money", "1.50"): "a buck fifty|a dollar fifty|a dollar and fifty cents",
    (
        "money",
        "50",
    ): "fifty bucks|a 50-dollar fee|a fifty-dollar fee|I'll pay 50 today|50$|$50 2 times",
    ("money", "1200"): "$1.2k|twelve hundred dollars|1.2 thousand dollars|1,200 bucks",
    ("money", "0"): """no dollars|your balance is zero|a zero balance|$0.00|you owe nothing|
        you don't owe anything""",
    ("money", "0.01"): "one cent|a penny|1¢",
    ("money", "82.41"): "eighty two dollars forty one|eighty two U.S. dollars and 41 cents",
    ("money", "3400000000"): "three point four billion dollars|$3.4 billion",
    ("money", "600000"): "zero point six million dollars|six hundred grand",
    ("money", "4216.01"): "forty two hundred and sixteen dollars and one cent",
    ("money", "12340000"): "twelve million three hundred forty thousand dollars",
    ("money", "135"): """January $120 February $135|one twenty, one thirty-five, and one forty|
        the bills were 120, 135, 140|one thirty five dollars|February 135 dollars""",
    (
        "date",
        "2026-03-03",
    ): """March 3rd|march third|March 3|Mar. 3|the 3rd of March|3 March|the 3rd|
        on the third|3/3/2026|3/3/26|3/3|2026-03-03|tomorrow|Tuesday|this Tuesday|March the third|
        Tuesday, March 3rd, 2026|March third twenty twenty six|3rd of this month|03-Mar-2026|
        March third two thousand and twenty-six|Tuesday the 3rd|tomorrow morning|in one day|
        March 3 at 7 pm|March 3, 7:30 pm|March 3 7:30 pm|march three seven thirty pm|
        for 2 March 3rd|
        March 3rd, 2000 dollars|2026-03-03T19:30:00|from March 1st to the 3rd|March 1st-3rd""",
    ("date", "2026-03-02"): "today|later today|tonight|this evening",
    ("date", "2026-03-04"): "the day after tomorrow|day after tomorrow|2 days from now",
    ("date", "2026-03-13"): "next Friday|Friday next week|next week Friday|a week from Friday",
    ("date", "2026-02-27"): "last Friday|three days ago|this past Friday|27/2/2026|the 27th",
    ("date", "2026-04-05"): "the 5th of next month|April fifth|5th April|next month on the 5th",
    ("date", "2026-03-31"): "March thirty-first|March thirty one|the end of the month",
    ("date", "2026-05-01"): "May first|due may first|the first of May|May 1",
    ("date", "1985-06-30"): "June thirty nineteen eighty five|June 30, '85|6/30/85|30 June 1985",
    ("date", "2012-06-30"): "june thirty two thousand twelve|the thirtieth of june twenty twelve",
    ("date", "2020-03-20"): "march twenty twenty twenty|March twentieth twenty twenty",
    ("time", "19:30"): """7:30 pm|7:30PM|7:30 p.m.|7.30 pm|730 pm|7 30 p m|seven thirty P.M.|19:30|
        half past seven|half past 7 in the evening|evening 7:30|at seven thirty|7:30|at 7.30|
        nineteen thirty|seven-thirty tonight|for two seven thirty pm|7-30 pm|at 730""",
    (
        "time",
        "18:00",
    ): """six o'clock|6 o"clock in the evening|6 in the evening|evening 6|6pm|at six|
        eighteen hundred hours|tonight at 6|6 or 7 pm|from 6 to 8 pm|6-8 pm|six oclock g m t""",
    ("time", "12:45"): "quarter to one|a quarter to 1 in the afternoon|fifteen minutes to one pm",
    ("time", "13:15"): "quarter past one|one fifteen|quarter after one",
    ("time", "12:00"): "noon|12 noon|12 pm|afternoon 12|midday",
    ("time", "00:00"): "midnight|12 am|twelve midnight|00:00",
    ("time", "21:50"): "ten to ten pm|9:50 at night|nine fifty in the night",
    ("time", "02:58"): "two mins to three am",
    ("time", "09:04"): "nine o four|9:04 am|oh nine oh four hours|morning 9:04",
    ("number", "1"): "one ticket|a table for one|1 person|just one|one more extension",
    ("number", "2"): """for 2 at 7 pm|for two, March 3rd|two 50-minute slots|2-3 days|for 2 7 pm|
        zip 19103, two bills are due|party of two.|for 2 on the 3rd|a table for 2.Is that right""",
    ("number", "12"): "twelve instalments|a 12-month plan|a dozen|twelve $50 payments",
    ("number", "1250"): "1,250 kWh|1250kWh|twelve hundred fifty kilowatt hours",
    ("number", "4.5"): "4.5 stars|four point five|four and a half",
    ("number", "-25"): "minus twenty five|-25|negative 25 degrees",
    ("number", "10"): "10%|ten percent",
    ("digits", "4821-39070"): """4821-39070|482139070|4821 39070|4821, 39070|4-8-2-1-3-9-0-7-0|
        four eight two one three nine zero seven zero|4, 8, 2, 1, 3, 9, 0, 7, 0|
        four eight two one, dash, three nine oh seven oh|
        forty-eight twenty-one, thirty-nine oh seventy|
        Four. Eight. Two. One. Three. Nine. Zero. Seven. Zero.|account 482,139,070|
        four eight two one, um, three nine oh seven oh, oh and my zip|4821 dash 39070|
        4821-39070, 19103|it's 4821 3907 0|four eight two one three nine oh seven oh one moment""",
    ("digits", "415-775-7644"): """(415) 775-7644|415.775.7644|+1 415-775-7644|1-415-775-7644|
        four one five double seven five seven six double four|415-775-7644 ext. 3""",
    ("digits", "+44 20 7636 1788"): "+44 20 7636 1788|plus forty four two oh 7636 1788",
    ("digits", "00742"): "007-42|double oh seven four two|oh oh seven forty-two",
    ("digits", "4242"): "ending in 4242|forty-two forty-two|****4242|card x4242|4242 is your card",
    ("digits", "8000"): "eight triple zero|eight thousand",
    (
        "email",
        "ann.lee42@example.com",
    ): """Ann.Lee42@Example.com.|ann dot lee forty two at example dot com|
        it's A-N-N dot L-E-E 4 2 at example.com|I have a double n dot lee 42 at example dot c o m|
        send it to ann.lee42 at example.com, right?|
        ann dot lee42@example.com|<ann.lee42@example.com>|
        a, n, n, dot, l, e, e, four, two, at example, dot com|ann.lee42@example.com.Is that right|
        a as in apple, n, n dot lee 42 at example dot com""",
    ("email", "kt7-mpp-4@gmail.com"): "k t seven hyphen m p p dash four at g mail dot com",
    (
        "email",
        "mary-jo_b@mail.example.co.uk",
    ): "mary-jo underscore b at mail dot example dot co dot uk",
    ("email", "a.jk@web.de"): "The address is a dot j k at w e b dot de.",
    ("email", "johnsmith@gmail.com"): "my email is john smith at gmail dot com",
}
LACKS = {
    ("money", "214.07"): "$1,214.07|$214.70|$2,140.70|214.07 kWh|twelve hundred fourteen oh seven",
    ("money", "214"): "$214.07|214 kWh|two hundred fourteen dollars and seven cents|214%",
    ("money", "2"): "a table for 2|two tickets",
    ("money", "4242"): "the card ending in 4242",
    ("number", "3"): "March 3rd|March 3|3 pm|$3|3:30|the third|3/14/2026|13|three hundred|A3|3.5",
    ("number", "20"): "the twenty first floor|twenty-one|March 2026|twenty dollars",
    ("number", "1"): """one moment|no one|which one|one second|the one on file|that one is due|
        one more thing|a one-time fee|one of your cards|one by one|1. Pay\n2. Leave""",
    ("number", "2"): "one second|the second bill",
    ("number", "0"): "oh, I see|oh no",
    ("digits", "4821"): "4821-39070|48213|four eight two one three|1 4821|$4821",
    ("date", "2026-03-02"): """How can I help you today?|the second bill|the second is $135|
        the day after tomorrow|March 2nd, 2025|March 22nd|March twenty-second|in March two bills""",
    ("date", "2026-05-01"): "you may first pay",
    ("date", "2026-03-03"): "the day after tomorrow|3rd Street|April 3rd|the 3rd of next month",
    ("time", "07:30"): "7:30 pm|seven thirty in the evening|evening 7:30|$7.30",
    ("time", "19:00"): "7:30 pm|half past seven|07:00|7 tickets|7 am|Good evening 7 is fine",
    ("time", "10:50"): "from ten to eleven am|10 to 11 am",
    ("email", "lee@example.com"): "ann.lee@example.com|ann dot lee at example dot com",
    ("email", "us@example.com"): "visit us at example dot com",
}


def cases(table):
    return [(*key, text.strip()) for key, texts in table.items() for text in texts.split("|")]


def holds(text, kind, typed):
    return any(f.matches(kind, parse_value(kind, typed)) for f in find_figures(text, TODAY))


@pytest.mark.parametrize(("kind", "typed", "text"), cases(HOLDS))
def test_reads(kind, typed, text):
    assert holds(text, kind, typed), find_figures(text, TODAY)


@pytest.mark.parametrize(("kind", "typed", "text"), cases(LACKS))
def test_does_not_read(kind, typed, text):
    assert not holds(text, kind, typed), find_figures(text, TODAY)


def test_figures_say_where_they_are_and_what_was_left_out():
    text = "Pay $50 by March 3rd or on the 9th, at 7:30, or 214.07 on Friday."
    assert [(f.text, f.kind, f.unsaid) for f in find_figures(text, TODAY)] == [
        ("$50", "money", None),
        ("March 3rd", "date", "year"),
        ("the 9th", "date", "month"),
        ("7:30", "time", "meridiem"),
        ("214.07", "money", "unit"),
        ("Friday", "date", "week"),
    ]


@pytest.mark.parametrize(
    ("kind", "text", "value"),
    [
        ("money", "$1,214.07", 121407),
        ("money", "214.1", 21410),
        ("money", "-$5", -500),
        ("date", "14 March 2026", date(2026, 3, 14)),
        ("date", "3/14/2026", date(2026, 3, 14)),
        ("time", "7:30", time(7, 30)),
        ("time", "12:15", time(12, 15)),
        ("time", "7 pm", time(19)),
        ("number", "1,250", 1250),
        ("digits", "(021) 34-5", "021345"),
        ("email", "Ann@Example.com", "ann@example.com"),
    ],
)
def test_typed_values(kind, text, value):
    assert parse_value(kind, text) == value


@pytest.mark.parametrize(
    ("kind", "text", "cause"),
    [
        ("money", "214.075", "fraction of a cent"),
        ("money", "lots", "not an amount"),
        ("money", "1,21.07", "not an amount"),
        ("money", "nan", "not an amount"),
        ("date", "01/02/2026", "ambiguous"),
        ("date", "2026-02-30", "not a day of the calendar"),
        ("date", "March 3rd", "no full year"),
        ("date", "tomorrow", "no full year"),
        ("time", "25:00", "not a time"),
        ("time", "24:30", "not a time"),
        ("time", "half past seven", "two ways"),
        ("digits", "-", "not a string of digits"),
        ("email", "ann at example", "not an e-mail address"),
        ("number", "", "not a number"),
    ],
)
def test_a_bad_value_names_its_cause(kind, text, cause):
    with pytest.raises(ValueError, match=cause):
        parse_value(kind, text)


def test_sentences_and_clauses_are_not_cut_inside_figures():
    text = (
        "Dr. Lee, you owe $1,214.07 by 5 p.m. on March 3rd, 2026. "
        "Is a.b@example.com right? At 6 p.m. Yes."
    )
    assert [text[start:end] for start, end in sentences(text)] == [
        "Dr. Lee, you owe $1,214.07 by 5 p.m. on March 3rd, 2026.",
        "Is a.b@example.com right?",
        "At 6 p.m.",
        "Yes.",
    ]
    text = "January was ten dollars and five cents, but February was $1,135 and March was $9."
    assert [text[start:end] for start, end in clauses(text)] == [
        "January was ten dollars and five cents,",
        "but February was $1,135",
        "and March was $9.",
    ]
