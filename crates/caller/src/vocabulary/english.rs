use super::calendar::{self, Calendar, Part, Sense, Shift, Topic, Unit};
use super::phrases::{Phrases, words};
use super::{Cue, Marker, Meaning, Vocabulary, international, is_tens};

pub fn vocabulary() -> Vocabulary {
    Vocabulary {
        meanings: meanings(),
        calendar: calendar(),
        markers: markers(),
        thousands_mark: ',',
        compound: |total, _, with_and, next| {
            (is_tens(total) && !with_and && (1..=9).contains(&next)).then(|| total + next)
        },
        most_hundreds: 99,
        only_after_count: words("grand"),
        currencies: words("$, £, €, dollar, dollars, buck, bucks, pound, pounds, quid, euro, euros"),
        cents: words("cent, cents, pence, penny"),
        measures: words("meter, meters, metre, metres, m"),
        suffixes: words("st, nd, rd, th, am, pm, kg, g, mg, km, cm, mm, ml, l, lb, lbs, oz, ft, mph, min, h, gb"),
        before_decimals: words(""),
        articles: words(""),
        countable: words(""),
        determiners: words(
            "the, a, an, this, that, which, no, any, every, each, some, other, another, new, old, same, last, next, \
             first, second, right, wrong, good, big, small, little, cheap, cheaper, cheapest, red, blue, black, white",
        ),
        ranked: words(
            "floor, grade, january, february, march, april, may, june, july, august, september, october, november, \
             december, of",
        ),
        how_many: words("how many"),
        everyday_letters: words(
            "a, i, g, l, m, p, ay, bee, be, see, sea, dee, gee, eye, jay, kay, el, em, en, pee, pea, cue, queue, are, \
             tee, tea, you, ex, why",
        ),
        homophones: homophones(),
        as_in: words("as in, for, like, like in, as, is for"),
        times: words("times"),
        elisions: words(""),
        clitics: words("s, t, d, m, ll, re, ve"),
        name_prefixes: words("mc, mac, o, de, di, da, du, la, le, st, al, el"),
        before_address: words(
            "s, be, was, are, use, using, used, try, to, on, under, with, as, email, mail, address, me, just, so, \
             well, sure, yep, no, right, then, it, its, write, put, probably, actually, sorry, again, simply, like, \
             one, spelled, spelt, goes, for, or, from, about, mine, now, course, contact, said, mean, think, alright",
        ),
        closers: words(
            "please, thanks, thank, is, i think, i believe, i guess, i, that, and, at, yeah, yes, okay, ok, exactly",
        ),
        connectors: words("then, and then, followed by, hang on"),
        resumers: words("and, then, and then, yes, yeah, okay, ok, so, sorry, it, s, is, followed by, the, rest"),
        nudges: words(
            "mm, hm, mhm, uh, huh, yes, yeah, yep, ok, okay, right, alright, all, sure, got, it, that, so, far, then, \
             i, have, ve, m, am, see, with, you, still, here, thanks, thank, please, go, ahead, next, after, great, \
             good, and, noted, ready, perfect, what, s, comes",
        ),
        asks_for_rest: words(
            "go on, carry on, keep going, continue, the rest, remaining, missing, more digits, cut out, cut off, \
             listening, take your time, next part, last part, second part, second half, next digits, last digits, \
             other digits, last three, last four, the digits, the numbers, after the",
        ),
        checks: words("is, was, did, say, said, correct, mean, sorry"),
        lead_ins: words(
            "and, so, ok, okay, now, then, well, alright, great, but, sorry, for, at, in, on, to, from, under",
        ),
        yes_no_openers: words(
            "do you, did you, would you, will you, are you, were you, have you, can you, could you, shall i, shall we, \
             should i, should we, can i, can we, may i, could i, is that, is this, is it, is there, does that, \
             would that, please confirm, say yes, how about, what about, how does that sound",
        ),
        open_openers: words("what, which, who, whose, where, when, why, how"),
        open_words: words("how many, how much"),
        cues: cues(),
    }
}

