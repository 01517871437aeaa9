use super::calendar::{self, Calendar, Part, Sense, Shift, Topic, Unit};
use super::phrases::{Phrases, words};
use super::{Cue, Marker, Meaning, Vocabulary, international, is_tens};

pub fn vocabulary() -> Vocabulary {
    Vocabulary {
        meanings: meanings(),
        calendar: calendar(),
        markers: markers(),
        thousands_mark: '.',
        compound,
        most_hundreds: 19,
        only_after_count: words("cents, milles, millions, milliards, douzaines"),
        currencies: words("€, $, £, euro, euros, dollar, dollars, franc, francs, balles"),
        cents: words("centime, centimes, cts"),
        measures: words("metre, metres, m, kilo, kilos, kg, litre, litres, degre, degres, tonne, tonnes"),
        suffixes: words("e, er, ere, eme, h, g, mg, km, cm, mm, ml, cl, l, min, ans, go"),
        before_decimals: words(""),
        articles: words("un, une"),
        countable: words(
            "seul, seule, seulement, personne, adulte, enfant, bebe, nuit, jour, semaine, mois, an, annee, heure, \
             fois, place, billet, chambre, exemplaire, unite, couvert, pour cent, suffit, suffira",
        ),
        determiners: words("le, la, l, les, quelqu, chacun, dans"),
        ranked: words(
            "etage, arrondissement, janvier, fevrier, mars, avril, mai, juin, juillet, aout, septembre, octobre, \
             novembre, decembre",
        ),
        how_many: words("combien, nombre de, nombre d, quantite"),
        everyday_letters: words(
            "a, y, g, h, l, m, ce, de, te, ve, hache, elle, aime, haine, air, erre, cas, ka, pe, ji",
        ),
        homophones: homophones(),
        as_in: words("comme, comme dans, de, d, pour"),
        times: words("fois"),
        elisions: words("l, d, j, c, m, n, s, t, qu, jusqu, lorsqu, puisqu"),
        clitics: words(""),
        name_prefixes: words("le, la, de, du, d, l, di, da, el, al, mc, st"),
        before_address: words(
            "est, sur, donc, bon, mail, email, courriel, adresse, moi, mettez, notez, utilisez, essayez, prenez, \
             ecrivez, sera, serait, etait, etre, avec, par, pour, sous, non, ouais, pardon, fait, plutot, toujours, \
             simplement, juste, bien, ecrit, voici, ou, dit, perso, pro, attendez, accord, ok, vers",
        ),
        closers: words("merci, voila, s, svp, je, c, et, oui, exactement, a"),
        connectors: words("puis, et puis, ensuite, et ensuite, attendez"),
        resumers: words("et, puis, et puis, et ensuite, ensuite, apres, oui, donc, pardon, c, est, la, suite"),
        nudges: words(
            "mm, oui, ouais, ok, d, accord, tres, bien, parfait, merci, et, puis, ensuite, apres, je, j, ai, vous, \
             note, c, est, bon, allez, y, suis, la, entendu, voila",
        ),
        asks_for_rest: words(
            "continuez, poursuivez, la suite, le reste, la fin, manque, ecoute, prenez votre temps, chiffres suivants, \
             derniers chiffres, les chiffres, deuxieme partie, apres le, apres l",
        ),
        checks: words("ca, cela, exact, correct, dit, avez, pardon"),
        lead_ins: words("et, alors, donc, bon, mais, a, de, d, pour, dans, sur, en, avec, depuis, vers, c, sous"),
        yes_no_openers: words(
            "est-ce que, est-ce qu, est-ce bien, est-ce correct, voulez-vous, souhaitez-vous, desirez-vous, \
             confirmez-vous, acceptez-vous, avez-vous, etes-vous, pouvez-vous, autorisez-vous, puis-je, dois-je, \
             merci de confirmer, veuillez confirmer, dites oui",
        ),
        open_openers: words(
            "quel, quelle, quels, quelles, lequel, laquelle, combien, comment, pourquoi, quand, qui, quoi, qu'est-ce, \
             que puis-je, que voulez-vous, que souhaitez-vous, ou est, ou habitez, ou etes",
        ),
        open_words: words("combien, quel, quelle, quels, quelles, quoi, comment"),
        cues: cues(),
    }
}

