use super::phrases::{Phrases, words};
use super::{Cue, Meaning, Vocabulary, international, is_tens};

pub fn vocabulary() -> Vocabulary {
    Vocabulary {
        meanings: meanings(),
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
