use super::calendar::{self, Calendar, Part, Sense, Shift, Topic, Unit};
use super::phrases::{Phrases, words};
use super::{Cue, Marker, Meaning, Vocabulary, international, is_tens};

pub fn vocabulary() -> Vocabulary {
    Vocabulary {
        meanings: meanings(),
        calendar: calendar(),
        markers: markers(),
        thousands_mark: '.',
        // Without its "y", "treinta uno" is two numbers.
        compound: |total, _, with_and, next| {
            (is_tens(total) && with_and && (1..=9).contains(&next)).then(|| total + next)
        },
        most_hundreds: 1,
        only_after_count: words("millones, docenas"),
        currencies: words("€, $, £, euro, euros, dolar, dolares, peso, pesos, soles"),
        cents: words("centimo, centimos, centavo, centavos"),
        measures: words("metro, metros, m, kilo, kilos, kg, litro, litros, grado, grados"),
        suffixes: words("o, a, er, h, g, mg, km, cm, mm, ml, l, min, gb"),
        before_decimals: words("con"),
        articles: words("un, una, uno"),
        countable: words(
            "solo, sola, solamente, nada, persona, adulto, nino, nina, bebe, noche, dia, semana, mes, ano, hora, vez, \
             plaza, billete, boleto, entrada, habitacion, unidad, por ciento",
        ),
        determiners: words("cada, algun"),
        ranked: words("piso, planta, de"),
        how_many: words("cuantos, cuantas, cuanto, cantidad, numero de"),
        everyday_letters: words("a, e, o, u, y, g, h, l, m, de, te, ese, ve"),
        homophones: homophones(),
        as_in: words("de, como, como en, como de"),
        times: words("veces"),
        elisions: words(""),
        clitics: words(""),
        name_prefixes: words("de, la, el, al, di, da, mc"),
        before_address: words(
            "era, seria, sera, ser, al, el, en, con, para, correo, email, mail, electronico, direccion, apunte, anote, \
             ponga, pon, use, pruebe, escriba, mire, bueno, claro, no, perdon, mejor, mio, siendo, escribe, uso, \
             tengo, ok",
        ),
        closers: words("gracias, por favor, creo, y, eso, es, ya, si, vale, nada, exactamente"),
        connectors: words("luego, y luego, despues, y despues, espere"),
        resumers: words("y, luego, y luego, y despues, despues, si, vale, es, perdon, el, resto"),
        nudges: words(
            "mm, aja, ujum, si, vale, ok, bien, muy, bueno, perfecto, gracias, y, luego, despues, de, acuerdo, claro, \
             ya, lo, tengo, anotado, apuntado, digame, diga, adelante, que, mas, por, favor, entendido",
        ),
        asks_for_rest: words(
            "siga, sigue adelante, continue, prosiga, el resto, escucho, falta, faltan, sigo aqui, ultimos digitos, \
             ultimas cifras, siguientes, los numeros, segunda parte, que sigue, despues de la",
        ),
        checks: words("es, correcto, verdad, cierto, dicho, ha, dijo, perdon"),
        lead_ins: words("y, entonces, bueno, vale, pero, a, de, en, para, con, por, desde, hasta"),
        yes_no_openers: words(
            "quiere que, desea, me confirma, confirma, autoriza, acepta, le parece, que le parece, diga si, \
             es correcto",
        ),
        open_openers: words("que, cual, cuales, quien, como, cuando, donde, adonde, cuanto, cuanta, cuantos, cuantas"),
        open_words: words("cuantos, cuantas"),
        cues: cues(),
    }
}

