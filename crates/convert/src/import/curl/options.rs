//! curl's arguments: which options exist, which take a value, and what the short ones stand for.

use crate::import::cause::Cause;

/// The hyphen, and what a word processor makes of one or two.
pub const DASHES: [char; 7] = ['-', '\u{2010}', '\u{2011}', '\u{2012}', '–', '—', '\u{2212}'];

const SHORT: &str = "\
    #=progress-bar 0=http1.0 1=tlsv1 2=sslv2 3=sslv3 4=ipv4 6=ipv6 :=next A=user-agent B=use-ascii C=continue-at \
    D=dump-header E=cert F=form G=get H=header I=head J=remote-header-name K=config L=location N=buffer O=remote-name \
    P=ftp-port Q=quote R=remote-time S=show-error T=upload-file U=proxy-user X=request Y=speed-limit Z=parallel \
    a=append b=cookie c=cookie-jar d=data e=referer f=fail g=globoff i=include j=junk-session-cookies k=insecure \
    l=list-only m=max-time n=netrc o=output p=proxytunnel q=disable r=range s=silent t=telnet-option u=user \
    v=verbose w=write-out x=proxy y=speed-time z=time-cond";

/// As of curl 8.23, like `SWITCHES`.
const WITH_VALUE: &str = "\
    abstract-unix-socket alt-svc aws-sigv4 cacert capath cert cert-type ciphers config connect-timeout connect-to \
    continue-at cookie cookie-jar create-file-mode crlfile curves data data-ascii data-binary data-raw \
    data-urlencode delegation dns-interface dns-ipv4-addr dns-ipv6-addr dns-servers doh-url dump-header ech egd-file \
    engine etag-compare etag-save expect100-timeout form form-string ftp-account ftp-alternative-to-user ftp-method \
    ftp-port ftp-ssl-ccc-mode happy-eyeballs-timeout-ms haproxy-clientip header hostpubmd5 hostpubsha256 hsts \
    interface ip-tos ipfs-gateway json keepalive-cnt keepalive-time key key-type knownhosts krb libcurl limit-rate \
    local-port login-options mail-auth mail-from mail-rcpt max-filesize max-redirs max-time netrc-file noproxy \
    oauth2-bearer output output-dir parallel-max parallel-max-host pass pinnedpubkey preproxy proto proto-default \
    proto-redir proxy proxy-cacert proxy-capath proxy-cert proxy-cert-type proxy-ciphers proxy-crlfile proxy-header \
    proxy-key proxy-key-type proxy-pass proxy-pinnedpubkey proxy-service-name proxy-tls13-ciphers proxy-tlsauthtype \
    proxy-tlspassword proxy-tlsuser proxy-user proxy1.0 pubkey quote random-file range rate referer request \
    request-target resolve retry retry-delay retry-max-time sasl-authzid service-name sigalgs socks4 socks4a socks5 \
    socks5-gssapi-service socks5-hostname speed-limit speed-time ssl-sessions stderr telnet-option tftp-blksize \
    time-cond tls-max tls13-ciphers tlsauthtype tlspassword tlsuser trace trace-ascii trace-config unix-socket \
    upload-file upload-flags url url-query user user-agent variable vlan-priority write-out";

/// `--no-` turns each off.
const SWITCHES: &str = "\
    alpn anyauth append basic buffer ca-native cert-status clobber compressed compressed-ssh create-dirs crlf digest \
    disable disable-eprt disable-epsv disallow-username-in-url doh-cert-status doh-insecure dump-ca-embed fail \
    fail-early fail-with-body false-start follow form-escape ftp-create-dirs ftp-pasv ftp-pret ftp-skip-pasv-ip \
    ftp-ssl-ccc ftp-ssl-control get globoff haproxy-protocol head help http0.9 http1.0 http1.1 http2 \
    http2-prior-knowledge http3 http3-only ignore-content-length include insecure ipv4 ipv6 junk-session-cookies \
    keepalive list-only location location-trusted mail-rcpt-allowfails manual metalink mptcp negotiate netrc \
    netrc-optional next npn ntlm ntlm-wb out-null parallel parallel-immediate path-as-is post301 post302 post303 \
    progress-bar progress-meter proxy-anyauth proxy-basic proxy-ca-native proxy-digest proxy-http2 proxy-http3 \
    proxy-insecure proxy-negotiate proxy-ntlm proxy-ssl-allow-beast proxy-ssl-auto-client-cert proxy-tlsv1 \
    proxytunnel raw remote-header-name remote-name remote-name-all remote-time remove-on-error retry-all-errors \
    retry-connrefused sasl-ir sessionid show-error show-headers silent skip-existing socks5-basic socks5-gssapi \
    socks5-gssapi-nec ssl ssl-allow-beast ssl-auto-client-cert ssl-no-revoke ssl-reqd ssl-revoke-best-effort sslv2 \
    sslv3 styled-output suppress-connect-headers tcp-fastopen tcp-nodelay tftp-no-options tls-earlydata tlsv1 \
    tlsv1.0 tlsv1.1 tlsv1.2 tlsv1.3 tr-encoding trace-ids trace-time use-ascii verbose version xattr";