fn meanings() -> Phrases<Meaning> {
    international()
        .with_series(
            (0..).map(Meaning::Cardinal),
            "zero/nought/naught, one, two, three, four, five, six, seven, eight, nine/niner, ten, eleven, twelve, \
             thirteen, fourteen, fifteen, sixteen, seventeen, eighteen, nineteen",
        )
        .with_series(
            (20..).step_by(10).map(Meaning::Cardinal),
            "twenty, thirty, forty, fifty, sixty, seventy, eighty, ninety",
        )
        .with_series(
            (1..).map(Meaning::Ordinal),
            "first, second, third, fourth, fifth, sixth, seventh, eighth, ninth, tenth, eleventh, twelfth, thirteenth, \
             fourteenth, fifteenth, sixteenth, seventeenth, eighteenth, nineteenth, twentieth",
        )
        .with(Meaning::Ordinal(30), "thirtieth")
        .with_series([6, 500_000].map(Meaning::Cardinal), "half a dozen, half a million")
        .with_series(
            [12, 100, 1000, 1_000_000, 1_000_000_000].map(Meaning::Scale),
            "dozen, hundred, thousand/grand, million, billion",
        )
        .with(Meaning::Oh, "oh")
        .with(Meaning::And, "and")
        .with(Meaning::AndAHalf, "and a half")
        .with(Meaning::Minus, "minus, negative")
        .with(Meaning::BelowZero, "below zero")
        .with_series((2..).map(Meaning::Repeat), "double, triple/treble, quadruple")
        .with_series(
            ('a'..='z').map(Meaning::Letter),
            "ay, bee/be, see/sea/cee, dee, , ef/eff, gee, aitch/haitch, eye, jay, kay, el/ell, em, en, , pee/pea, \
             cue/queue, ar/are, ess, tee/tea, you, vee, double you/double u, ex, why, zed/zee",
        )
        .with_series(
            ['@', '.', '-', '/', '_', '+', '\'', ' '].map(Meaning::Symbol),
            "at/at sign/at symbol, dot/point/period/full stop, dash/hyphen, forward slash/stroke, under score, plus, \
             apostrophe, space",
        )
        .with(
            Meaning::Filler,
            "um, umm, uh, uhh, uhm, er, erm, capital, uppercase, upper case, lowercase, lower case, let me see, \
             all one word, one word, all lowercase, all lower case, no spaces",
        )
        .with(
            Meaning::Word,
            "as in, like in, is for, and then, followed by, hang on, i think, i believe, i guess, one moment, \
             one second, one sec, one minute please, just one minute, one of, one thing, one more thing, one question, \
             one more question, one quick, one day i, one more time, a second, first of all, second of all, per cent, \
             thanks a million, plus or minus",
        )
}

fn homophones() -> Phrases<char> {
    Phrases::new()
        .with_series("12348".chars(), "won, to/too, free/tree, for/fore, ate")
        .with_series("hjlmnoqrz".chars(), "hitch, jai, al/elle, am, and/in/+/&, owe, cube, our, zedd/said/that")
}

fn calendar() -> Calendar {
    Calendar {
        senses: senses(),
        topics: Phrases::new()
            .with(Topic::Time, "what time, which time, what hour, time would, time works, time suits")
            .with(Topic::Day, "what day, which day, what date, which date, the day, the date, date of birth")
            .with(Topic::MonthOrYear, "year, month"),
        ordinal_endings: words("st, nd, rd, th"),
        counts_both_ends: false,
    }
}