fn meanings() -> Phrases<Meaning> {
    international()
        .with_series(
            (0..).map(Meaning::Cardinal),
            "cero, uno/un/una, dos, tres, cuatro, cinco, seis, siete, ocho, nueve, diez, once, doce, trece, catorce, \
             quince, dieciseis, diecisiete, dieciocho, diecinueve, veinte, veintiuno/veintiun/veintiuna, veintidos, \
             veintitres, veinticuatro, veinticinco, veintiseis, veintisiete, veintiocho, veintinueve",
        )
        .with_series(
            (30..).step_by(10).map(Meaning::Cardinal),
            "treinta, cuarenta, cincuenta, sesenta, setenta, ochenta, noventa",
        )
        .with_series(
            (100..).step_by(100).map(Meaning::Cardinal),
            "cien/ciento, doscientos/doscientas, trescientos/trescientas, cuatrocientos/cuatrocientas, \
             quinientos/quinientas, seiscientos/seiscientas, setecientos/setecientas, ochocientos/ochocientas, \
             novecientos/novecientas",
        )
        // "cuarto" is left out: it is more often a room or a quarter.
        .with_series(
            (1..).map(Meaning::Ordinal),
            "primero/primera/primer, segundo/segunda, tercero/tercera/tercer, cuarta, quinto/quinta, sexto/sexta, \
             septimo/septima, octavo/octava, noveno/novena, decimo/decima",
        )
        .with_series([6, 500_000].map(Meaning::Cardinal), "media docena, medio millon")
        .with_series([12, 1000, 1_000_000].map(Meaning::Scale), "docena/docenas, mil, millon/millones")
        .with_series(["00", "000", "0000", "ll"].map(Meaning::Characters), "dos ceros, tres ceros, cuatro ceros, elle")
        .with(Meaning::And, "y")
        .with(Meaning::AndAHalf, "y medio, y media")
        .with(Meaning::Minus, "menos")
        .with(Meaning::BelowZero, "bajo cero")
        .with_series((2..).map(Meaning::Repeat), "doble, triple")
        .with_series(
            ('a'..='z').map(Meaning::Letter),
            ", be/be larga/be grande/be alta/b larga/b grande, ce, de, , efe, ge, hache, i latina, jota, ka, ele/eles, \
             eme/emes, ene/enes, , pe, cu, erre/ere/erres, ese/eses, te, , \
             uve/ve/ve corta/ve chica/ve baja/v corta/v chica, uve doble/doble uve/doble ve/ve doble/doble u/doble v, \
             equis, i griega/y griega/ye, zeta/ceta",
        )
        .with_series(
            ['@', '.', '-', '/', '_', '+', '\'', ' '].map(Meaning::Symbol),
            "arroba, punto/coma, guion/guion medio/guion alto/raya, barra/diagonal, guion bajo/barra baja, mas, \
             apostrofo/apostrofe, espacio",
        )
        .with(
            Meaning::Filler,
            "em, emm, este, pues, a ver, o sea, mayuscula, minuscula, con tilde, con acento, sin tilde, sin acento, \
             con dieresis, todo junto, con numero, en numeros",
        )
        .with(
            Meaning::Word,
            "como en, como de, y luego, y despues, por ciento, por cien, por favor, al menos, por lo menos, \
             mas o menos, un momento, un momentito, un segundo, un minuto, un poco, uno de los, una de las, \
             mil gracias, mil disculpas",
        )
}

fn homophones() -> Phrases<char> {
    Phrases::new().with_series("0".chars(), "sero").with_series("chklnz".chars(), "se, ache, ca, el, en, seta")
}

fn calendar() -> Calendar {
    Calendar {
        senses: senses(),
        topics: Phrases::new()
            .with(Topic::Time, "que hora, la hora, que horario")
            .with(Topic::Day, "que dia, que fecha, el dia, la fecha, fecha de nacimiento")
            .with(Topic::MonthOrYear, "ano, mes"),
        ordinal_endings: words("o, ro, ero, do, to"),
        counts_both_ends: true,
    }
}

