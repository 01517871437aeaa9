use super::fields::Report;
use crate::Message;
use crate::project::{ApiKey, Auth, KeyLocation, Service, Spot, Templated};
use crate::template::Template;
use crate::wire::url;

pub fn check(service: &Service, report: &mut Report<'_>) {
    report.identifier("id", &service.id);
    if service.base_url.trim().is_empty() {
        report.warning("baseUrl", Message::MissingUrl);
    } else if let Some(url) = report.url("baseUrl", &service.base_url, url::parse)
        && url.scheme() == "http"
        && !url::is_loopback(&url)
    {
        report.warning("baseUrl", Message::HttpUrl);
    }
    auth(&service.auth, report);
    let replaced = match &service.auth {
        Auth::None(_) | Auth::ApiKey(ApiKey { location: KeyLocation::Query, .. }) => None,
        Auth::ApiKey(key) => Some(key.name.as_str()),
        Auth::Bearer(_) | Auth::Basic(_) | Auth::OAuth(_) => Some("authorization"),
    };
    report.headers(&service.headers, replaced);
    report.timeout(service.timeout_seconds.as_ref());
    report.templates(service.connection());
    service.connection().visit_templates(&mut |Spot { field, .. }, text| {
        let is_sign_in_text = field.starts_with("auth.") && field != "auth.tokenUrl";
        if let Some(name) = Template::new(&*text).open_holes().next().filter(|_| is_sign_in_text) {
            report.warning(field, Message::VariableNotAllowed { name: name.into() });
        }
    });
    report.unknown_keys("", &service.extra);
}

fn auth(auth: &Auth, report: &mut Report<'_>) {
    match auth {
        Auth::None(_) | Auth::Bearer(_) | Auth::Basic(_) => {}
        Auth::ApiKey(key) if key.location == KeyLocation::Header => report.header_name("auth.name", &key.name),
        Auth::ApiKey(key) if key.name.trim().is_empty() => _ = report.error("auth.name", Message::MissingName),
        Auth::ApiKey(_) => _ = report.hint("auth.in", Message::KeyInQuotedUrl),
        Auth::OAuth(settings) => {
            if report
                .url("auth.tokenUrl", &settings.token_url, url::parse_token_url)
                .is_some_and(|url| url::is_unencrypted(&url))
            {
                report.warning("auth.tokenUrl", Message::TokenUrlOnLoopback);
            }
            if settings.client_id.trim().is_empty() {
                report.warning("auth.clientId", Message::MissingClientId);
            }
            for (index, _) in settings.extra_params.iter().enumerate().filter(|(_, pair)| pair.name.trim().is_empty()) {
                report.error(&format!("auth.extraParams.{index}.name"), Message::MissingName);
            }
            report.unknown_keys_in("auth.extraParams", settings.extra_params.iter().map(|pair| &pair.extra));
        }
    }
    if let Some(id) = auth.credential() {
        report.credential("auth.credential", id);
    }
    report.unknown_keys("auth", auth.extra());
}