fn compound(total: u64, last: u64, with_and: bool, next: u64) -> Option<u64> {
    match (total, last, next) {
        _ if with_and && !matches!(next, 1 | 11) => None,
        (4, _, 20) => Some(80),
        (_, 10, 7..=9) | (60 | 80, _, 10..=16) => Some(total + next),
        (_, 20.., 1..=9) if is_tens(total) => Some(total + next),
        _ => None,
    }
}

fn meanings() -> Phrases<Meaning> {
    international()
        .with_series(
            (0..).map(Meaning::Cardinal),
            "zero, un/une, deux, trois, quatre, cinq, six, sept, huit, neuf, dix, onze, douze, treize, quatorze, \
             quinze, seize",
        )
        .with_series(
            (20..).step_by(10).map(Meaning::Cardinal),
            "vingt/vingts, trente, quarante, cinquante, soixante, septante, huitante/octante, nonante",
        )
        .with_series(
            (1..).map(Meaning::Ordinal),
            "premier/premiere/unieme, deuxieme, troisieme, quatrieme, cinquieme, sixieme, septieme, huitieme, \
             neuvieme, dixieme, onzieme, douzieme, treizieme, quatorzieme, quinzieme, seizieme",
        )
        .with(Meaning::Ordinal(20), "vingtieme")
        .with_series([6, 500_000].map(Meaning::Cardinal), "une demi-douzaine, un demi-million")
        .with_series(
            [12, 100, 1000, 1_000_000, 1_000_000_000].map(Meaning::Scale),
            "douzaine/douzaines, cent/cents, mille/mil/milles, million/millions, milliard/milliards",
        )
        .with_series(["00", "000", "0000"].map(Meaning::Characters), "deux zeros, trois zeros, quatre zeros")
        .with(Meaning::And, "et")
        .with(Meaning::AndAHalf, "et demi, et demie")
        .with(Meaning::Minus, "moins")
        .with(Meaning::BelowZero, "en dessous de zero, sous zero")
        .with_series((2..).map(Meaning::Repeat), "double, triple, quadruple")
        .with_series(
            ('a'..='z').map(Meaning::Letter),
            ", be, ce, de, , effe/ef/effes, ge, hache/ache, , ji, ka, elle, emme/aime/emmes, enne/ennes, , pe, ku, \
             erre/air/erres, esse/esses, te, , ve, double v/double ve, ixe/iks, i grec/y grec/igrec, zede/zed",
        )
        .with_series(
            ['@', '.', '-', '/', '_', '+', '\'', ' '].map(Meaning::Symbol),
            "arobase/arrobase/arobas/arrobas/at, point/virgule, \
             tiret/trait d'union/tiret du six/tiret du 6/tiret du milieu, barre/barre oblique, \
             tiret bas/tiret du bas/tiret du huit/tiret du 8, plus, apostrophe, espace",
        )
        .with(
            Meaning::Filler,
            "euh, heu, euuh, ben, bah, alors, majuscule, minuscule, accent aigu, accent grave, accent circonflexe, \
             trema, cedille, avec accent, avec un accent, sans accent, tout attache, en un mot, en chiffres",
        )
        .with(
            Meaning::Word,
            "comme dans, et puis, et ensuite, pour cent, au moins, du moins, plus ou moins, un instant, un moment, \
             une seconde, une minute, un peu, un petit peu, mille mercis, mille fois, tout neuf, quoi de neuf, \
             encore une fois",
        )
}

fn homophones() -> Phrases<char> {
    Phrases::new().with_series("167".chars(), "hein, si/scie, cette/set").with_series(
        "bcdgklnopqv".chars(),
        "baie, ces/ses/sait, des, geai, cas, aile, haine, eau/haut/oh, paix, queue, vais",
    )
}

fn calendar() -> Calendar {
    Calendar {
        senses: senses(),
        topics: Phrases::new()
            .with(Topic::Time, "quelle heure, quel horaire, l'heure")
            .with(Topic::Day, "quel jour, quelle date, le jour, la date, date de naissance")
            .with(Topic::MonthOrYear, "annee, mois"),
        ordinal_endings: words("er, ere, e, eme"),
        counts_both_ends: true,
    }
}