fn senses() -> Phrases<Sense> {
    let months = "january, february, march, april, , june, july, august, september, october, november, december";
    let maybe_months = "jan, feb, mar, apr, may, jun, jul, aug, sep/sept, oct, nov, dec";
    let weekdays = "monday/mon, tuesday/tue/tues, wednesday/wed/weds, thursday/thu/thur/thurs, friday/fri, saturday, \
        sunday";
    calendar::senses(months, maybe_months, weekdays)
        .with_series((-1..).map(Sense::Today), "yesterday, today, tomorrow")
        .with_series(
            [Part::Morning, Part::Afternoon, Part::Evening, Part::Night].map(|part| Sense::Tonight(0, part)),
            "this morning, this afternoon, this evening, tonight",
        )
        .with(Sense::Tonight(-1, Part::Night), "last night")
        .with_series(
            [Part::Morning, Part::Afternoon, Part::Evening, Part::Night].map(Sense::Part),
            "morning, afternoon, evening, night",
        )
        .with_series(
            [Shift::Last, Shift::This, Shift::Next, Shift::AfterNext].map(Sense::Shift),
            "last/previous/this past, this, next/coming/this coming/upcoming/following, after next",
        )
        .with_series(
            [Unit::Minute, Unit::Hour, Unit::Day, Unit::Week, Unit::Fortnight, Unit::Month, Unit::Year]
                .map(Sense::Unit),
            "minute/minutes/min/mins, hour/hours/hr/hrs, day/days, week/weeks, fortnight, month/months, year/years",
        )
        .with_series([12, 24].map(Sense::Hour), "noon/midday/mid day/noonish, midnight/mid night")
        .with_series([15, 30].map(Sense::Fraction), "quarter, half")
        .with(Sense::OClock, "o'clock, oclock, ish, sharp")
        .with_series(
            ["America/New_York", "America/Chicago", "America/Denver", "America/Los_Angeles"].map(Sense::Zone),
            "eastern/eastern time/est/edt/new york time, central/central time/cst/cdt, mountain time/mst/mdt, \
             pacific/pacific time/pst/pdt",
        )
        .with_series(
            ["Europe/London", "Europe/Paris"].map(Sense::Zone),
            "uk time/london time/bst, paris time/central european time/cet/cest",
        )
        .with(Sense::Past, "past")
        .with(Sense::To, "to, till, til, until")
        .with(Sense::And, "and")
        .with(Sense::Or, "or")
        .with(Sense::At, "at, @, at about, at around")
        .with(Sense::Around, "about, around, by, between, say, maybe, approximately, roughly, make it, make that")
        .with(Sense::The, "the")
        .with(Sense::Of, "of")
        .with(Sense::On, "on, it's, that's")
        .with(Sense::A, "a, an")
        .with(Sense::In, "in")
        .with(Sense::Ago, "ago")
        .with(Sense::Later, "later")
        .with(Sense::After, "after, from")
        .with(Sense::Before, "before")
        .with(Sense::Now, "now")
        .with(
            Sense::Noun,
            "people, persons, person, adults, children, kids, guests, nights, seconds, times, time, percent, point, \
             dollars, pounds, euros, cents, miles, floor, street, avenue, road, grade, birthday, anniversary, \
             century, option, attempt, place",
        )
        .with(
            Sense::Aside,
            "if, would, will, works, suits, sounds, should, could, can, was, then, but, so, for, with, instead, \
             sorry, no, actually, may be, may have, may not, may work",
        )
        .with(
            Sense::Other,
            "i am, good morning, good afternoon, good evening, good night, one night, a night, per night",
        )
}

fn markers() -> Phrases<Marker> {
    Phrases::new()
        .with(
            Marker::Apology,
            "sorry, i'm sorry, no, nope, oops, actually, rather, or rather, i mean, excuse me, pardon, apologies, \
             my bad, wait no, make that, make it",
        )
        .with(
            Marker::Restatement,
            "i meant, i meant to say, correction, i misspoke, let me correct that, let me start again, i'll start \
             again",
        )
        .with(
            Marker::Withdrawal,
            "scratch that, forget that, ignore that, strike that, that's wrong, that is wrong, that's not right, \
             that's not it, that's incorrect, my mistake",
        )
        .with(Marker::Denial, "not, it's not, is not, isn't, wasn't")
        .with(
            Marker::LeadIn,
            "it's, it is, is, it was, that's, that is, it should be, that should be, i said, let's say, wait, hang \
             on, hold on, oh, well, again, the, at, on",
        )
        .with(Marker::Idiom, "why not, if not, no problem, no worries")
}