pub enum Argument<'a> {
    Url(&'a str),
    /// By its long name, here and below.
    Option(&'static str, &'a str),
    /// `--expand-NAME`, whose value reads curl's own variables.
    Expanded(&'static str, &'a str),
    Switch(&'static str, bool),
    /// After it, nothing says which words are values and which are URLs.
    Unreadable(Cause),
}

pub fn parse(words: &[String]) -> Vec<Argument<'_>> {
    let (mut words, mut arguments) = (words.iter().map(String::as_str), Vec::new());
    while let Some(word) = words.next() {
        let bare = word.trim_start_matches(DASHES);
        let dashes = &word[..word.len() - bare.len()];
        let (name, attached) = bare.split_once('=').map_or((bare, None), |(name, value)| (name, Some(value)));
        let name = name.replace(DASHES, "-");
        if word == "--" {
            arguments.extend(words.by_ref().map(Argument::Url));
        } else if dashes.is_empty() {
            arguments.extend((!word.trim().is_empty()).then_some(Argument::Url(word)));
        } else if let Some(long) = (dashes != "-").then(|| long(&name, || attached.or_else(|| words.next()))).flatten()
        {
            arguments.push(long);
        } else if dashes.starts_with("--") || bare.is_empty() || name.len() > 4 && dashes != "-" && is_word(&name) {
            arguments.push(Argument::Unreadable(Cause::UnknownOption { option: format!("--{name}") }));
        } else {
            short(bare, &mut words, &mut arguments);
        }
    }
    arguments
}

fn is_word(name: &str) -> bool {
    name.chars().all(|c| c.is_ascii_lowercase() || c == '-')
}

fn among(names: &'static str, name: &str) -> Option<&'static str> {
    names.split(' ').find(|known| *known == name)
}

fn long<'a>(name: &str, value: impl FnOnce() -> Option<&'a str>) -> Option<Argument<'a>> {
    let expanded = name.strip_prefix("expand-");
    if let Some(name) = among(WITH_VALUE, expanded.unwrap_or(name)) {
        return Some(match value() {
            None => Argument::Unreadable(Cause::OptionWithoutValue { option: format!("--{name}") }),
            Some(value) if expanded.is_some() => Argument::Expanded(name, value),
            Some(value) => Argument::Option(name, value),
        });
    }
    let negated = name.strip_prefix("no-");
    among(SWITCHES, negated.unwrap_or(name)).map(|name| Argument::Switch(name, negated.is_none()))
}

/// `-sXPUT` is `-s -X PUT`.
fn short<'a>(letters: &'a str, words: &mut impl Iterator<Item = &'a str>, arguments: &mut Vec<Argument<'a>>) {
    for (at, letter) in letters.char_indices() {
        let name = SHORT.split(' ').find_map(|pair| pair.strip_prefix(letter)?.strip_prefix('='));
        let attached = Some(&letters[at + letter.len_utf8()..]).filter(|rest| !rest.is_empty());
        let argument = name.and_then(|name| long(name, || attached.or_else(|| words.next())));
        let unknown = || Argument::Unreadable(Cause::UnknownOption { option: format!("-{letter}") });
        if !matches!(arguments.push_mut(argument.unwrap_or_else(unknown)), Argument::Switch(..)) {
            return;
        }
    }
}