fn senses() -> Phrases<Sense> {
    let months = "janvier, fevrier, mars, avril, mai, juin, juillet, aout, septembre, octobre, novembre, decembre";
    let maybe_months = "janv/jan, fevr/fev, , avr, , , juil, , , oct, nov, dec";
    let weekdays = "lundi, mardi, mercredi, jeudi, vendredi, samedi, dimanche";
    calendar::senses(months, maybe_months, weekdays)
        .with_series((-2..).map(Sense::Today), "avant-hier, hier, aujourd'hui/aujourdhui, demain, apres-demain")
        .with_series(
            [Part::Morning, Part::Afternoon, Part::Evening, Part::Night].map(|part| Sense::Tonight(0, part)),
            "ce matin/cette matinee, cet apres-midi/cette apres-midi/cet aprem, ce soir/cette soiree, cette nuit",
        )
        .with(Sense::Tonight(-1, Part::Night), "la nuit derniere")
        .with_series(
            [Part::Morning, Part::Afternoon, Part::Evening, Part::Night].map(Sense::Part),
            "matin/matinee, apres-midi/aprem, soir/soiree, nuit",
        )
        .with_series(
            [Shift::Last, Shift::This, Shift::Next, Shift::AfterNext].map(Sense::Shift),
            "dernier/derniere/passe/passee/precedent/precedente, ce/cet/cette/ci, \
             prochain/prochaine/suivant/suivante/qui vient, en huit",
        )
        .with_series(
            [Unit::Minute, Unit::Hour, Unit::Day, Unit::Week, Unit::Fortnight, Unit::Month, Unit::Year]
                .map(Sense::Unit),
            "minute/minutes/min/mn, , jour/jours, semaine/semaines, quinzaine, mois, an/ans/annee/annees",
        )
        .with_series([12, 24].map(Sense::Hour), "midi, minuit")
        .with_series([15, 30, 45].map(Sense::Fraction), "quart, demi/demie, trois quarts")
        .with(Sense::OClock, "pile, precises")
        .with(Sense::Hours, "h, heure, heures")
        .with_series(
            ["Europe/Paris", "Europe/London", "America/Toronto"].map(Sense::Zone),
            "heure de paris/heure francaise, heure de londres, heure de montreal/heure de l'est",
        )
        .with(Sense::Minus, "moins")
        .with(Sense::And, "et")
        .with(Sense::Or, "ou")
        .with(Sense::Around, "a, au, vers, la, entre, environ, a peu pres, disons, jusqu'a")
        .with(Sense::The, "le, l")
        .with(Sense::Of, "de, du, d")
        .with(Sense::On, "c'est")
        .with(Sense::In, "dans, en, d'ici")
        .with(Sense::Since, "il y a, y a")
        .with(Sense::Later, "plus tard")
        .with(Sense::After, "apres, a partir de, a partir d, a compter de, a compter d")
        .with(Sense::Before, "avant")
        .with(Sense::Now, "maintenant")
        .with(Sense::Lasting, "pendant, durant, depuis, dure")
        .with(
            Sense::Noun,
            "personnes, personne, adultes, enfants, nuits, secondes, fois, pour cent, euros, euro, places, etage, \
             rue, avenue, boulevard, arrondissement",
        )
        .with(
            Sense::Aside,
            "si, ca, cela, me, m, serait, sera, ira, alors, donc, mais, pour, avec, plutot, pardon, non",
        )
        .with(Sense::Other, "une nuit, par nuit, bonne nuit, bonne soiree, bon apres-midi, bonne apres-midi")
}

fn markers() -> Phrases<Marker> {
    Phrases::new()
        .with(
            Marker::Apology,
            "pardon, non, nan, oups, enfin, plutot, ou plutot, en fait, finalement, je veux dire, excusez-moi, \
             excuse-moi, desole, desolee",
        )
        .with(
            Marker::Restatement,
            "je voulais dire, je corrige, je rectifie, correction, rectification, je recommence, je reprends",
        )
        .with(
            Marker::Withdrawal,
            "je me suis trompe, je me suis trompee, je me trompe, c'est faux, c'est pas ca, ce n'est pas ca, \
             oubliez ca, au temps pour moi, autant pour moi",
        )
        .with(Marker::Denial, "pas, non pas, et non, et non pas, c'est pas, n'est pas")
        .with(Marker::LeadIn, "c'est, c'etait, est, ce sera, j'ai dit, disons, mettez, attendez, oh, bon, le, la, au")
        .with(Marker::Idiom, "pourquoi pas, non plus")
}