fn cues() -> Phrases<Cue> {
    Phrases::new()
        .with(
            Cue::Yes,
            "yes, yeah, yep, yup, yea, yah, aye, absolutely, definitely, certainly, of course, affirmative, go ahead, \
             go for it, please do, i confirm, i agree, i accept, i consent, that's right, that's correct, \
             that is right, that is correct, by all means, for sure, you bet, i said yes, i'd say yes, that's a yes",
        )
        .with(
            Cue::Assent,
            "ok, okay, sure, alright, all right, sounds good, that sounds good, that works, sure thing, \
             i'm happy with that, happy to, i'd appreciate that, i'd like to, go on then, please go ahead, \
             works for me, that's fine, that's great, that's perfect, that's good, that's okay, that's ok, \
             that is fine, fine by me, fine with me, no problem, no problems, no worries, no objection, no objections, \
             that'll do, that's alright, that suits me, not a problem, why not, i don't see why not, let's do it, \
             let's do that, i'd like that, i'd love that, i'd love to, with pleasure, gladly, spot on, you got it",
        )
        .with(
            Cue::BareYes,
            "right, correct, exactly, indeed, fine, perfect, great, lovely, good, wonderful, brilliant, excellent, \
             cool, awesome, fantastic, super, ideal, happily, naturally, obviously, agreed, confirmed, true, deal, \
             totally, uh-huh, mm-hm, mm-hmm, mhm, i do, i am, i did, i have, i will, i would, it is, it does, it did, \
             it has, it was, we did, we have, we do, we are, you can, you may, do it, do that, that's it, that's me, \
             that's the one, very much, very much so",
        )
        .with(
            Cue::No,
            "no, nope, nah, negative, no way, not at all, not really, not now, not right now, not yet, not today, \
             not this time, not anymore, not interested, i'm not interested, absolutely not, definitely not, \
             certainly not, of course not, i'd rather not, i would rather not, rather not, i'd prefer not, better not, \
             i don't think so, i'm afraid not, afraid not, please don't, that's wrong, that's not right, \
             that's not correct, that's incorrect, i refuse, i decline, i disagree, i don't agree, i do not agree, \
             i do not consent, i don't consent, never mind, i don't want that, i don't want to, i'll pass, stop, \
             don't bother, don't do that, don't do it, i said no, i'd say no, that won't be necessary",
        )
        .with(
            Cue::BareNo,
            "never, wrong, incorrect, uh-uh, i don't, i do not, i'm not, i am not, i didn't, i did not, i haven't, \
             i have not, it isn't, it didn't, it hasn't, it doesn't, it's not, it is not, we don't",
        )
        .with(
            Cue::Not,
            "not, t, don't, do not, won't, can't, wouldn't, shouldn't, didn't, isn't, cannot, dont, cant, nothing, \
             neither",
        )
        .with(Cue::If, "if, unless, as long as, provided, only when")
        .with(
            Cue::Copula,
            "that's, that is, that would be, that'd be, that'll be, that will be, it's, sounds, that sounds, all, \
             very, really, just, quite",
        )
        .with(Cue::But, "but, although, though, however, except")
        .with(Cue::Asks, "what, how, why, which, who, first, later, before, can you repeat, tell me")
        .with(
            Cue::Hedge,
            "maybe, perhaps, possibly, probably, not sure, i'm not sure, i am not sure, unsure, not certain, \
             don't know, i don't know, i do not know, dunno, no idea, no clue, no one, no preference, no opinion, \
             let me ask, ask my, check with, talk to my, speak to my, call back, call you back, depends, \
             think about it, let me think, i need to think, i'll think, need to ask, have to ask, need to check, \
             have to check, get back to you, i don't understand, i don't remember, say that again, pardon, can't hear, \
             i didn't catch, i didn't hear, yeah right",
        )
        .with(
            Cue::Reversal,
            "keep, keeping, leave, leaving, forget, cancel, scratch, skip, drop it, hold off, changed my mind, \
             change my mind, second thought, second thoughts, instead, rather, prefer, as it is, as is, another time",
        )
        .with(
            Cue::Stall,
            "wait, hold on, hang on, one moment, one second, one sec, just a moment, just a second, let me check, \
             let me see",
        )
        .with(
            Cue::Courtesy,
            "oh, well, so, and, actually, honestly, please, thanks, thank you, sir, madam, then, sorry, i mean, \
             i think, hi, hello, if you could, if you can, if you would, if possible, if you don't mind, if that's ok, \
             if that's okay, can't wait, i can't wait, don't worry, no rush, no doubt",
        )
}
