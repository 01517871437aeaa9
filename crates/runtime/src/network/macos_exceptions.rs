//! The hosts that macOS keeps from its proxy, which reqwest does not read. This has not been run on macOS.

use std::process::Command;
use std::sync::LazyLock;

use hyper_util::client::proxy::matcher::Matcher;
use url::Url;

/// They are for the system's proxy, and not for one that a variable names.
pub fn cover(url: &Url) -> bool {
    static LISTING: LazyLock<String> = LazyLock::new(|| {
        let output = Command::new("/usr/sbin/scutil").arg("--proxy").output();
        output.map(|output| String::from_utf8_lossy(&output.stdout).into_owned()).unwrap_or_default()
    });
    cfg!(target_os = "macos") && !is_carried(&Matcher::from_env(), url) && is_listed(&LISTING, url)
}

fn is_listed(listing: &str, url: &Url) -> bool {
    let lines = || listing.lines().map(str::trim);
    let entries = lines().skip_while(|line| !line.starts_with("ExceptionsList")).skip(1);
    let entries = entries.map_while(|line| Some(as_no_proxy(line.split_once(" : ")?.1)));
    let matcher = Matcher::builder().all("http://proxy.invalid").no(entries.collect::<Vec<_>>().join(",")).build();
    let is_simple = url.domain().is_some_and(|name| !name.contains('.'));
    !is_carried(&matcher, url) || (is_simple && lines().any(|line| line == "ExcludeSimpleHostnames : 1"))
}

fn is_carried(matcher: &Matcher, url: &Url) -> bool {
    url.origin().ascii_serialization().parse().is_ok_and(|origin| matcher.intercept(&origin).is_some())
}

/// macOS writes `*.local`, `169.254/16` and `10.*`.
fn as_no_proxy(entry: &str) -> String {
    let (address, bits) = entry.split_once('/').map_or((entry, None), |(address, bits)| (address, bits.parse().ok()));
    let octets: Result<Vec<u8>, _> = address.trim_end_matches(".*").split('.').map(str::parse).collect();
    match octets {
        Ok(octets) => {
            let [a, b, c, d] = std::array::from_fn(|at| octets.get(at).copied().unwrap_or(0));
            format!("{a}.{b}.{c}.{d}/{}", bits.unwrap_or(8 * octets.len()))
        }
        Err(_) => entry.strip_prefix("*.").unwrap_or(entry).into(),
    }
}

#[test]
fn names_wildcards_and_short_networks_are_exceptions() {
    let listing = "<dictionary> {\n  ExceptionsList : <array> {\n    0 : *.corp.test\n    1 : 172.16/12\n    \
        2 : 10.*\n    3 : crm.test\n  }\n  ExcludeSimpleHostnames : 1\n  HTTPSProxy : proxy.test\n}\n";
    let listed = |listing, host| is_listed(listing, &format!("https://{host}/x").parse().unwrap());
    for host in ["api.corp.test", "172.20.0.1", "10.1.2.3:8443", "crm.test", "intranet"] {
        assert!(listed(listing, host) && !listed("", host), "{host}");
    }
    for host in ["api.test", "172.32.0.1", "proxy.test", "mycrm.test"] {
        assert!(!listed(listing, host), "{host}");
    }
}