fn senses() -> Phrases<Sense> {
    let months = "enero, febrero, marzo, abril, mayo, junio, julio, agosto, septiembre/setiembre, octubre, noviembre, \
        diciembre";
    let maybe_months = "ene, feb, mar, abr, may, jun, jul, ago, sep/sept, oct, nov, dic";
    let weekdays = "lunes, martes, miercoles, jueves, viernes, sabado, domingo";
    calendar::senses(months, maybe_months, weekdays)
        .with_series((-2..).map(Sense::Today), "anteayer/antier, ayer, hoy, manana, pasado manana")
        .with_series(
            [Part::Morning, Part::Afternoon, Part::Evening, Part::Night].map(|part| Sense::Tonight(0, part)),
            "esta manana, esta tarde, , esta noche/esta madrugada",
        )
        .with_series([-1, -2].map(|days| Sense::Tonight(days, Part::Night)), "anoche, anteanoche")
        .with_series([Part::Am, Part::Pm].map(Sense::Part), "a eme/madrugada, pe eme")
        .with_series(
            [Part::Morning, Part::Afternoon, Part::Evening, Part::Night].map(Sense::Part),
            "la manana/de manana, tarde/del mediodia, , noche",
        )
        .with_series(
            [Shift::Last, Shift::This, Shift::Next].map(Sense::Shift),
            "pasado/pasada/anterior/ultimo/ultima/este pasado, este/esta, proximo/proxima/siguiente/que viene/que \
             entra/este proximo",
        )
        .with_series(
            [Unit::Minute, Unit::Hour, Unit::Day, Unit::Week, Unit::Fortnight, Unit::Month, Unit::Year]
                .map(Sense::Unit),
            "minuto/minutos/min, hora/horas, dia/dias, semana/semanas, quincena, mes/meses, ano/anos",
        )
        .with_series([12, 24].map(Sense::Hour), "mediodia/medio dia, medianoche/media noche")
        .with_series([15, 30, 45].map(Sense::Fraction), "cuarto, media/medio, tres cuartos")
        .with(Sense::OClock, "en punto")
        .with(Sense::Hours, "h, hs, hrs")
        .with_series(
            ["Europe/Madrid", "Atlantic/Canary"].map(Sense::Zone),
            "hora de madrid/hora peninsular/hora espanola, hora canaria/hora de canarias",
        )
        .with(Sense::To, "para")
        .with(Sense::Plus, "y, con")
        .with(Sense::Minus, "menos")
        .with(Sense::Or, "o")
        .with(Sense::At, "a las, a la, sobre las, hacia las, son las, a eso de las")
        .with(Sense::Around, "las, la, a, al, por, sobre, hacia, hasta, entre, unos, unas, aproximadamente, digamos")
        .with(Sense::The, "el, el dia")
        .with(Sense::Of, "de, del, del mes de")
        .with(Sense::On, "es")
        .with(Sense::In, "en, dentro de")
        .with(Sense::Since, "hace")
        .with(Sense::Later, "mas tarde")
        .with(Sense::After, "despues, despues de, despues del, desde, a partir de, a partir del")
        .with(Sense::Before, "antes, antes de, antes del")
        .with(Sense::Now, "ahora")
        .with(Sense::Lasting, "durante, dura")
        .with(
            Sense::Noun,
            "personas, persona, adultos, ninos, noches, segundos, veces, vez, por ciento, euros, pesos, dolares, \
             plazas, piso, planta, calle, avenida",
        )
        .with(Sense::Aside, "me, seria, estaria, mejor, entonces, pero, perdon, no, digo, esta bien, por favor")
        .with(Sense::Other, "una noche, por noche, el dia anterior, el dia siguiente")
}

fn markers() -> Phrases<Marker> {
    Phrases::new()
        .with(
            Marker::Apology,
            "perdon, perdone, perdona, disculpe, disculpa, lo siento, uy, digo, mejor, o mejor, mejor dicho, mas \
             bien, quiero decir, en realidad",
        )
        .with(Marker::Restatement, "queria decir, quise decir, corrijo, rectifico, correccion, empiezo de nuevo")
        .with(
            Marker::Withdrawal,
            "me he equivocado, me equivoque, me he confundido, me confundi, esta mal, eso no, olvide eso",
        )
        .with(Marker::Denial, "ni, y no, no es, no era, no son")
        .with(Marker::ApologyOrDenial, "no")
        .with(
            Marker::LeadIn,
            "es, son, era, seria, he dicho, ponga, espere, espera, ay, bueno, que, el, la, las, a las, a la",
        )
        .with(Marker::Idiom, "por que no, como no, a lo mejor")
}

