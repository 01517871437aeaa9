//! curl's arguments: which options take a value, and what the short ones stand for.

const SHORT: [(char, &str); 29] = [
    ('A', "user-agent"),
    ('b', "cookie"),
    ('c', "cookie-jar"),
    ('C', "continue-at"),
    ('d', "data"),
    ('D', "dump-header"),
    ('e', "referer"),
    ('E', "cert"),
    ('F', "form"),
    ('G', "get"),
    ('H', "header"),
    ('I', "head"),
    ('k', "insecure"),
    ('K', "config"),
    ('m', "max-time"),
    ('n', "netrc"),
    ('o', "output"),
    ('Q', "quote"),
    ('r', "range"),
    ('T', "upload-file"),
    ('u', "user"),
    ('U', "proxy-user"),
    ('w', "write-out"),
    ('x', "proxy"),
    ('X', "request"),
    ('y', "speed-time"),
    ('Y', "speed-limit"),
    ('z', "time-cond"),
    ('t', "telnet-option"),
];

const WITH_VALUE: &str = "\
    abstract-unix-socket alt-svc aws-sigv4 cacert capath cert cert-type ciphers config connect-timeout connect-to \
    continue-at cookie cookie-jar crlfile curves data data-ascii data-binary data-raw data-urlencode dns-servers \
    doh-url dump-header etag-compare etag-save expect100-timeout form form-string header hsts interface json \
    keepalive-time key key-type limit-rate local-port max-filesize max-redirs max-time netrc-file noproxy \
    oauth2-bearer output output-dir parallel-max pass pinnedpubkey preproxy proto proto-default proto-redir proxy \
    proxy-cacert proxy-cert proxy-header proxy-key proxy-pass proxy-user quote range rate referer request \
    request-target resolve retry retry-delay retry-max-time socks4 socks4a socks5 socks5-hostname speed-limit \
    speed-time stderr telnet-option time-cond tls-max tlspassword tlsuser trace trace-ascii unix-socket upload-file \
    url url-query user user-agent variable write-out";

pub enum Argument<'a> {
    Url(&'a str),
    /// Its long name, and its value if it takes one.
    Option(&'a str, &'a str),
}

pub fn parse(words: &[String]) -> Vec<Argument<'_>> {
    let takes_value = |name: &str| WITH_VALUE.split(' ').any(|known| known == name);
    let (mut words, mut arguments) = (words.iter().map(String::as_str), Vec::new());
    while let Some(word) = words.next() {
        if let Some(long) = word.strip_prefix("--") {
            arguments.push(match long.split_once('=') {
                Some((name, value)) => Argument::Option(name, value),
                None if takes_value(long) => Argument::Option(long, words.next().unwrap_or_default()),
                None => Argument::Option(long, ""),
            });
        } else if let Some(letters) = word.strip_prefix('-') {
            // `-sXPUT` is `-s -X PUT`.
            for (at, letter) in letters.char_indices() {
                let Some(&(_, name)) = SHORT.iter().find(|(short, _)| *short == letter) else { continue };
                if takes_value(name) {
                    let attached = Some(&letters[at + 1..]).filter(|rest| !rest.is_empty());
                    arguments.push(Argument::Option(name, attached.or_else(|| words.next()).unwrap_or_default()));
                    break;
                }
                arguments.push(Argument::Option(name, ""));
            }
        } else if !word.trim().is_empty() {
            arguments.push(Argument::Url(word));
        }
    }
    arguments
}