fn cues() -> Phrases<Cue> {
    Phrases::new()
        .with(
            Cue::Yes,
            "oui, ouais, ouaip, ouep, bien sur, bien entendu, absolument, tout a fait, exactement, evidemment, \
             certainement, volontiers, avec plaisir, affirmatif, allez-y, vas-y, je confirme, j'accepte, je valide, \
             c'est exact, c'est correct, c'est bien ca, c'est bien cela, bien sur que oui, bien sur que si, mais oui, \
             mais si, j'ai dit oui, carrement",
        )
        .with(
            Cue::Assent,
            "d'accord, daccord, ok, okay, entendu, ca marche, ca me va, ca me convient, cela me convient, ca roule, \
             ca m'arrange, ca m'interesse, je le veux, j'aimerais bien, je vous en prie, vous pouvez y aller, \
             c'est parfait, c'est d'accord, je suis d'accord, je veux bien, pas de probleme, pas de problemes, \
             pas de souci, pas de soucis, aucun probleme, aucun souci, sans probleme, sans souci, y a pas de souci, \
             y a pas de probleme, il n'y a pas de probleme, pourquoi pas, effectivement, en effet, faites donc, \
             faites-le, allons-y, on fait comme ca",
        )
        .with(
            Cue::BareYes,
            "parfait, tres bien, super, exact, correct, c'est ca, c'est cela, c'est bon, voila, c'est moi, \
             c'est bien moi, impeccable, genial, excellent, ideal, top, parfaitement, completement, totalement, \
             naturellement, banco, nickel",
        )
        .with(Cue::YesOrIf, "si")
        .with(
            Cue::No,
            "non, nan, negatif, pas du tout, absolument pas, certainement pas, surement pas, surtout pas, \
             bien sur que non, evidemment que non, pas question, hors de question, pas d'accord, \
             je ne suis pas d'accord, je suis pas d'accord, pas vraiment, pas encore, pas maintenant, \
             pas pour l'instant, pas pour le moment, pas aujourd'hui, pas la peine, c'est pas la peine, \
             ce n'est pas la peine, pas besoin, je refuse, je ne veux pas, je veux pas, je prefere pas, \
             je ne prefere pas, je ne pense pas, je pense pas, je ne crois pas, je crois pas, c'est faux, \
             c'est pas ca, ce n'est pas ca, ca ne m'interesse pas, ca m'interesse pas, laissez tomber, en aucun cas, \
             mais non, j'ai dit non, sans facon, ca ira merci, ca sera tout, ce sera tout, stop",
        )
        .with(Cue::BareNo, "jamais, du tout, faux")
        .with(Cue::Not, "pas, ne, n, rien")
        .with(Cue::If, "a condition, sauf, seulement si, s'il")
        .with(Cue::Copula, "c'est, ce serait, ca serait, ce sera, tres, vraiment")
        .with(Cue::But, "mais, par contre, cependant")
        .with(Cue::Asks, "combien, comment, pourquoi, quoi, quel, quelle, est-ce que, d'abord, plus tard, avant")
        .with(
            Cue::Hedge,
            "peut-etre, sais pas, je sais pas, je ne sais pas, je ne sais plus, je sais plus, chais pas, pas sur, \
             pas sure, pas certain, pas certaine, aucune idee, ca depend, j'hesite, reflechir, reflechis, a voir, \
             on verra, faut voir, je vais voir, bof, mouais, probablement, sans doute, eventuellement, pas compris, \
             repeter, allo, que j'en parle, que je demande, demander a, en parler, voir avec, je rappelle, \
             je vous rappelle, je rappellerai",
        )
        .with(
            Cue::Reversal,
            "garde, gardez, garder, gardons, laisse, laissez, laisser, laissons, oublie, oubliez, oublions, annule, \
             annulez, annuler, annulons, annulation, maintiens, maintient, maintenez, maintenir, conserve, conservez, \
             conserver, change d'avis, tant pis, plutot, prefere, prefererais, une autre fois, tel quel",
        )
        .with(Cue::Stall, "attendez, attends, un instant, une seconde, une minute, deux secondes")
        .with(
            Cue::Courtesy,
            "oh, bon, eh bien, et, donc, enfin, en fait, finalement, ecoutez, franchement, merci, s'il vous plait, \
             s'il te plait, svp, monsieur, madame, bonjour, pardon, desole, desolee, n'hesitez pas, \
             ne vous inquietez pas, si possible, si vous voulez, si vous pouvez, si c'est possible",
        )
}