fn cues() -> Phrases<Cue> {
    Phrases::new()
        .with(
            Cue::Yes,
            "sí, sip, claro que si, por supuesto, por supuesto que si, desde luego, efectivamente, exactamente, \
             afirmativo, adelante, confirmo, lo confirmo, acepto, autorizo, lo autorizo, asi es, es correcto, \
             eso es correcto, si quiero, si lo quiero, que si, he dicho que si, sin duda, con gusto, con mucho gusto, \
             hagalo",
        )
        .with(
            Cue::Assent,
            "vale, claro, ok, okay, de acuerdo, estoy de acuerdo, dale, venga, perfecto, esta bien, me parece bien, \
             me parece perfecto, me viene bien, me va bien, no hay problema, sin problema, ningun problema, \
             no hay ningun problema, no hay inconveniente, no tengo inconveniente, por que no, faltaria mas, \
             me encantaria, orale",
        )
        .with(
            Cue::BareYes,
            "correcto, exacto, eso es, eso, eso mismo, muy bien, genial, fenomenal, excelente, ideal, totalmente, \
             absolutamente, naturalmente, evidentemente, conforme, encantado, encantada, va, sale, estupendo, seguro, \
             cierto, listo, aja, como no, soy yo, obvio",
        )
        .with(Cue::YesOrIf, "si")
        .with(Cue::NoOrNot, "no")
        .with(
            Cue::No,
            "nop, negativo, para nada, en absoluto, de ninguna manera, de ningun modo, ni hablar, ni loco, ni loca, \
             claro que no, por supuesto que no, desde luego que no, mejor no, mejor que no, todavia no, aun no, \
             ahora no, ahora mismo no, por ahora no, de momento no, por el momento no, ya no, creo que no, \
             prefiero que no, la verdad es que no, he dicho que no, seguro que no, eso no, de eso nada, no por ahora, \
             no prefiero, no mejor, no nada, no ya, no todavia, no la verdad, no de momento, no necesito, no soy yo, \
             no creo, no asi esta bien, no quiero, no me interesa, no lo quiero, no la quiero, no lo necesito, \
             no lo haga, no lo autorizo, no acepto, no estoy de acuerdo, no hace falta, no es correcto, dejelo, \
             dejalo",
        )
        .with(Cue::BareNo, "que va, nunca, jamas, incorrecto, tampoco")
        .with(Cue::Not, "ni, no me, no le, no lo, no la, no te, no he, no nos")
        .with(Cue::If, "siempre que, siempre y cuando, solo si, a menos que")
        .with(Cue::Copula, "es, esta, seria, me parece, me viene, todo, muy")
        .with(Cue::But, "pero, aunque")
        .with(Cue::Asks, "cuanto, cuanta, cuantos, cual, por que, qué, cómo, primero, antes, luego, mas tarde")
        .with(
            Cue::Hedge,
            "quiza, quizas, tal vez, a lo mejor, puede que, depende, vale demasiado, vale mucho, no se, no lo se, \
             no sabria, ni idea, no tengo ni idea, no tengo idea, no estoy seguro, no estoy segura, \
             no estoy muy seguro, no estoy muy segura, no lo tengo claro, no esta claro, no me queda claro, \
             no entiendo, no entendi, no recuerdo, no me acuerdo, no oigo, no escucho, no puedo decirle, pensarlo, \
             pensar, lo pienso, consultarlo, consultar, lo consulto, preguntar, preguntarle, hablarlo, \
             vuelvo a llamar, ya veremos, probablemente, repetir, repita",
        )
        .with(
            Cue::Reversal,
            "deje, dejela, dejala, dejo, dejamos, dejar, dejarlo, dejarla, olvidelo, olvidalo, olvide, \
             cancele, cancelo, cancelar, cancelelo, cancelela, anule, anulo, anular, anulelo, anulela, mantengo, \
             mantenga, mantengalo, mantengala, mantener, mantenemos, me quedo, cambiado de opinion, cambie de opinion, \
             prefiero, preferiria, como esta, en otro momento",
        )
        .with(Cue::Stall, "espere, espera, un momento, un momentito, un segundo")
        .with(
            Cue::Courtesy,
            "oh, uy, ay, bueno, y, hombre, mire, la verdad, gracias, muchas gracias, por favor, porfa, senor, senora, \
             senorita, hola, perdon, lo siento, si puede ser, si es posible, si no le importa, si es tan amable, \
             no se preocupe, no pasa nada",
        )
}
